// SARIF 2.1.0, which code scanning services and editors read.
#include <map>
#include <set>

#include "analysis/output/renderers.h"
#include "base/json/json_writer.h"

namespace joblens::analysis {
namespace {

std::string uriOf(std::string_view path) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  constexpr std::string_view kUnreserved =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  std::string uri;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c == '\\' ? '/' : c);
    if (kUnreserved.find(static_cast<char>(byte)) != std::string_view::npos) {
      uri += static_cast<char>(byte);
    } else {
      uri.append({'%', kHex[byte >> 4], kHex[byte & 15]});
    }
  }
  return uri;
}

class SarifWriter {
 public:
  // Fixes edit this rendering's files.
  explicit SarifWriter(const Rendering& rendering)
      : catalogue_(rendering.catalogue), edited_(rendering.analysis.request.sources) {
    json_.beginObject().field("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_.field("version", "2.1.0").key("runs").beginArray().beginObject();
    json_.field("columnKind", "utf16CodeUnits").key("results").beginArray();
  }

  void add(const Diagnostic& diagnostic, const Analysis& analysis) {
    result(diagnostic, analysis.request.sources);
  }

  void addAssumptions(const Analysis& analysis) {
    for (const Assumption& assumption : analysis.findings.assumptions) {
      if (assumption.matters)
        add({Severity::Note, assumption.message, {assumption.location}}, analysis);
    }
  }

  std::string finish(Status status) {
    json_.endArray().key("invocations").beginArray().beginObject();
    json_.field("executionSuccessful", status != Status::NotAnalysed);
    json_.endObject().endArray().key("tool").beginObject().key("driver").beginObject();
    json_.field("name", "Joblens").array("rules", rules_, [&](std::string_view code) {
      json_.beginObject().field("id", code).endObject();
    });
    json_.endObject().endObject().endObject().endArray().endObject();
    return json_.take() + "\n";
  }

 private:
  // In SARIF, "[text](target)" is a link even in plain text.
  void message(std::string_view key, const Message& content) {
    const std::string text =
        escapeText(catalogue_.render(content), [](std::string& out, char mark) {
          if (mark == '(' && out.ends_with(']')) out += ' ';
          out += mark;
        });
    json_.key(key).beginObject().field("text", text).endObject();
  }

  void artifact(const SourceFile& file) {
    json_.key("artifactLocation").beginObject().field("uri", uriOf(file.name())).endObject();
  }

  void region(std::string_view key, const SourceFile& file, Location location) {
    const Position start = file.position(location.begin);
    const Position end = file.position(location.end);
    json_.key(key).beginObject().field("startLine", start.line).field("startColumn", start.column);
    json_.field("endLine", end.line).field("endColumn", end.column).endObject();
  }

  void physicalLocation(const Sources& sources, Location location) {
    json_.key("physicalLocation").beginObject();
    artifact(sources[location.file]);
    region("region", sources[location.file], location);
    json_.endObject();
  }

  void result(const Diagnostic& diagnostic, const Sources& sources) {
    constexpr std::string_view kLevels[] = {"error", "warning", "note"};
    rules_.insert(diagnostic.message.code);
    json_.beginObject().field("ruleId", diagnostic.message.code);
    json_.field("level", kLevels[static_cast<size_t>(diagnostic.severity)]);
    message("message", diagnostic.advice
                           ? Message("output.advised", {{"message", diagnostic.message},
                                                        {"advice", *diagnostic.advice}})
                           : diagnostic.message);
    // Code scanning drops a result that has no location.
    Location location = diagnostic.locations.empty() ? Location() : diagnostic.locations[0];
    if (!location && sources.size() > 0) location.file = FileId(0);
    if (location) {
      json_.key("locations").beginArray().beginObject();
      physicalLocation(sources, location);
      json_.endObject().endArray();
    }
    int id = 0;
    json_.array("relatedLocations", diagnostic.notes, [&](const Note& note) {
      json_.beginObject().field("id", id++);
      if (note.location) physicalLocation(sources, note.location);
      message("message", note.message);
      json_.endObject();
    });
    json_.array("fixes", diagnostic.fixes, [&](const Fix& each) { fix(each); }).endObject();
  }

  void fix(const Fix& fix) {
    std::map<FileId, std::vector<const TextEdit*>> files;
    for (const TextEdit& edit : fix.edits) files[edit.location.file].push_back(&edit);
    json_.beginObject();
    message("description", fix.title);
    json_.array("artifactChanges", files, [&](const auto& file) {
      json_.beginObject();
      artifact(edited_[file.first]);
      json_.array("replacements", file.second, [&](const TextEdit* edit) {
        json_.beginObject();
        region("deletedRegion", edited_[file.first], edit->location);
        json_.key("insertedContent")
            .beginObject()
            .field("text", edit->text)
            .endObject()
            .endObject();
      });
      json_.endObject();
    });
    json_.endObject();
  }

  const Catalogue& catalogue_;
  const Sources& edited_;
  JsonWriter json_;
  std::set<std::string_view> rules_;
};

}  // namespace

std::string renderSarif(const Rendering& rendering) {
  const Analysis& analysis = rendering.analysis;
  SarifWriter writer(rendering);
  for (const Diagnostic& each : analysis.findings.diagnostics.all()) writer.add(each, analysis);
  writer.addAssumptions(analysis);
  return writer.finish(analysis.status);
}

std::string renderSarif(const ComparedRendering& compared) {
  const auto& [comparison, before, after] = compared;
  SarifWriter writer(after);
  for (const SidedDiagnostic& each : comparison.diagnostics)
    writer.add(each.diagnostic, (each.side == Side::Old ? before : after).analysis);
  writer.addAssumptions(before.analysis);
  writer.addAssumptions(after.analysis);
  return writer.finish(comparison.status);
}

}  // namespace joblens::analysis
