#include <algorithm>
#include <cctype>
#include <map>
#include <unordered_map>

#include "analysis/compare/versions.h"
#include "base/text.h"

namespace joblens::analysis {
namespace {

using chaining::EdgeId;
using chaining::NodeId;

// A digest of something that an operator could be recognised by. 0 stands for nothing.
using Mark = uint64_t;

Mark mix(Mark left, Mark right) {
  if (left == 0 || right == 0) return 0;
  const Mark mixed = ((left * 0x9e3779b97f4a7c15ULL) ^ right) * 0xbf58476d1ce4e5b9ULL;
  return (mixed ^ (mixed >> 31)) | 1;
}

// FNV-1a, without white space, so that reformatting changes nothing.
Mark markOf(std::string_view text) {
  Mark mark = 0xcbf29ce484222325ULL;
  for (const char byte : text) {
    const auto code = static_cast<unsigned char>(byte);
    if (std::isspace(code) == 0) mark = (mark ^ code) * 0x100000001b3ULL;
  }
  return mark | 1;
}

struct Marks {
  Mark id = 0;
  Mark uid = 0;
  Mark name = 0;
  // The text of the call that made the operator, and the method that it names.
  Mark call = 0;
  Mark method = 0;
  // The names and calls of everything upstream, and of the direct consumers.
  Mark ancestry = 1;
  Mark consumers = 1;

  Mark own() const { return call == 0 ? name : mix(name, call); }
};

void markAncestry(const Version& version, std::vector<Marks>& marks) {
  std::vector<size_t> waiting(version.size());
  std::vector<NodeId> ready;
  for (size_t index = 0; index < version.size(); ++index) {
    waiting[index] = version.graph.nodes[index].inputs.size();
    if (waiting[index] == 0) ready.emplace_back(index);
  }
  while (!ready.empty()) {
    const NodeId node = ready.back();
    ready.pop_back();
    Marks& producer = marks[node.index];
    for (const EdgeId edge : version.graph[node].outputs) {
      const NodeId to = version.graph[edge].to;
      // Sums, so that the order of creation plays no part. Even terms keep them from being 0.
      marks[to.index].ancestry += mix(producer.own(), producer.ancestry) << 1;
      producer.consumers += marks[to.index].own() << 1;
      if (--waiting[to.index] == 0) ready.push_back(to);
    }
  }
}

std::vector<Marks> marksOf(const Version& version) {
  std::vector<Marks> marks(version.size());
  // A loop makes many operators from one call.
  std::map<Span, Mark> calls;
  for (size_t index = 0; index < version.size(); ++index) {
    const chaining::StreamNode& node = version.graph.nodes[index];
    Marks& mark = marks[index];
    mark.id = version.showsId(NodeId(index)) ? markOf(version.id(NodeId(index))) : 0;
    mark.uid = node.uid ? markOf(node.uid->value) : 0;
    mark.name = markOf(node.name);
    if (version.analysis.input != formats::InputKind::Java || !node.span) continue;
    const std::string_view text = version.analysis.request.sources.text(node.span);
    const auto [call, isNew] = calls.try_emplace(node.span);
    if (isNew) call->second = markOf(text);
    // One sinkTo makes several operators, whose names end in the part that each plays.
    const Mark part = markOf(text.starts_with("sinkTo") ? afterLast(node.name, ":") : "");
    mark.call = mix(call->second, part);
    mark.method = mix(markOf(text.substr(0, text.find('('))), part);
  }
  markAncestry(version, marks);
  return marks;
}

using Evidence = Mark (*)(const Marks&);

// Strongest first. IDs only break ties, since they are what is being checked.
constexpr Evidence kSameCode[] = {
    [](const Marks& of) { return of.uid; },
    [](const Marks& of) { return mix(mix(of.own(), of.ancestry), mix(of.consumers, of.id)); },
    [](const Marks& of) { return mix(mix(of.own(), of.ancestry), of.consumers); },
    [](const Marks& of) { return mix(mix(of.own(), of.ancestry), of.id); },
    [](const Marks& of) { return mix(of.own(), of.ancestry); },
    [](const Marks& of) { return mix(mix(of.own(), of.consumers), of.id); },
    [](const Marks& of) { return mix(of.own(), of.consumers); },
    [](const Marks& of) { return mix(of.own(), of.id); },
    [](const Marks& of) { return of.own(); },
    [](const Marks& of) { return mix(of.call, of.ancestry); },
    [](const Marks& of) { return mix(of.call, of.id); },
    [](const Marks& of) { return of.call; },
};

constexpr Evidence kEditedCode[] = {
    [](const Marks& of) { return mix(of.name, of.id); },
    [](const Marks& of) { return of.name; },
    [](const Marks& of) { return mix(of.method, of.id); },
};

void pairUp(Pairing& pairing, NodeId old, NodeId now) {
  pairing.newOf[old.index] = now;
  pairing.oldOf[now.index] = old;
}

// Operators that the evidence cannot tell apart are paired in order of creation.
void pairBy(Evidence evidence, const std::vector<Marks>& before, const std::vector<Marks>& after,
            Pairing& pairing) {
  std::unordered_map<Mark, std::vector<NodeId>> candidates;
  for (size_t index = after.size(); index-- > 0;) {
    if (!pairing.oldOf[index]) candidates[evidence(after[index])].emplace_back(index);
  }
  candidates.erase(0);
  for (size_t index = 0; index < before.size(); ++index) {
    const auto found = candidates.find(evidence(before[index]));
    if (pairing.newOf[index] || found == candidates.end() || found->second.empty()) continue;
    pairUp(pairing, NodeId(index), found->second.back());
    found->second.pop_back();
  }
}

// setUidHash says outright which old operator is meant.
void pairByUidHash(const Version& before, const Version& after, Pairing& pairing) {
  std::unordered_map<std::string_view, NodeId> byId;
  for (size_t index = 0; index < before.size(); ++index)
    byId.emplace(before.id(NodeId(index)), index);
  for (size_t index = 0; index < after.size(); ++index) {
    const auto& hash = after.graph.nodes[index].uidHash;
    const auto old = hash ? byId.find(toLower(hash->value)) : byId.end();
    if (old != byId.end() && !pairing.newOf[old->second.index] && !pairing.oldOf[index]) {
      pairUp(pairing, old->second, NodeId(index));
    }
  }
}

}  // namespace

Pairing pairOperators(const Version& before, const Version& after) {
  Pairing pairing{std::vector<NodeId>(before.size()), std::vector<NodeId>(after.size())};
  const std::vector<Marks> oldMarks = marksOf(before);
  const std::vector<Marks> newMarks = marksOf(after);
  for (const Evidence evidence : kSameCode) pairBy(evidence, oldMarks, newMarks, pairing);
  // Only now, so that a hash on the wrong operator is found out.
  pairByUidHash(before, after, pairing);
  for (const Evidence evidence : kEditedCode) pairBy(evidence, oldMarks, newMarks, pairing);
  return pairing;
}

}  // namespace joblens::analysis
