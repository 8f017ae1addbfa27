// Mermaid and DOT: a box for each chain around its operators, and dashes for the breaks.
#include <map>

#include "analysis/output/comparison_words.h"
#include "analysis/output/renderers.h"
#include "base/text.h"

namespace joblens::analysis {
namespace {

// Each template has the holes {id}, {label} and {to}.
struct Notation {
  std::string_view begin;
  std::string_view openGroup;
  std::string_view closeGroup;
  std::string_view node;
  std::string_view chainedEdge;
  std::string_view brokenEdge;
  std::string_view end;
  void (*escape)(std::string& out, char mark);
};

// Mermaid reads HTML, Markdown, directives, icons and formulas in a label, but no entity codes.
constexpr Notation kMermaid{
    "flowchart LR",
    "subgraph {id}[\"{label}\"]",
    "end",
    "{id}[\"{label}\"]",
    "{id} ==> {to}",
    "{id} -. \"{label}\" .-> {to}",
    "",
    [](std::string& out, char mark) {
      const bool isPlain = contains(",/'", std::string_view(&mark, 1)) ||
                           (contains(".()-", std::string_view(&mark, 1)) && !out.empty() &&
                            (mark != '.' || out.back() > '9'));
      out += isPlain ? std::string(1, mark) : concat({"#", std::to_string(int{mark}), ";"});
    }};

constexpr Notation kDot{"digraph joblens {\n  rankdir=LR;\n  node [shape=box, style=rounded];",
                        "subgraph cluster_{id} { label=\"{label}\";",
                        "}",
                        "{id} [label=\"{label}\"];",
                        "{id} -> {to} [style=bold];",
                        "{id} -> {to} [style=dashed, label=\"{label}\"];",
                        "}\n",
                        [](std::string& out, char mark) {
                          if (mark == '"' || mark == '\\') out += '\\';
                          out += mark;
                          if (mark == '&') out += "amp;";
                        }};

class Diagram {
 public:
  Diagram(const Notation& notation, const Catalogue& catalogue)
      : notation_(notation), catalogue_(catalogue), text_(concat({notation.begin, "\n"})) {}

  std::string draw(const Rendering& rendering) {
    jobs(rendering, "", nullptr);
    return concat({text_, notation_.end});
  }

  std::string draw(const ComparedRendering& compared) {
    const auto& [comparison, before, after] = compared;
    line(notation_.node, "verdict", catalogue_.render(verdictOf(comparison)));
    if (comparison.versions) remarkOnOld(*comparison.versions, comparison.restore);
    jobs(before, "old_", "output.old-job");
    if (comparison.versions) remarkOnNew(*comparison.versions);
    jobs(after, "new_", "output.new-job");
    return concat({text_, notation_.end});
  }

 private:
  void remarkOnOld(const Versions& versions, const Restore& restore) {
    for (size_t index = 0; index < versions.before.size(); ++index) {
      const chaining::NodeId old(index);
      std::string& label = labels_[&versions.before.graph[old]] = versions.nameOf(old);
      if (const Fate fate = restore.handovers[index].fate; fate != Fate::None) {
        label = remarked(label, wordFor(fate));
      } else if (!versions.newOf(old)) {
        label = remarked(label, Message("output.change.removed"));
      }
    }
  }

  void remarkOnNew(const Versions& versions) {
    labels_.clear();
    for (size_t index = 0; index < versions.after.size(); ++index) {
      const chaining::NodeId now(index);
      const chaining::NodeId old = versions.oldOf(now);
      if (old && !versions.idChanged(old)) continue;
      const chaining::StreamNode& node = versions.after.graph[now];
      labels_[&node] = remarked(
          node.name, old ? Message("output.change.id-changed") : Message("output.change.added"));
    }
  }

  std::string labelOf(const chaining::StreamNode& node) const {
    const auto label = labels_.find(&node);
    return label != labels_.end() ? label->second : node.name;
  }

  std::string remarked(std::string_view name, const Message& remark) const {
    return catalogue_.render(Message("output.remarked", {{"name", name}, {"remark", remark}}));
  }

