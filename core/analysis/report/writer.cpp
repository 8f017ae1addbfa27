#include "analysis/report/writer.h"

namespace joblens::analysis {
namespace {

constexpr std::string_view kSeverityNames[] = {"error", "warning", "note"};

}  // namespace

void ReportWriter::location(Location location) {
  const SourceFile& file = sources_[location.file];
  Position start = sources_.start(location);
  if (!location.hasText()) {
    // A class file tells only the line. Where its source is given too, that is all of the line.
    std::tie(location.begin, location.end) = file.lineRange(location.bareLine);
    const Position first = file.position(location.begin);
    start = {start.line, first.column, first.offset};
  }
  json.beginObject()
      .field("file", file.name())
      .field("start", start.offset)
      .field("end", file.utf16Offset(location.end));
  json.field("line", start.line).field("column", start.column).endObject();
}

void ReportWriter::locationField(Location place) {
  if (!place) return;
  json.key("span");
  location(place);
}

void ReportWriter::messageFields(const Message& message) {
  json.field("code", message.code).field("message", render(message));
}

void ReportWriter::note(const Note& note) {
  json.beginObject();
  messageFields(note.message);
  locationField(note.location);
  json.endObject();
}

void ReportWriter::fix(const Fix& fix) {
  json.beginObject();
  messageFields(fix.title);
  json.array("edits", fix.edits, [&](const TextEdit& edit) {
    json.beginObject();
    locationField(edit.location);
    json.field("text", edit.text).endObject();
  });
  json.array("effects", fix.effects, [&](const Note& effect) { note(effect); }).endObject();
}

void ReportWriter::failure(const std::optional<Failure>& failure, std::optional<bool> certain) {
  if (!failure) {
    json.null();
    return;
  }
  json.beginObject().field("exception", failure->exception).field("message", failure->message);
  if (certain) json.field("certain", *certain);
  if (!failure->notSerializable.empty()) json.field("notSerializable", failure->notSerializable);
  if (failure->location)
    json.field("file", sources_[failure->location.file].name())
        .field("line", sources_.line(failure->location));
  json.endObject();
}

void ReportWriter::diagnosticFields(const Diagnostic& diagnostic) {
  messageFields(diagnostic.message);
  json.field("severity", kSeverityNames[static_cast<size_t>(diagnostic.severity)]);
  json.array("spans", diagnostic.locations, [&](Location place) {
    if (place) location(place);
  });
  json.array("notes", diagnostic.notes, [&](const Note& next) { note(next); });
  json.array("fixes", diagnostic.fixes, [&](const Fix& next) { fix(next); });
  if (diagnostic.advice) json.field("advice", render(*diagnostic.advice));
  if (const auto acceptance = acceptanceOf(diagnostic)) json.field("accepted", *acceptance);
  if (diagnostic.job) json.field("job", *diagnostic.job);
  if (diagnostic.edge) json.field("edge", *diagnostic.edge);
  if (diagnostic.function) json.field("function", *diagnostic.function);
}

}  // namespace joblens::analysis
