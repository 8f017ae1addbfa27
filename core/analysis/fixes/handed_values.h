// Checks, on the objects themselves, the values that a fix hands to a function in place of its
// enclosing object. Each gives advice where a value is not fit for that.
#pragma once

#include "frontend/java/edits/closure_edits.h"

namespace joblens::analysis {

// One that cannot be serialized either, in the objects of the function or of its edited form.
std::optional<Message> findUnfitValue(const jvm::ObjectGraph& graph,
                                      std::span<const java::HandedValue> values);
// One that the edited function gets before its field has the value that Flink would have seen.
std::optional<Message> findLateValue(const jvm::ObjectGraph& before, const jvm::ObjectGraph& after,
                                     std::span<const java::HandedValue> values);

}  // namespace joblens::analysis
