// The part of the heap that notes changes and undoes them.

#include "runtime/heap.h"

namespace joblens::jvm {
namespace {

// Models hold pointers to native state, so that stays where it is.
void swapStates(Object& live, Object& other) {
  std::swap(live, other);
  if (live.native && other.native && live.native->trySwap(*other.native))
    std::swap(live.native, other.native);
}

}  // namespace

Object& Heap::change(ObjectId id) {
  ++changeCount_;
  Cell& cell = cells_[id.index];
  if (!journals_.empty() && cell.mark.journal != journals_.back().number) {
    Journal& journal = journals_.back();
    journal.marks.push_back(cell.mark);
    cell.mark = {journal.number, static_cast<uint32_t>(journal.before.size())};
    journal.before.push_back({id, cell.object.copy()});
    copied_ += cell.object.slots.size() + cell.object.elements.size();
  }
  return cell.object;
}

Object& Heap::changeWithNative(ObjectId id) {
  Object& object = change(id);
  const Mark& mark = cells_[id.index].mark;
  if (!journals_.empty() && mark.entry != Basis::kNone)
    journals_.back().before[mark.entry].differsInNative = true;
  return object;
}

Value Heap::keepForGood(Value object) {
  if (!object.isObject()) return object;
  Cell& cell = cells_[object.object().index];
  if (cell.mark.entry == Basis::kNone) cell.mark = {};
  cell.object.createdUnder = {};
  return object;
}

void Heap::openJournal() { journals_.push_back({++journalCount_}); }

Heap::Journal Heap::closeJournal() {
  Journal journal = std::move(journals_.back());
  journals_.pop_back();
  for (size_t i = 0; i < journal.before.size(); ++i)
    cells_[journal.before[i].id.index].mark = journal.marks[i];
  return journal;
}

std::vector<Variant> Heap::undoJournal() {
  Journal journal = closeJournal();
  for (Variant& variant : journal.before)
    swapStates(cells_[variant.id.index].object, variant.object);
  return std::move(journal.before);
}

std::vector<Variant> Heap::keepJournal() {
  std::vector<Variant> variants = undoJournal();
  // Doing the changes again lets an enclosing journal note them.
  for (Variant& variant : variants) {
    swapStates(variant.differsInNative ? changeWithNative(variant.id) : change(variant.id),
               variant.object);
  }
  return variants;
}

}  // namespace joblens::jvm
