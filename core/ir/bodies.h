#pragma once

// The code of the input's methods, and what it does. Each is made on first use, by the front end
// that loaded the method's class, and then kept.

#include <unordered_map>

#include "ir/code.h"
#include "ir/facts.h"

namespace joblens::ir {

class Bodies {
 public:
  explicit Bodies(jvm::Classes& classes) : classes_(classes) {}

  // Whether the method is in the input, and not abstract.
  bool hasCode(const jvm::Method* method) const {
    return method != nullptr && !method->isAbstract && classes_[method->owner].loader != nullptr;
  }
  const Code& of(const jvm::Method& method);
  const jvm::ClassFacts& factsOf(ClassId type);

 private:
  jvm::Classes& classes_;
  std::unordered_map<const jvm::Method*, Code> codes_;
  std::unordered_map<ClassId, jvm::ClassFacts> facts_;
};

}  // namespace joblens::ir
