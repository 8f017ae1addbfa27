#pragma once

// The model of all library code but Flink's API, and what that API's model may ask of it. A call
// goes to the row that areas.h registers for it, or else to unmodelled/fallback.h.

#include <memory>

#include "runtime/runtime.h"

namespace joblens::library {

// The JDK and Flink's helpers, and the fallback for any call that nothing models.
class Library final : public jvm::Model {
 public:
  explicit Library(jvm::Runtime& runtime);
  ~Library() override;

  jvm::Value call(const jvm::Call& call) override;
  jvm::Value staticField(jvm::ClassId owner, std::string_view name, Location location) override;
  void mention(jvm::ClassId type, Location location) override;
  jvm::Iteration iterate(jvm::Value iterable, Location location) override;

  // The array that main receives.
  jvm::Value mainArguments();

 private:
  struct Session;

  jvm::Runtime& runtime_;
  std::unique_ptr<Session> session_;
};

struct ConfigurationEntry {
  std::string key;
  // A string, or what a typed setter was given. It may be unknown.
  jvm::Value value;
  Location location;
};

// What a Configuration object holds. Empty for any other value. A key that only a skipped branch
// would set has an unknown value. The job relies on whatever could change keys that are not known.
std::optional<std::vector<ConfigurationEntry>> configurationEntries(jvm::Runtime& runtime,
                                                                    jvm::Value configuration);

// The last call of this name on the builder of an object, or on the builder itself.
struct BuilderStep {
  bool isMade = false;
  // Its first argument.
  jvm::Value argument;
  // What making the call, or not making it, rests on.
  Basis basis;
};
BuilderStep findBuilderStep(jvm::Runtime& runtime, jvm::Value built, std::string_view name);

// The length of a Duration or a Time as a long, else an unknown.
jvm::Value millisecondsOf(jvm::Runtime& runtime, jvm::Value duration);

// Narrows the releases that fit to those that have the called method, and warns if the chosen one
// lacks it. Library::call does this for the calls that reach it.
void mentionMethod(jvm::Runtime& runtime, const jvm::Call& call);

}  // namespace joblens::library
