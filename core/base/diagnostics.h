// What Joblens has to say about an input: diagnostics with their notes and fixes, and the
// exceptions that end an analysis. They hold messages, not text, so they are worded only when a
// report is written.
#pragma once

#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "base/message.h"
#include "base/source.h"

namespace joblens {

enum class Severity : uint8_t { Error, Warning, Note };

struct Note {
  Message message;
  Location location;
};

struct Fix {
  Message title;
  std::vector<TextEdit> edits;
  // What else the edits change.
  std::vector<Note> effects;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  Message message;
  // The first is the main one.
  std::vector<Location> locations;
  std::vector<Note> notes;
  std::vector<Fix> fixes;
  // What it is about, as indexes into the analysis' jobs and that job's edges or functions.
  std::optional<size_t> job;
  std::optional<size_t> edge;
  std::optional<size_t> function;
  // Why there is no fix, and what to do instead.
  std::optional<Message> advice;
};

class Diagnostics {
 public:
  // Drops a repeat of the same message at the same place, as a loop would give.
  void add(Diagnostic diagnostic);
  void add(Severity severity, Message message, Location location = {});
  std::vector<Diagnostic>& all() { return all_; }
  const std::vector<Diagnostic>& all() const { return all_; }

 private:
  std::vector<Diagnostic> all_;
  std::unordered_set<std::string> seen_;
};

// Ends the analysis: the input cannot be used, and the diagnostic says why.
struct BadInput {
  Message message;
  Location location;
};

// For a check on Joblens' own work that fails. No input should cause one, so the tests and the
// fuzzers look for its diagnostic, `internal.invariant`. `detail` is for a bug report, in English.
//
// Throw it where the work cannot go on: the analysis ends with no job and status 2.
struct InternalFault {
  std::string detail;
  Location location;
};

// Where the work can go on: adds the diagnostic as a warning, which leaves no job certain.
void reportInternalFault(Diagnostics& diagnostics, const InternalFault& fault);
Message messageOf(const InternalFault& fault);
bool isInternalFault(const Diagnostic& diagnostic);

}  // namespace joblens
