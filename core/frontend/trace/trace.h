#pragma once

// A stack trace as people paste it: inside a log, behind the client's banner, without its `at`s, on
// one line, escaped for JSON, or among prose.

#include <optional>
#include <string>

#include "base/diagnostics.h"

namespace joblens::formats {

struct TraceCause {
  // As the report has it.
  std::string_view name;
  // Codes of messages. The advice may be null.
  const char* message = nullptr;
  const char* advice = nullptr;
  // How the codes start of the diagnostics that can lie behind it, with spaces between them.
  std::string_view findings;
};

struct Trace {
  const TraceCause* cause = nullptr;
  // The class, type or operator ID that it blames. Empty where it names none.
  std::string subject;
  // The user's top frame. The line is 0 where there is none.
  std::string frameFile;
  uint32_t line = 0;
  // The words that tell the cause, in the pasted text.
  Location location;
};

// Empty for a file that is no trace. Code with a trace in it counts as code.
std::optional<Trace> readTrace(const Sources& sources, FileId file);
// What went wrong in plain words, and what to do.
Diagnostic explainTrace(const Trace& trace, const Sources& sources);

}  // namespace joblens::formats
