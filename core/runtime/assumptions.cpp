#include "runtime/assumptions.h"

#include <unordered_set>

namespace joblens {

const std::string* Assumptions::answer(std::string_view id) const {
  const auto found = answers_.find(id);
  return found == answers_.end() ? nullptr : &found->second;
}

Basis Assumptions::add(Assumption assumption) {
  const auto [known, isNew] = byId_.try_emplace(assumption.id);
  if (!isNew) return known->second;
  if (const QuestionForms* forms = questions.formsOf(assumption.id)) assumption.forms = *forms;
  if (const std::string* given = assumption.overridable ? answer(assumption.id) : nullptr) {
    assumption.assumed = *given;
    assumption.overridden = true;
  } else {
    known->second = Basis(sets_.size());
    sets_.push_back({static_cast<uint32_t>(all_.size())});
  }
  all_.push_back(std::move(assumption));
  return known->second;
}

Basis Assumptions::merge(Basis left, Basis right) {
  if (!left || left == right) return right;
  if (!right) return left;
  if (left > right) std::swap(left, right);
  // A loop merges the same basis again and again, which must not grow the table.
  if (sets_[right.index].left == left || sets_[right.index].right == left) return right;
  const auto [known, isNew] =
      unions_.try_emplace(uint64_t{left.index} << 32 | right.index, sets_.size());
  if (isNew) sets_.push_back({Basis::kNone, left, right});
  return known->second;
}

void Assumptions::rely(Basis basis) {
  if (!basis || sets_[basis.index].relied) return;
  certain_ = false;
  for (std::vector<Basis> pending{basis}; !pending.empty();) {
    Set& set = sets_[pending.back().index];
    pending.pop_back();
    if (set.relied) continue;
    set.relied = true;
    if (set.left) {
      pending.insert(pending.end(), {set.left, set.right});
    } else {
      all_[set.assumption].matters = true;
    }
  }
}

std::vector<std::string> Assumptions::ids(Basis basis) const {
  std::vector<std::string> found;
  std::unordered_set<Basis> seen;
  for (std::vector<Basis> pending{basis}; !pending.empty();) {
    const Basis next = pending.back();
    pending.pop_back();
    if (!next || !seen.insert(next).second) continue;
    const Set& set = sets_[next.index];
    if (set.left) {
      pending.insert(pending.end(), {set.right, set.left});
    } else {
      found.push_back(all_[set.assumption].id);
    }
  }
  return found;
}

}  // namespace joblens
