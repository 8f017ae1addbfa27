#pragma once

#include "jvm/runtime.h"

namespace joblens::library {

// The JDK and Flink's helpers, and the fallback for any call that nothing models.
class Library final : public jvm::Model {
 public:
  explicit Library(jvm::Runtime& runtime);

  jvm::Value call(const jvm::Call& call) override;
  jvm::Value staticField(jvm::ClassId owner, std::string_view name, Span span) override;
  void mention(jvm::ClassId type, Span span) override;

  // The array that main receives.
  jvm::Value mainArguments();

 private:
  jvm::Runtime& runtime_;
};

// What a for-each loop over an array or a library collection visits. Empty where that is unknown.
std::optional<std::vector<jvm::Value>> iterate(jvm::Runtime& runtime, jvm::Value iterable,
                                               Span span);

struct ConfigurationEntry {
  std::string key;
  // A string, or what a typed setter was given. It may be unknown.
  jvm::Value value;
  Span span;
};

// What a Configuration object holds. Empty for any other value.
std::optional<std::vector<ConfigurationEntry>> configurationEntries(jvm::Runtime& runtime,
                                                                    jvm::Value configuration);

}  // namespace joblens::library
