#pragma once

#include <optional>

#include "base/release.h"
#include "closure/serialization/object_graph.h"
#include "frontend/java/edits/closure_syntax.h"

// Candidate edits for a function that fails. Each is empty where it might not compile. Whether it
// helps is for the caller to try.
namespace joblens::java {

using Edits = std::optional<std::vector<TextEdit>>;

// An object of the user's, and the source of its class.
struct EditedObject {
  const jvm::GraphObject& object;
  const Sources& sources;
  const SyntaxTree& tree;

  Trail trailTo(Syntax kind, Location location) const {
    return Trail::to(kind, location, sources[location.file].text(), tree);
  }
  // Ends at the class, at the `new` of an anonymous class, or at the lambda.
  Trail declaration() const;
};

// Reads the enclosing object's fields into locals, before a lambda or a class in a method.
Edits copyOuterFields(const EditedObject& inner);
// Makes a member class static, or creates an anonymous one in a static method. The fields that it
// used become parameters.
Edits makeClassStatic(const EditedObject& inner);
// Makes fields transient and builds their values in open(), making the function rich if need be.
Edits buildInOpen(const EditedObject& function, std::span<const std::string> fields,
                  const Release& release);

}  // namespace joblens::java
