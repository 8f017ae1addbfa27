// A summary for a pull request or a ticket.
#include "analysis/output/renderers.h"
#include "base/text.h"
#include "chaining/explain/breaks.h"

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

class MarkdownWriter {
 public:
  explicit MarkdownWriter(const Rendering& rendering)
      : rendering_(rendering), analysis_(rendering.analysis) {}

  std::string write() {
    for (const size_t& index : rendering_.jobs) job(index);
    diagnostics();
    assumptions();
    return text_.substr(0, text_.size() - (text_.ends_with("\n\n") ? 1 : 0));
  }

 private:
  static std::string plain(std::string_view text) { return escapeText(text, escapeMarkdownMark); }
  // For the catalogue's own text, which may hold a table's bars.
  std::string fixed(const Message& message) const { return rendering_.catalogue.render(message); }
  std::string plain(const Message& message) const { return plain(fixed(message)); }
  void add(std::initializer_list<std::string_view> parts) { text_ += concat(parts); }

  void job(const size_t& index) {
    const flink::Job& job = analysis_.findings.jobs[index];
    const chaining::Demand& demand = job.jobGraph.demand;
    const MessageArgument release{"flink", analysis_.settings.release->name};
    const MessageArgument count{"chains", static_cast<int64_t>(job.jobGraph.vertices.size())};
    add({"## ", plain(job.entry), "\n\n"});
    text_ +=
        plain(demand.tasks < 0
                  ? Message("output.summary-open", {release, count})
                  : Message("output.summary",
                            {release, count, {"tasks", demand.tasks}, {"slots", demand.slots}}));
    if (!job.certain) add({" **", plain(Message("output.uncertain")), "**"});
    text_ += "\n\n";
    if (job.failure) {
      const Message thrown("output.throws", {{"exception", job.failure->exception},
                                             {"message", job.failure->message}});
      add({plain(thrown), "\n\n"});
    }
    if (job.jobGraph.vertices.empty()) return;
    const Rendering alone{analysis_, rendering_.catalogue, {&index, 1}};
    add({"```mermaid\n", renderMermaid({&alone, 1}), "```\n\n"});
    chains(job);
    breaks(job);
  }

  void chains(const flink::Job& job) {
    add({fixed(Message("output.chain-columns")), "\n| --- | ---: | --- | --- |\n"});
    for (const chaining::Vertex& vertex : job.jobGraph.vertices) {
      add({"| ", plain(vertex.name), " | ", std::to_string(vertex.parallelism), " | ",
           plain(vertex.slotGroup), " | ", plain(vertex.id), " |\n"});
    }
    text_ += '\n';
  }

  void breaks(const flink::Job& job) {
    const chaining::StreamGraph& graph = job.streamGraph;
    const chaining::BreakExplainer explainer(graph, job.jobGraph, analysis_.request.sources);
    std::string rows;
    for (size_t index = 0; index < graph.edges.size(); ++index) {
      if (job.jobGraph.edges[index].chained) continue;
      const chaining::RootCause cause = explainer.explain(chaining::EdgeId(index));
      const chaining::StreamEdge& edge = graph.edges[index];
      rows +=
          concat({"| ", plain(graph[edge.from].name), " → ", plain(graph[edge.to].name), " | ",
                  plain(verdictName(cause.verdict)), " | ", plain(cause.reason.message), " |\n"});
    }
    if (!rows.empty())
      add({fixed(Message("output.break-columns")), "\n| --- | --- | --- |\n", rows, "\n"});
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

  void diagnostics() {
    std::string items;
    const std::optional<size_t> chosen = analysis_.request.job;
    for (const Diagnostic& each : analysis_.findings.diagnostics.all()) {
      if (chosen && each.job && each.job != chosen) continue;
      items += concat({"- **", plain(severityName(each.severity)), "**",
                       place(each.locations.empty() ? Location() : each.locations[0]), ": ",
                       plain(each.message), "\n"});
      for (const Note& note : each.notes)
        items += concat({"  - ", plain(note.message), place(note.location), "\n"});
      for (const Fix& fix : each.fixes)
        items += concat({"  - ", plain(Message("output.fix", {{"fix", fix.title}})), "\n"});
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

}  // namespace joblens::analysis
