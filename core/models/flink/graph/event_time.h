#pragma once

// Event-time windows that Flink accepts, and that then get no timestamps or no watermarks. Only
// what the input shows to be missing is reported.

#include "models/flink/session.h"

namespace joblens::flink {

void reportStarvedWindows(Session& session, const Plan& plan, const Job& job);

}  // namespace joblens::flink
