#include "runtime/assumptions.h"

#include <unordered_set>

namespace joblens {

const std::string* Assumptions::answer(std::string_view id) const {
  const auto found = answers_.find(id);
  return found == answers_.end() ? nullptr : &found->second;
}

Basis Assumptions::add(Assumption assumption) {
  ++timesMet_;
  const auto [known, isNew] = byId_.try_emplace(assumption.id, entries_.size());
  Entry& entry = isNew ? entries_.emplace_back() : entries_[known->second];
  if (entry.isListed) return entry.basis;
  if (const QuestionForms* forms = questions.formsOf(assumption.id)) assumption.forms = *forms;
  if (const std::string* given = assumption.overridable ? answer(assumption.id) : nullptr) {
    assumption.assumed = *given;
    assumption.overridden = true;
  } else if (isNew) {
    entry.basis = Basis(sets_.size());
    sets_.push_back({.entry = known->second, .plain = entry.basis});
  }
  entry.isListed = !(isRehearsing || areQuiet || assumption.isQuiet) || assumption.overridden;
  entry.assumption = std::move(assumption);
  return entry.basis;
}

void Assumptions::takeAsUnknown(const std::string& id) {
  Assumption& assumption = entries_[byId_.at(id)].assumption;
  if (isRehearsing || assumption.overridden || assumption.assumed != kAbsent) return;
  assumption.assumed.clear();
  assumption.message = Message("assume.required", {{"name", id.substr(id.find(':') + 1)}});
}

Basis Assumptions::merge(Basis left, Basis right) {
  if (!left || left == right) return right;
  if (!right) return left;
  if (left > right) std::swap(left, right);
  // A loop merges the same basis again and again, which must not grow the table.
  const Set& later = sets_[right.index];
  if (later.left == left || later.right == left || later.plain == left) return right;
  const uint64_t key = uint64_t{left.index} << 32 | right.index;
  if (const auto known = unions_.find(key); known != unions_.end()) return known->second;

  const bool isPlain = !hasRivals(left) && !hasRivals(right);
  const Basis plain =
      isPlain ? Basis(sets_.size()) : merge(withoutRivals(left), withoutRivals(right));
  sets_.push_back({.left = left, .right = right, .plain = plain});
  return unions_[key] = Basis(sets_.size() - 1);
}

void Assumptions::rely(Basis basis, Reliance reliance) {
  basis = withoutRivals(basis);
  if (basis && isRehearsing) wouldRely = true;
  if (!basis || isRehearsing || sets_[basis.index].reliance >= reliance) return;
  certain_ = false;
  for (std::vector<Basis> pending{basis}; !pending.empty();) {
    Set& set = sets_[pending.back().index];
    pending.pop_back();
    if (set.reliance >= reliance) continue;
    set.reliance = reliance;
    if (set.left) {
      pending.insert(pending.end(), {set.left, set.right});
    } else {
      entries_[set.entry].assumption.matters = entries_[set.entry].isListed = true;
      entries_[set.entry].assumption.isOnlyForSerialization = reliance == Reliance::Serialization;
    }
  }
}

Basis Assumptions::withRival(Basis basis, Rival rival) {
  const auto [known, isNew] = rivals_.try_emplace(
      uint64_t{rival.object.index} * 4 + (rival.isContainer ? 1 : 0) + (rival.isNull ? 2 : 0),
      sets_.size());
  if (isNew) sets_.push_back({.rival = rival});
  return merge(basis, known->second);
}

std::vector<Rival> Assumptions::rivalsOf(Basis basis, size_t& steps) const {
  std::vector<Rival> found;
  std::unordered_set<Basis> seen;
  for (std::vector<Basis> pending{basis}; !pending.empty(); ++steps) {
    const Basis next = pending.back();
    pending.pop_back();
    if (!hasRivals(next) || !seen.insert(next).second) continue;
    const Set& set = sets_[next.index];
    if (set.left) {
      pending.insert(pending.end(), {set.right, set.left});
    } else {
      found.push_back(set.rival);
    }
  }
  return found;
}

std::vector<Assumption> Assumptions::all() const {
  std::vector<Assumption> listed;
  for (const Entry& entry : entries_) {
    if (entry.isListed) listed.push_back(entry.assumption);
  }
  return listed;
}

std::vector<std::string> Assumptions::ids(Basis basis) const {
  std::vector<std::string> found;
  std::unordered_set<Basis> seen;
  for (std::vector<Basis> pending{withoutRivals(basis)}; !pending.empty();) {
    const Basis next = pending.back();
    pending.pop_back();
    if (!next || !seen.insert(next).second) continue;
    const Set& set = sets_[next.index];
    if (set.left) {
      pending.insert(pending.end(), {set.right, set.left});
    } else {
      found.push_back(entries_[set.entry].assumption.id);
    }
  }
  return found;
}

}  // namespace joblens
