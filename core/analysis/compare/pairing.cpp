#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "analysis/compare/versions.h"
#include "base/text.h"
#include "types/state/operator_state.h"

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

// What an operator can be recognised by.
enum Clue : uint8_t {
  kName,
  // The text of the call that made it, and the method that this names.
  kCall,
  kMethod,
  // The text that leads up to the call, such as keyBy and window.
  kLead,
  // The names and calls of everything upstream, and of the direct consumers.
  kAncestry,
  kConsumers,
  kId,
  kUid,
  // Only that it has a uid which both versions use.
  kSharedUid,
  // The names of its states.
  kStates,
  kClueCount
};

using Marks = std::array<Mark, kClueCount>;

Mark codeOf(const Marks& marks) {
  return marks[kCall] == 0 ? marks[kName] : mix(marks[kName], marks[kCall]);
}

// From the start of the statement, or from the call before it in the same chain of calls.
std::string_view leadOf(const Version& version, const chaining::StreamNode& node) {
  constexpr uint32_t kLongestLead = 400;
  Location lead{node.location.file,
                node.location.begin - std::min(node.location.begin, kLongestLead),
                node.location.begin};
  for (const EdgeId edge : node.inputs) {
    const Location producer = version.graph[version.graph[edge].from].location;
    if (producer.file == lead.file && producer.end <= lead.end)
      lead.begin = std::max(lead.begin, producer.end);
  }
  return afterLast(version.analysis.request.sources.text(lead), ";");
}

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
      marks[to.index][kAncestry] += mix(codeOf(producer), producer[kAncestry]) << 1;
      producer[kConsumers] += codeOf(marks[to.index]) << 1;
      if (--waiting[to.index] == 0) ready.push_back(to);
    }
  }
}

Mark markOfStates(const chaining::StreamNode& node) {
  Mark sum = 0;
  if (!node.states) return sum;
  for (const types::NamedState& state : node.states->states) sum += markOf(state.name.value_or(""));
  return sum;
}

std::vector<Marks> marksOf(const Version& version, bool withCode) {
  std::vector<Marks> marks(version.size());
  // A loop makes many operators from one call.
  std::map<Location, Mark> calls;
  for (size_t index = 0; index < version.size(); ++index) {
    const chaining::StreamNode& node = version.graph.nodes[index];
    Marks& mark = marks[index];
    mark[kId] = version.showsId(NodeId(index)) ? markOf(version.id(NodeId(index))) : 0;
    mark[kUid] = node.uid ? markOf(node.uid->value) : 0;
    mark[kName] = markOf(node.name);
    mark[kStates] = markOfStates(node);
    mark[kAncestry] = mark[kConsumers] = 1;
    if (!withCode || !node.location) continue;
    // One sinkTo makes several operators, whose names end in the part that each plays.
    const Mark part = markOf(node.method == "sinkTo" ? afterLast(node.name, ":") : "");
    mark[kMethod] = mix(markOf(node.method), part);
    const std::string_view text = version.analysis.request.sources.text(node.location);
    if (text.empty()) continue;
    const auto [call, isNew] = calls.try_emplace(node.location);
    if (isNew) call->second = markOf(text);
    mark[kCall] = mix(call->second, part);
    mark[kLead] = markOf(leadOf(version, node));
  }
  markAncestry(version, marks);
  return marks;
}

void markSharedUids(std::vector<Marks>& own, const std::vector<Marks>& other) {
  std::unordered_set<Mark> uids;
  for (const Marks& marks : other) uids.insert(marks[kUid]);
  for (Marks& marks : own)
    marks[kSharedUid] = marks[kUid] != 0 && uids.contains(marks[kUid]) ? 1 : 0;
}

// A set of clues that must all agree.
using Evidence = unsigned;

template <typename... Clues>
constexpr Evidence allOf(Clues... clues) {
  return ((1U << clues) | ...);
}

Mark markFor(Evidence evidence, const Marks& marks) {
  Mark mark = 1;
  for (size_t clue = 0; clue < kClueCount; ++clue) {
    if ((evidence >> clue & 1U) != 0) mark = mix(mark, marks[clue]);
  }
  return mark;
}

// Strongest first.
constexpr Evidence kSameCode[] = {
    allOf(kUid, kName, kCall, kLead, kAncestry),
    // Unchanged operators that have traded uids.
    allOf(kSharedUid, kName, kCall, kLead, kAncestry),
    allOf(kUid),
    allOf(kName, kCall, kLead, kAncestry, kConsumers),
    allOf(kName, kCall, kLead, kAncestry),
    allOf(kName, kCall, kAncestry, kConsumers),
    allOf(kName, kCall, kLead, kConsumers),
    allOf(kName, kCall, kLead),
    allOf(kName, kCall, kAncestry),
    allOf(kName, kCall, kConsumers),
    allOf(kName, kCall),
    allOf(kCall, kLead),
    allOf(kCall),
};

// These also serve where there is no code, as in a plan or a description.
constexpr Evidence kEditedCode[] = {
    allOf(kName, kLead, kAncestry),
    allOf(kName, kAncestry, kConsumers),
    allOf(kName, kAncestry),
    allOf(kName),
    allOf(kMethod, kId),
};

// A plan shows descriptions, which need not be the names that the code gives, as for a window.
constexpr Evidence kSamePlace[] = {allOf(kId), allOf(kAncestry)};

// A savepoint has no code and no graph, and names only since Flink 2.0.
constexpr Evidence kSameEntry[] = {allOf(kStates, kId), allOf(kName, kId), allOf(kStates, kName),
                                   allOf(kStates),      allOf(kId),        allOf(kName)};

void pairUp(Pairing& pairing, NodeId old, NodeId now) {
  pairing.newOf[old.index] = now;
  pairing.oldOf[now.index] = old;
}

// Operators that the evidence cannot tell apart are paired in order of creation.
void pairBy(Evidence evidence, const std::vector<Marks>& before, const std::vector<Marks>& after,
            Pairing& pairing) {
  std::unordered_map<Mark, std::vector<NodeId>> candidates;
  for (size_t index = after.size(); index-- > 0;) {
    if (!pairing.oldOf[index]) candidates[markFor(evidence, after[index])].emplace_back(index);
  }
  candidates.erase(0);
  for (size_t index = 0; index < before.size(); ++index) {
    const auto found = candidates.find(markFor(evidence, before[index]));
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
  const bool withCode = before.analysis.input == formats::InputKind::Java &&
                        after.analysis.input == formats::InputKind::Java;
  std::vector<Marks> oldMarks = marksOf(before, withCode);
  std::vector<Marks> newMarks = marksOf(after, withCode);
  markSharedUids(oldMarks, newMarks);
  markSharedUids(newMarks, oldMarks);
  const auto weigh = [&](Evidence evidence) {
    // IDs only break ties, since they are what is being checked.
    pairBy(evidence | allOf(kId), oldMarks, newMarks, pairing);
    pairBy(evidence, oldMarks, newMarks, pairing);
  };
  std::ranges::for_each(kSameCode, weigh);
  // Only now, so that a hash on the wrong operator is found out.
  pairByUidHash(before, after, pairing);
  if (before.isSavepoint()) {
    for (const Evidence evidence : kSameEntry) pairBy(evidence, oldMarks, newMarks, pairing);
    return pairing;
  }
  std::ranges::for_each(kEditedCode, weigh);
  if (before.isPlan()) std::ranges::for_each(kSamePlace, weigh);
  return pairing;
}

}  // namespace joblens::analysis
