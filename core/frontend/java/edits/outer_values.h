// A value that a function takes from around it, and that other code could read for it beforehand:
// a local, a field, a getter's result, or a path of those.
#pragma once

#include <optional>

#include "base/message.h"
#include "frontend/java/edits/source_classes.h"

namespace joblens::java {

// Thrown where an edit would be unsafe. The advice says why, and what to do.
struct Obstacle {
  Message advice;
};

struct OuterValue {
  // "rate", "getRate()" or "config.getRate()".
  std::string expression;
  // "rate" for each of those.
  std::string name;
  // Ends at the type where it is declared, which is Absent for `var`.
  Trail type;
  // The enclosing class that has it. Null for a local.
  const Node* holder = nullptr;
  // The member that the expression starts with.
  SourceMember start;
  // The fields that it is computed from, or else the one field whose value it is.
  std::vector<SourceMember> fields;
  bool isComputed = false;

  // A field is the same value as its getter.
  bool operator==(const OuterValue& other) const;
};

// Each is empty where the class has no such instance member. A getter only returns what fields
// hold, so it makes no difference how often it is called.
std::optional<OuterValue> fieldOf(SourceClasses& classes, const Trail& type, std::string_view name);
std::optional<OuterValue> getterOf(SourceClasses& classes, const Trail& type,
                                   std::string_view name);
// `config.rate` in place of `config`, where the class of `config` could not be serialized.
std::optional<OuterValue> partOf(SourceClasses& classes, const OuterValue& whole,
                                 const Node& selector);

// The expression as the code at `site` must write it.
std::string readAt(const Trail& site, const OuterValue& value);
// Throws Obstacle unless the value is set by the time that the code at `site` runs, and stays so.
void requireSettled(const Trail& site, const OuterValue& value);
// The classes that `site`'s file must import to name the value's type. May throw Obstacle.
std::vector<std::string> importsFor(SourceClasses& classes, const Trail& site,
                                    const OuterValue& value);

}  // namespace joblens::java
