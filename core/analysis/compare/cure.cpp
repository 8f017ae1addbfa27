#include "analysis/compare/cure.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "base/text.h"

namespace joblens::analysis {
namespace {

using chaining::NodeId;
using chaining::StreamNode;

constexpr std::string_view kSinkHashes =
    ", org.apache.flink.streaming.api.datastream.CustomSinkOperatorUidHashes.builder()";

// State that has an operator in the new version, and does not reach it.
bool isStranded(const Versions& versions, const Restore& restore, NodeId old) {
  const Handover& handover = restore.handovers[old.index];
  const NodeId now = versions.newOf(old);
  return now && handover.state != chaining::State::No && versions.before.showsId(old) &&
         (versions.after.showsId(now) || versions.hasRandomId(old)) && handover.taker != now;
}

// The setter of CustomSinkOperatorUidHashes for a part of a Sink V2, if it has one.
std::string_view sinkSetter(const StreamNode& node) {
  if (node.name.ends_with(": Writer")) return "setWriterUidHash";
  if (node.name.ends_with(": Committer")) return "setCommitterUidHash";
  return node.name.ends_with(": Global Committer") ? "setGlobalCommitterUidHash" : "";
}

std::string uidFor(const StreamNode& node, uint32_t line) {
  std::string uid;
  for (const char letter : toLower(node.name)) {
    if (std::isalnum(static_cast<unsigned char>(letter)) != 0) {
      uid += letter;
    } else if (!uid.empty() && uid.back() != '-') {
      uid += '-';
    }
  }
  return concat({uid, uid.ends_with('-') ? "" : "-", std::to_string(line)});
}

class CureBuilder {
 public:
  CureBuilder(Cache& cache, const Versions& versions)
      : cache_(cache), versions_(versions), sources_(versions.after.analysis.request.sources) {}

  std::optional<Fix> run(const Restore& restore) {
    moveUsurpers(restore);
    // New uids move the IDs below them, so what is stranded has to be found anew.
    const std::optional<Restore> moved = fix_.edits.empty() ? restore : tryEdits();
    if (!moved) return std::nullopt;
    addHashes(*moved);
    const std::optional<Restore> cured = targets_.empty() ? std::nullopt : tryEdits();
    if (!cured || !isBetter(*cured, restore)) return std::nullopt;
    fix_.title = Message("compare.cure");
    fix_.effects.push_back({Message("compare.cure.later"), {}});
    return std::move(fix_);
  }

 private:
  bool isSinkV2(const StreamNode& node) const {
    return node.location && sources_.text(node.location).starts_with("sinkTo");
  }

  bool takesHash(const StreamNode& node) const {
    return isSinkV2(node) ? !sinkSetter(node).empty() && !node.uidHash : node.configurable;
  }

  // A hash does not help while another operator generates the same ID and asks for no other.
  void moveUsurpers(const Restore& restore) {
    for (size_t index = 0; index < restore.handovers.size(); ++index) {
      const NodeId taker = restore.handovers[index].taker;
      if (!taker || !isStranded(versions_, restore, NodeId(index))) continue;
      const StreamNode& node = versions_.after.graph[taker];
      const NodeId ownEntry = versions_.oldOf(taker);
      if (ownEntry && isStranded(versions_, restore, ownEntry)) continue;
      if (node.uid || !(node.configurable || isSinkV2(node))) continue;
      const std::string uid = uidFor(node, sources_.line(node.location));
      if (insert(node.location, node.location.end, concat({".uid(\"", uid, "\")"}))) {
        fix_.effects.push_back(
            {Message("compare.cure.uid", {{"name", node.name}, {"uid", uid}}), node.location});
      }
    }
  }

  void addHashes(const Restore& restore) {
    std::map<Location, std::string> sinks;
    for (size_t index = 0; index < restore.handovers.size(); ++index) {
      const NodeId old(index);
      if (!isStranded(versions_, restore, old)) continue;
      const StreamNode& node = versions_.after.graph[versions_.newOf(old)];
      if (!takesHash(node)) continue;
      const std::string& id = versions_.before.id(old);
      if (isSinkV2(node)) {
        sinks[node.location] += concat({".", sinkSetter(node), "(\"", id, "\")"});
      } else if (insert(node.location, node.location.end, concat({".setUidHash(\"", id, "\")"}))) {
        if (node.uidHash && node.uidHash->removal)
          fix_.edits.push_back({node.uidHash->removal, ""});
      }
      targets_.push_back(old);
      fix_.effects.push_back(
          {Message("compare.cure.hash", {{"name", node.name}, {"id", id}}), node.location});
    }
    for (const auto& [call, setters] : sinks) {
      insert(call, call.end - 1, concat({kSinkHashes, setters, ".build()"}));
    }
  }

  // Once for each place: where a loop makes several operators from one call, the check fails.
  bool insert(Location call, uint32_t offset, std::string text) {
    const Location place{call.file, offset, offset};
    if (!places_.insert(place).second) return false;
    fix_.edits.push_back({place, std::move(text)});
    return true;
  }

  // The edits add no operator, so the pairing still holds.
  std::optional<Restore> tryEdits() const {
    const size_t job = versions_.after.index;
    const Analysis edited = runEdited(cache_, versions_.after.analysis, job, fix_.edits);
    if (edited.findings.jobs.size() <= job ||
        (edited.partial && !versions_.after.analysis.partial)) {
      return std::nullopt;
    }
    const Version after(edited, job);
    const bool broken = after.job.failure && !versions_.after.job.failure;
    if (broken || after.size() != versions_.after.size()) return std::nullopt;
    return restoreSavepoint({versions_.before, after, versions_.pairing});
  }

  bool isBetter(const Restore& cured, const Restore& original) const {
    const auto isRestored = [&](NodeId old) {
      return cured.handovers[old.index].fate == Fate::Restored;
    };
    for (size_t index = 0; index < original.handovers.size(); ++index) {
      if (original.handovers[index].fate == Fate::Restored && !isRestored(NodeId(index)))
        return false;
    }
    return std::ranges::all_of(targets_, isRestored) &&
           cured.refusals.size() <= original.refusals.size();
  }

  Cache& cache_;
  const Versions& versions_;
  const Sources& sources_;
  Fix fix_;
  std::set<Location> places_;
  std::vector<NodeId> targets_;
};

}  // namespace

std::optional<Fix> findCure(Cache& cache, const Versions& versions, const Restore& restore) {
  if (versions.after.analysis.input != formats::InputKind::Java) return std::nullopt;
  return CureBuilder(cache, versions).run(restore);
}

}  // namespace joblens::analysis
