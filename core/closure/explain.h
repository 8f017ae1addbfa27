// Joblens' own words for a function's verdict: why a path fails, and what each step of the cleaner
// did. Flink's words are in exceptions.h.
#pragma once

#include <string>

#include "closure/function.h"

namespace joblens::closure {

// What becomes of the exception that Flink throws for a function.
enum class Throwing : uint8_t { First, Later, Caught };

// The diagnostic for one of the paths of the function's verdict at the level in force.
Diagnostic explainPath(const Function& function, size_t path, Throwing throwing);
Message explainStep(const jvm::ObjectGraph& graph, const CleanerStep& step);
// Where the source shows a link: for a this$n that is read, the expression that reads it.
Location locationOfLink(const jvm::ObjectGraph& graph, jvm::LinkRef link);
// A binary name without its package.
std::string_view shortName(std::string_view className);

}  // namespace joblens::closure