  void jobs(const Rendering& rendering, std::string_view side, const char* sideTitle) {
    const bool hasSeveral = rendering.jobs.size() > 1;
    for (const size_t index : rendering.jobs) {
      const flink::Job& job = rendering.analysis.findings.jobs[index];
      const bool isFramed = hasSeveral || !job.certain || sideTitle != nullptr;
      prefix_ = hasSeveral ? concat({side, "job", std::to_string(index + 1), "_"}) : side;
      std::string title = job.entry;
      if (sideTitle != nullptr) title = catalogue_.render(Message(sideTitle, {{"job", title}}));
      if (!job.certain)
        title = catalogue_.render(Message("output.uncertain-job", {{"job", title}}));
      if (isFramed) open(id("job", index), title);
      for (size_t vertex = 0; vertex < job.jobGraph.vertices.size(); ++vertex) {
        // A savepoint does not tell which operators shared a chain.
        if (rendering.analysis.input == formats::InputKind::Savepoint) {
          operators(job, job.jobGraph.vertices[vertex]);
        } else {
          chain(job, vertex);
        }
      }
      if (isFramed) close();
      for (size_t edge = 0; edge < job.streamGraph.edges.size(); ++edge) connect(job, edge);
    }
  }

  std::string id(std::string_view kind, size_t index) const {
    return concat({prefix_, kind, std::to_string(index + 1)});
  }

  void chain(const flink::Job& job, size_t index) {
    const chaining::Vertex& vertex = job.jobGraph.vertices[index];
    Message title = vertex.parallelism < 0
                        ? Message("output.parallelism-open")
                        : Message("output.parallelism", {{"value", vertex.parallelism}});
    if (vertex.slotGroup != "default")
      title = Message("output.in-group", {{"chain", title}, {"group", vertex.slotGroup}});
    open(id("chain", index), catalogue_.render(title));
    operators(job, vertex);
    close();
  }

  void operators(const flink::Job& job, const chaining::Vertex& vertex) {
    for (const chaining::NodeId node : vertex.operators)
      line(notation_.node, id("op", node.index), labelOf(job.streamGraph[node]));
  }

  void connect(const flink::Job& job, size_t index) {
    const chaining::StreamEdge& edge = job.streamGraph.edges[index];
    line(job.jobGraph.edges[index].chained ? notation_.chainedEdge : notation_.brokenEdge,
         id("op", edge.from.index), nameOf(edge.partitioner.value), id("op", edge.to.index));
  }

  void open(std::string_view group, std::string_view label) {
    line(notation_.openGroup, group, label);
    ++depth_;
  }

  void close() {
    --depth_;
    line(notation_.closeGroup, "", "");
  }

  void line(std::string_view form, std::string_view name, std::string_view label,
            std::string_view to = {}) {
    text_.append(2 * depth_, ' ');
    while (!form.empty()) {
      const std::string_view hole = form.substr(0, form[0] == '{' ? form.find('}') + 1 : 0);
      if (!isOneOf(hole, {"{id}", "{label}", "{to}"})) {
        text_ += form[0];
        form.remove_prefix(1);
        continue;
      }
      // Mermaid rejects an empty label.
      if (hole == "{label}") text_ += escapeText(label.empty() ? " " : label, notation_.escape);
      if (hole != "{label}") text_ += hole == "{id}" ? name : to;
      form.remove_prefix(hole.size());
    }
    text_ += '\n';
  }

  const Notation& notation_;
  const Catalogue& catalogue_;
  std::string text_;
  std::string prefix_;
  size_t depth_ = 1;
  // What a comparison says of the operators of the side being drawn.
  std::map<const chaining::StreamNode*, std::string> labels_;
};

}  // namespace

std::string renderMermaid(const Rendering& rendering) {
  return Diagram(kMermaid, rendering.catalogue).draw(rendering);
}

std::string renderMermaid(const ComparedRendering& compared) {
  return Diagram(kMermaid, compared.after.catalogue).draw(compared);
}

std::string renderDot(const Rendering& rendering) {
  return Diagram(kDot, rendering.catalogue).draw(rendering);
}

std::string renderDot(const ComparedRendering& compared) {
  return Diagram(kDot, compared.after.catalogue).draw(compared);
}

}  // namespace joblens::analysis
