// Writes an Analysis as the JSON report of wasm/schemas/report.schema.json. Here messages get their
// language, and locations their lines and UTF-16 offsets.
#pragma once

#include "analysis/analysis.h"
#include "base/json/json_writer.h"

namespace joblens::analysis {

// Writes the parts of a report that recur. Each method writes one value unless it says otherwise.
class ReportWriter {
 public:
  ReportWriter(JsonWriter& out, const Sources& sources, const Catalogue& catalogue)
      : json(out), sources_(sources), catalogue_(catalogue) {}

  void location(Location location);
  // The member "span", unless the location is nowhere.
  void locationField(Location location);
  // The members "code" and "message".
  void messageFields(const Message& message);
  void note(const Note& note);
  void fix(const Fix& fix);
  // Only a job's failure says whether it is certain.
  void failure(const std::optional<Failure>& failure, std::optional<bool> certain = {});
  // The members of a diagnostic, without the braces.
  void diagnosticFields(const Diagnostic& diagnostic);
  std::string render(const Message& message) const { return catalogue_.render(message); }

  JsonWriter& json;

 private:
  const Sources& sources_;
  const Catalogue& catalogue_;
};

void writeReport(JsonWriter& json, const Analysis& analysis, const Catalogue& catalogue);

// A job's members "mode", "vertices", "operators", "edges", "tasks", "slots" and "slotGroups".
void writeGraph(ReportWriter& writer, const Analysis& analysis, size_t job);
// An operator's "states".
void writeStates(ReportWriter& writer, const types::OperatorState& state);
// A job's member "functions".
void writeFunctions(ReportWriter& writer, const Analysis& analysis, size_t job);

}  // namespace joblens::analysis
