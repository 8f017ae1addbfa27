// A summary for a pull request or a ticket.
#include "analysis/output/comparison_words.h"
#include "analysis/output/renderers.h"
#include "base/text.h"
#include "chaining/explain/breaks.h"
#include "types/state/snapshot_text.h"

namespace joblens::analysis {
namespace {

// Also keeps web addresses, @names and #numbers from turning into links and notifications.
void escapeMarkdownMark(std::string& out, char mark) {
  const bool mayLink = (mark == '/' && out.ends_with(':')) || (mark == '.' && out.ends_with("www"));
  if (mayLink) out += "&#8203;";
  if (contains("\\`*_[]<>|&~$#!@", std::string_view(&mark, 1))) out += '\\';
  out += mark;
  if (mark == '@' || mark == '#') out += "&#8203;";
}

Message verdictName(chaining::Necessity verdict) {
  if (verdict == chaining::Necessity::Needed) return Message("output.verdict.needed");
  if (verdict == chaining::Necessity::Deliberate) return Message("output.verdict.deliberate");
  if (verdict == chaining::Necessity::Accidental) return Message("output.verdict.accidental");
  return Message("output.verdict.unexplained");
}

Message severityName(Severity severity) {
  if (severity == Severity::Error) return Message("output.severity.error");
  return severity == Severity::Warning ? Message("output.severity.warning")
                                       : Message("output.severity.note");
}

Message summaryOf(const Analysis& analysis, size_t index) {
  const flink::Job& job = analysis.findings.jobs[index];
  if (analysis.input == formats::InputKind::Savepoint)
    return Message("output.summary-saved", {{"operators", std::ssize(job.streamGraph.nodes)}});
  const chaining::Demand& demand = job.jobGraph.demand;
  const MessageArgument release{"flink", analysis.settingsOf(index).release->name};
  const MessageArgument count{"chains", static_cast<int64_t>(job.jobGraph.vertices.size())};
  if (demand.tasks < 0) return Message("output.summary-open", {release, count});
  return Message(job.showsSlotGroups ? "output.summary" : "output.summary-least",
                 {release, count, {"tasks", demand.tasks}, {"slots", demand.slots}});
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(const Rendering& rendering)
      : rendering_(rendering), analysis_(rendering.analysis) {}

  std::string write() {
    for (const size_t& index : rendering_.jobs) job(index);
    diagnostics();
    assumptions();
    return finish();
  }

  // The writer's own rendering is the new side.
  std::string write(const ComparedRendering& compared) {
    const Comparison& comparison = compared.comparison;
    add({"## ", plain(verdictOf(comparison)), "\n\n"});
    if (comparison.versions) demands(*comparison.versions);
    std::string items;
    for (const auto& [side, diagnostic] : comparison.diagnostics)
      items +=
          MarkdownWriter(side == Side::Old ? compared.before : compared.after).item(diagnostic);
    // Why Flink rejects the new version is told by that version's own errors.
    for (const Diagnostic& each : analysis_.findings.diagnostics.all()) {
      if (comparison.versions && each.severity == Severity::Error) items += item(each);
    }
    section(Message("output.diagnostics"), items);
    if (!comparison.versions) return finish();
    add({"<details>\n<summary>", fixed(Message("output.details")), "</summary>\n\n"});
    add({"```mermaid\n", renderMermaid(compared), "```\n\n"});
    operatorChanges(*comparison.versions, comparison);
    chainChanges(*comparison.versions, comparison.chains);
    for (const JobComparison& later : comparison.laterJobs) laterJob(later);
    text_ += text_.ends_with("\n\n") ? "</details>\n" : "\n</details>\n";
    return finish();
  }

 private:
  std::string finish() const {
    return text_.substr(0, text_.size() - (text_.ends_with("\n\n") ? 1 : 0));
  }

  static std::string plain(std::string_view text) { return escapeText(text, escapeMarkdownMark); }
  // For the catalogue's own text, which may hold a table's bars.
  std::string fixed(const Message& message) const { return rendering_.catalogue.render(message); }
  std::string plain(const Message& message) const { return plain(fixed(message)); }
  void add(std::initializer_list<std::string_view> parts) { text_ += concat(parts); }

  void job(const size_t& index) {
    const flink::Job& job = analysis_.findings.jobs[index];
    add({"## ", plain(job.entry), "\n\n", plain(summaryOf(analysis_, index))});
    if (!job.certain) add({" **", plain(Message("output.uncertain")), "**"});
    text_ += "\n\n";
    if (job.failure) {
      const Message thrown("output.throws", {{"exception", job.failure->exception},
                                             {"message", job.failure->message}});
      add({plain(thrown), "\n\n"});
    }
    if (job.jobGraph.vertices.empty()) return;
    if (analysis_.input == formats::InputKind::Savepoint) {
      savedOperators(job);
    } else {
      const Rendering alone{analysis_, rendering_.catalogue, {&index, 1}};
      add({"```mermaid\n", renderMermaid(alone), "```\n\n"});
      chains(job);
      breaks(job);
    }
    states(job);
  }

  void savedOperators(const flink::Job& job) {
    add({fixed(Message("output.saved-columns")), "\n| --- | --- | ---: | ---: | --- |\n"});
    for (const chaining::Vertex& vertex : job.jobGraph.vertices) {
      const bool hasState = job.streamGraph[vertex.operators.front()].states != nullptr;
      add({"| ", plain(vertex.name), " | ", plain(vertex.id), " | ",
           std::to_string(vertex.parallelism), " | ", std::to_string(vertex.maxParallelism), " | ",
           plain(hasState ? Message("output.state.saved") : Message("output.state.none")), " |\n"});
    }
    text_ += '\n';
  }

  std::string remarksOn(const types::NamedState& state) const {
    std::vector<std::string> remarks;
    if (state.timeToLiveMillis) {
      remarks.push_back(plain(Message("output.ttl-length", {{"millis", *state.timeToLiveMillis}})));
    } else if (hasPart(*state.serializer, types::Encoding::TimeToLive)) {
      remarks.push_back(plain(Message("output.ttl")));
    }
    if (state.space && state.space->serializer != "VoidNamespaceSerializer")
      remarks.push_back(plain(Message("output.per-window", {{"window", typeText(*state.space)}})));
    if (!isCertain(state)) remarks.push_back(plain(Message("output.state-uncertain")));
    return join(remarks, ", ");
  }

  void states(const flink::Job& job) {
    std::string rows;
    for (const chaining::StreamNode& node : job.streamGraph.nodes) {
      if (!node.states) continue;
      const types::OperatorState& all = *node.states;
      for (const types::NamedState& state : all.states) {
        if (state.kind == types::StateKind::Timers) continue;
        rows += concat({"| ", plain(node.name), " | ", plain(state.name.value_or("…")), " | ",
                        plain(declarationText(state)), " | ",
                        all.key && isKeyed(state.kind) ? plain(typeText(*all.key)) : "", " | ",
                        remarksOn(state), " |\n"});
      }
      if (!all.isComplete)
        rows += concat(
            {"| ", plain(node.name), " | … | | | ", plain(Message("output.more-states")), " |\n"});
    }
    if (!rows.empty())
      add({fixed(Message("output.state-columns")), "\n| --- | --- | --- | --- | --- |\n", rows,
           "\n"});
  }

  void chains(const flink::Job& job) {
    add({fixed(Message("output.chain-columns")), "\n| --- | ---: | --- | --- |\n"});
    for (const chaining::Vertex& vertex : job.jobGraph.vertices) {
      add({"| ", plain(vertex.name), " | ", std::to_string(vertex.parallelism), " | ",
           job.showsSlotGroups ? plain(vertex.slotGroup) : "?", " | ", plain(vertex.id), " |\n"});
    }
    text_ += '\n';
  }

  static std::string recordsOn(const chaining::StreamGraph& graph,
                               const chaining::StreamEdge& edge) {
    const types::TypeRef& type = typeOn(graph, edge);
    if (!type) return "";
    return plain(shortName(*type)) + (kryoParts(type, graph.serializers).empty() ? "" : " (Kryo)");
  }

  void breaks(const flink::Job& job) {
    const chaining::StreamGraph& graph = job.streamGraph;
    const chaining::BreakExplainer explainer(graph, job.jobGraph, analysis_.request.sources);
    std::string rows;
    for (size_t index = 0; index < graph.edges.size(); ++index) {
      if (job.jobGraph.edges[index].chained) continue;
      const chaining::RootCause cause = explainer.explain(chaining::EdgeId(index));
      const chaining::StreamEdge& edge = graph.edges[index];
      rows += concat({"| ", plain(graph[edge.from].name), " → ", plain(graph[edge.to].name), " | ",
                      plain(verdictName(cause.verdict)), " | ", plain(cause.reason.message), " | ",
                      recordsOn(graph, edge), " |\n"});
    }
    if (!rows.empty())
      add({fixed(Message("output.break-columns")), "\n| --- | --- | --- | --- |\n", rows, "\n"});
  }

  void demands(const Versions& versions) {
    for (const Version* version : {&versions.before, &versions.after}) {
      const MessageArgument job{"job", version->job.entry};
      add({"- ",
           plain(Message("output.side",
                         {{"side", version == &versions.before ? Message("output.old-job", {job})
                                                               : Message("output.new-job", {job})},
                          {"summary", summaryOf(version->analysis, version->index)}})),
           "\n"});
    }
    text_ += '\n';
  }

  void laterJob(const JobComparison& job) {
    if (!job.versions) return;
    const Version& version = job.versions->after;
    const Message title("output.later-job", {{"number", static_cast<int64_t>(version.index + 1)}});
    add({text_.ends_with("\n\n") ? "" : "\n", "### ", plain(title), "\n\n"});
    operatorChanges(*job.versions, job);
    chainChanges(*job.versions, job.chains);
  }

  void operatorChanges(const Versions& versions, const JobComparison& comparison) {
    add({fixed(Message("output.change-columns")), "\n| --- | --- | --- | --- |\n"});
    const auto row = [&](std::string_view name, const Message& change, Fate fate,
                         const std::optional<Note>& cause) {
      add({"| ", plain(name), " | ", plain(change), " | ", plain(wordFor(fate)), " | ",
           cause ? plain(cause->message) : "", " |\n"});
    };
    for (size_t index = 0; index < versions.before.size(); ++index) {
      const chaining::NodeId old(index);
      const Message kept = versions.idChanged(old)     ? Message("output.change.id-changed")
                           : versions.isUnchecked(old) ? Message("output.change.unchecked")
                                                       : Message("output.change.same");
      row(versions.nameOf(old), versions.newOf(old) ? kept : Message("output.change.removed"),
          comparison.restore.handovers[index].fate, comparison.idCauses[index]);
    }
    for (size_t index = 0; index < versions.after.size(); ++index) {
      const chaining::NodeId now(index);
      if (!versions.oldOf(now))
        row(versions.after.graph[now].name, Message("output.change.added"), Fate::None, {});
    }
    text_ += '\n';
  }

  void chainChanges(const Versions& versions, const std::vector<ChainChange>& changes) {
    if (changes.empty()) return;
    const auto names = [](const Version& version, const auto& vertices) {
      std::vector<std::string> all;
      all.reserve(vertices.size());
      for (const uint32_t index : vertices)
        all.push_back(version.job.jobGraph.vertices[index].name);
      return plain(join(all, "; "));
    };
    add({fixed(Message("output.chain-change-columns")), "\n| --- | --- |\n"});
    for (const ChainChange& change : changes)
      add({"| ", names(versions.before, change.before), " | ", names(versions.after, change.after),
           " |\n"});
  }

  std::string place(Location location) const {
    if (!location) return "";
    const Sources& sources = analysis_.request.sources;
    return concat({" (", plain(sources[location.file].name()), ":",
                   std::to_string(sources.line(location)), ")"});
  }

  void section(const Message& title, std::string_view items) {
    if (!items.empty()) add({"## ", plain(title), "\n\n", items, "\n"});
  }

  std::string item(const Diagnostic& diagnostic) const {
    std::string lines =
        concat({"- **", plain(severityName(diagnostic.severity)), "**",
                place(diagnostic.locations.empty() ? Location() : diagnostic.locations[0]), ": ",
                plain(diagnostic.message), " `", diagnostic.message.code, "`\n"});
    for (const Note& note : diagnostic.notes)
      lines += concat({"  - ", plain(note.message), place(note.location), "\n"});
    for (const Fix& fix : diagnostic.fixes)
      lines += concat({"  - ", plain(Message("output.fix", {{"fix", fix.title}})), "\n"});
    if (diagnostic.advice) lines += concat({"  - ", plain(*diagnostic.advice), "\n"});
    return lines;
  }

  void diagnostics() {
    std::string items;
    const std::optional<size_t> chosen = analysis_.request.job;
    for (const Diagnostic& each : analysis_.findings.diagnostics.all()) {
      if (!chosen || !each.job || each.job == chosen) items += item(each);
    }
    section(Message("output.diagnostics"), items);
  }

  void assumptions() {
    std::string items;
    for (const Assumption& each : analysis_.findings.assumptions) {
      if (each.matters) items += concat({"- ", plain(each.message), place(each.location), "\n"});
    }
    section(Message("output.assumptions"), items);
  }

  const Rendering& rendering_;
  const Analysis& analysis_;
  std::string text_;
};

}  // namespace

std::string renderMarkdown(const Rendering& rendering) { return MarkdownWriter(rendering).write(); }

std::string renderMarkdown(const ComparedRendering& compared) {
  return MarkdownWriter(compared.after).write(compared);
}

}  // namespace joblens::analysis
