// Candidate edits for a function that fails. Each is empty where it does not apply, and may throw
// Obstacle where it would be unsafe. Whether it helps is for the caller to try.
#pragma once

#include <optional>

#include "base/release.h"
#include "closure/serialization/object_graph.h"
#include "frontend/java/edits/outer_values.h"

namespace joblens::java {

// An object of the user's, and the source of its class.
struct EditedObject {
  const jvm::GraphObject& object;
  SourceClasses& classes;
  // What other edits of the same fix declare.
  std::span<const std::string> takenNames;

  // Ends at the class, at the `new` of an anonymous class, or at the lambda or method reference.
  Trail declaration() const;
  std::vector<std::string> inheritedFields() const;
};

// A value of the enclosing object that the function gets a copy of.
struct HandedValue {
  // The variable that holds the copy.
  std::string name;
  // The field that held it. Empty for a value that is computed.
  std::string field;
};

struct OuterEdit {
  std::vector<TextEdit> edits;
  std::vector<HandedValue> values;
  // The methods and other classes that become static.
  std::vector<std::string> staticNames;
  std::vector<std::string> newNames;
  // The field that held the function and becomes a method, if any.
  std::string replacedField;
};

// Reads the enclosing object's values into locals, before a lambda or a class in a method. A field
// that holds the function becomes such a method.
std::optional<OuterEdit> copyOuterValues(const EditedObject& inner);
// Creates an anonymous class in a static method, whose parameters are the values that it used.
std::optional<OuterEdit> createInStaticMethod(const EditedObject& inner);
// Makes a member class static. The values that it used become parameters of its constructors.
std::optional<OuterEdit> makeClassStatic(const EditedObject& inner);

// Makes fields transient and builds their values in open(), making the function rich if need be.
std::optional<std::vector<TextEdit>> buildInOpen(const EditedObject& function,
                                                 std::span<const std::string> fields,
                                                 const Release& release);

class Detachment;
// What the three edits above have in common: all but the edits of the code and of where it stands.
OuterEdit startEdit(const Detachment& detachment, std::span<const std::string> names);

}  // namespace joblens::java
