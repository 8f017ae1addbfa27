// Candidate edits for record types. Each is empty where it might not compile. Whether it helps is
// for the caller to try.
#pragma once

#include <optional>

#include "frontend/java/edits/trail.h"
#include "types/type_info.h"

namespace joblens::java {

using RecordEdits = std::optional<std::vector<TextEdit>>;

// Both take the trail to a call, and a type as source writes it, with qualified names.
std::vector<TextEdit> addReturns(const Trail& call, std::string_view type);
std::vector<TextEdit> addTypeArgument(const Trail& call, std::string_view type);

// Both take the trail to the class of `type`.
RecordEdits makePojo(const Trail& declaration, const types::TypeInfo& type);
RecordEdits addHashCode(const Trail& declaration, const types::TypeInfo& type);

}  // namespace joblens::java
