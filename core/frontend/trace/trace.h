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
  // The ID of the playground's lesson that shows it. Empty where none does.
  std::string_view lesson;
  // Flink accepts such a job, so the finding behind it is no error.
  bool isLate = false;
};

struct Trace {
  const TraceCause* cause = nullptr;
  // The class, type or operator ID that it blames. Empty where it names none.
  std::string subject;
  // The fields that Kryo was in, as "Order.lines.tags". Empty where it lists none.
  std::string fieldPath;
  // The user's top frame. The line is 0 where there is none.
  std::string frameFile;
  uint32_t line = 0;
  // The words that tell the cause, in the pasted text.
  Location location;
  bool hasFrames = false;
  // Its file also has code or a plan.
  bool sharesFile = false;
};

// Whether a line of the text is a statement or opens a class, which no line of a trace does.
bool hasCode(std::string_view text);
// Empty for a text that is no trace. Its offsets must be the file's.
std::optional<Trace> readTrace(std::string_view pasted, FileId file);
// The simple name of the class that it blames, as a finding would give it. May be empty.
std::string_view blamedName(const Trace& trace);
std::string_view lessonFor(const Trace& trace);
// What went wrong in plain words, and what to do.
Diagnostic explainTrace(const Trace& trace, const Sources& sources);

}  // namespace joblens::formats
