#pragma once

// A call or a graph that Flink refuses: the exception that it throws, and the diagnostic for it.

#include <optional>
#include <string>

#include "chaining/stream_graph.h"
#include "runtime/runtime.h"

namespace joblens::flink {

inline constexpr std::string_view kIllegalArgument = "java.lang.IllegalArgumentException";
inline constexpr std::string_view kIllegalState = "java.lang.IllegalStateException";
inline constexpr std::string_view kUnsupported = "java.lang.UnsupportedOperationException";
using types::kInvalidTypes;

// What Flink throws, and what Joblens says about it.
struct Rejection {
  std::string_view exception;
  std::string text;
  // The code to blame, which need not be the call that throws.
  Location culprit;
  // Without one, the diagnostic quotes Flink.
  std::optional<Message> message;
  std::vector<Note> notes;
  // Where code of the job's is on the stack above the call.
  Location userFrame;
};

Rejection rejectionOf(const types::TypeError& error);

// Adds the diagnostic, except in a rehearsal, and gives the failure as thrown from `call`.
Failure report(jvm::Runtime& runtime, const Rejection& rejection, Location call);

// For an explicit FORWARD edge, made at `call`, between nodes of different parallelism.
Rejection forwardAcrossParallelism(const chaining::StreamNode& from, const chaining::StreamNode& to,
                                   Location call);

}  // namespace joblens::flink
