#pragma once

#include <span>
#include <string>
#include <vector>

#include "frontend/java/questions/outline.h"

namespace joblens::java {

// For each of some questions that read the same, the labels that are true of it and of none of the
// others, the most durable first. None is without one. `twins` are in reading order.
std::vector<std::vector<std::string>> landmarksOf(const Outline& outline,
                                                  std::span<const OutlineId> twins);

}  // namespace joblens::java
