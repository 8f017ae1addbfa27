// Edits that turn an instance method into a static one, which takes the object's values as further
// parameters, and that change the calls of it to match.
#pragma once

#include "frontend/java/edits/borrowings.h"

namespace joblens::java {

struct StaticForm {
  std::string name;
  // The instance method stays, and calls the static one.
  bool isTwin = false;
  std::vector<OuterValue> values;
  std::vector<std::string> parameterNames;
  // Those of its class.
  std::vector<const Node*> typeParameters;
  std::vector<TextEdit> bodyEdits;
};

// Whether other code may need the instance method. The `rewritten` calls and references do not.
bool mustStay(SourceClasses& classes, const Trail& method, bool takesValues,
              std::span<const Node* const> rewritten);
// Whether its body only hands its parameters and these values to a static overload.
bool forwardsToTwin(const Trail& method, std::span<const OuterValue> values);

// Both may throw Obstacle.
std::vector<TextEdit> makeMethodStatic(const Trail& method, const StaticForm& form);
std::vector<TextEdit> callStatically(const Trail& code, const HelperUse& use, std::string_view name,
                                     std::span<const std::string> arguments);

// "long rate" for each value.
std::vector<std::string> parametersFor(std::span<const OuterValue> values,
                                       std::span<const std::string> names);

}  // namespace joblens::java
