// SARIF 2.1.0, which code scanning services and editors read.
#include <algorithm>
#include <map>
#include <set>

#include "analysis/output/renderers.h"
#include "base/json/json_writer.h"
#include "base/text.h"
#include "chaining/murmur3.h"

namespace joblens::analysis {
namespace {

constexpr size_t kMostNotesInMessage = 10;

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

// What the rules whose codes start alike have in common.
struct RuleArea {
  std::string_view prefix;
  const char* title;
  const char* remedy;
};

constexpr RuleArea kRuleAreas[] = {
    {"closure.", "sarif.area.closure", "sarif.remedy.closure"},
    {"types.", "sarif.area.types", "sarif.remedy.types"},
    {"compare.", "sarif.area.state", "sarif.remedy.state"},
    {"state.", "sarif.area.state", "sarif.remedy.state"},
    {"graph.", "sarif.area.graph", "sarif.remedy.graph"},
    {"break.", "sarif.area.graph", "sarif.remedy.graph"},
    {"api.", "sarif.area.graph", "sarif.remedy.graph"},
    {"", "sarif.area.other", "sarif.remedy.other"},
};

// Code scanning drops a result that has no place, so one without stands where its job begins.
Location homeOf(const Analysis& analysis, size_t job) {
  if (job < analysis.findings.jobs.size()) {
    for (const chaining::StreamNode& node : analysis.findings.jobs[job].streamGraph.nodes) {
      if (node.location) return node.location;
    }
  }
  return analysis.request.sources.size() > 0 ? Location{FileId(0)} : Location();
}

// Every place that it writes is in the files of one analysis, which a repository is taken to hold.
class SarifWriter {
 public:
  explicit SarifWriter(const Rendering& rendering)
      : catalogue_(rendering.catalogue),
        analysis_(rendering.analysis),
        sources_(rendering.analysis.request.sources) {
    json_.beginObject().field("$schema", "https://json.schemastore.org/sarif-2.1.0.json");
    json_.field("version", "2.1.0").key("runs").beginArray().beginObject();
    json_.field("columnKind", "utf16CodeUnits").key("results").beginArray();
  }

  void add(Diagnostic diagnostic, const Analysis& owner) {
    if (diagnostic.severity > analysis_.request.sarifLevel) return;
    if (&owner != &analysis_) {
      diagnostic.locations.clear();
      for (Note& note : diagnostic.notes) note.location = {};
    }
    result(diagnostic);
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
      rule(code);
    });
    json_.endObject().endObject().endObject().endArray().endObject();
    return json_.take() + "\n";
  }

 private:
  // A rule is described by its message with the placeholders left in, which no job changes.
  void rule(std::string_view code) {
    const RuleArea& area = *std::ranges::find_if(
        kRuleAreas, [&](const RuleArea& each) { return code.starts_with(each.prefix); });
    std::string words(code.substr(area.prefix.size()));
    std::ranges::replace_if(
        words, [](char mark) { return mark == '-' || mark == '.'; }, ' ');
    Message bare;
    bare.code = code;
    json_.beginObject().field("id", code);
    text("shortDescription",
         Message("sarif.title", {{"area", Message(area.title)}, {"words", words}}));
    text("fullDescription", bare);
    text("help", Message("sarif.help", {{"remedy", Message(area.remedy)}, {"code", code}}));
    json_.endObject();
  }

  // SARIF keeps braces for its own placeholders.
  void text(std::string_view key, const Message& content) {
    std::string words = catalogue_.render(content);
    std::ranges::replace(words, '{', '<');
    std::ranges::replace(words, '}', '>');
    json_.key(key).beginObject().field("text", words).endObject();
  }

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
    json_.key(key).beginObject();
    if (location.hasText()) {
      const Position start = file.position(location.begin);
      const Position end = file.position(location.end);
      json_.field("startLine", start.line).field("startColumn", start.column);
      json_.field("endLine", end.line).field("endColumn", end.column);
    } else {
      json_.field("startLine", location.bareLine);
    }
    json_.endObject();
  }

  void physicalLocation(Location location) {
    json_.key("physicalLocation").beginObject();
    artifact(sources_[location.file]);
    region("region", sources_[location.file], location);
    json_.endObject();
  }

  // From the text of the line and not from its number, so that it survives edits elsewhere. Equal
  // lines are told apart by their order.
  std::string fingerprint(std::string_view code, Location location) {
    const SourceFile& file = sources_[location.file];
    const auto [begin, end] = file.lineRange(sources_.line(location));
    const std::string_view line = std::string_view(file.text()).substr(begin, end - begin);
    const std::string hash =
        chaining::toHex(chaining::murmur3(concat({code, " ", trim(line)}))).substr(0, 16);
    return concat({hash, ":", std::to_string(++occurrences_[{location.file, hash}])});
  }

  // A related location needs a place, so a note without one is part of the message.
  static Message fullMessage(const Diagnostic& diagnostic) {
    Message whole = diagnostic.message;
    size_t count = 0;
    for (const Note& note : diagnostic.notes) {
      if (!note.location && ++count <= kMostNotesInMessage)
        whole = Message("output.remarked", {{"name", whole}, {"remark", note.message}});
    }
    if (count > kMostNotesInMessage) {
      const Message more("list.more",
                         {{"count", static_cast<int64_t>(count - kMostNotesInMessage)}});
      whole = Message("output.advised", {{"message", whole}, {"advice", more}});
    }
    if (diagnostic.advice)
      whole = Message("output.advised", {{"message", whole}, {"advice", *diagnostic.advice}});
    return whole;
  }

  void result(const Diagnostic& diagnostic) {
    constexpr std::string_view kLevels[] = {"error", "warning", "note"};
    rules_.insert(diagnostic.message.code);
    json_.beginObject().field("ruleId", diagnostic.message.code);
    json_.field("level", kLevels[static_cast<size_t>(diagnostic.severity)]);
    message("message", fullMessage(diagnostic));
    Location location = diagnostic.locations.empty() ? Location() : diagnostic.locations[0];
    if (!location) location = homeOf(analysis_, diagnostic.job.value_or(0));
    if (location) {
      json_.key("locations").beginArray().beginObject();
      physicalLocation(location);
      json_.endObject().endArray().key("partialFingerprints").beginObject();
      json_.field("primaryLocationLineHash", fingerprint(diagnostic.message.code, location));
      json_.endObject();
    }
    int id = 0;
    json_.array("relatedLocations", diagnostic.notes, [&](const Note& note) {
      if (!note.location) return;
      json_.beginObject().field("id", id++);
      physicalLocation(note.location);
      message("message", note.message);
      json_.endObject();
    });
    if (acceptanceOf(diagnostic)) json_.key("suppressions").raw(R"([{"kind":"external"}])");
    json_.array("fixes", diagnostic.fixes, [&](const Fix& each) { fix(each); }).endObject();
  }

  void fix(const Fix& fix) {
    std::map<FileId, std::vector<const TextEdit*>> files;
    for (const TextEdit& edit : fix.edits) files[edit.location.file].push_back(&edit);
    json_.beginObject();
    message("description", fix.title);
    json_.array("artifactChanges", files, [&](const auto& file) {
      json_.beginObject();
      artifact(sources_[file.first]);
      json_.array("replacements", file.second, [&](const TextEdit* edit) {
        json_.beginObject();
        region("deletedRegion", sources_[file.first], edit->location);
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
  const Analysis& analysis_;
  const Sources& sources_;
  JsonWriter json_;
  std::set<std::string_view> rules_;
  std::map<std::pair<FileId, std::string>, int> occurrences_;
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
