#include "runtime/rehearsal.h"

#include <algorithm>
#include <utility>

namespace joblens::jvm {
namespace {

// Compares an object with another state of it.
class VariantDoubt {
 public:
  VariantDoubt(Runtime& runtime, const Variant& other, Basis basis, size_t earlierObjects)
      : runtime_(runtime),
        heap_(runtime.heap),
        id_(other.id),
        own_(heap_[id_]),
        other_(other.object),
        basis_(basis),
        earlierObjects_(earlierObjects) {}

  void compareFields() {
    for (const Slot& slot : std::vector(own_.slots)) {
      if (other_.slot(slot.field) == nullptr)
        compareField(slot.field, defaultValue(runtime_.classes[slot.field].type));
    }
    for (const Slot& slot : other_.slots) compareField(slot.field, slot.value);
  }

  // Gives what the number or the order of the elements rests on.
  Basis compareElements() {
    if (own_.unsetElements > 0) heap_.fillArray(id_, other_.elements.size(), own_.location);
    const Value missing = other_.unsetElements > 0 ? heap_.unsetElement(id_) : Value();
    for (size_t i = 0; i < own_.elements.size(); ++i) {
      const Value doubted =
          weigh(own_.elements[i], i < other_.elements.size() ? other_.elements[i] : missing);
      if (doubted.basis != own_.elements[i].basis) heap_.change(id_).elements[i] = doubted;
    }
    Basis shape = own_.length() == other_.length() ? Basis() : basis_;
    for (size_t i = own_.elements.size(); i < other_.elements.size(); ++i)
      shape = runtime_.withRivalsFrom(shape, other_.elements[i]);
    return shape;
  }

  void doubtWhole(Basis basis) {
    isNews |= runtime_.isNews(own_.basis, basis, earlierObjects_);
    heap_.change(id_).basis = runtime_.assumptions.merge(own_.basis, basis);
  }

  bool isNews = false;

 private:
  Value weigh(Value own, Value other) {
    const Value doubted = runtime_.either(own, other, basis_);
    isNews |= runtime_.isNews(own.basis, doubted.basis, earlierObjects_);
    return doubted;
  }

  void compareField(FieldId field, Value other) {
    const Value own = heap_.get(id_, field);
    const Value doubted = weigh(own, other);
    if (doubted.basis == own.basis) return;
    const Slot* slot = own_.slot(field);
    heap_.set(id_, field, doubted, slot != nullptr ? slot->location : Location());
  }

  Runtime& runtime_;
  Heap& heap_;
  ObjectId id_;
  const Object& own_;
  const Object& other_;
  Basis basis_;
  size_t earlierObjects_;
};

}  // namespace

Rehearsal::Rehearsal(Runtime& runtime)
    : runtime_(runtime),
      control_(std::exchange(runtime.control, {})),
      jobGuard_(std::exchange(runtime.jobGuard, {})),
      firstModelChange_(runtime.modelChanges_.size()),
      wasRehearsing_(std::exchange(runtime.assumptions.isRehearsing, true)),
      wouldRely_(std::exchange(runtime.assumptions.wouldRely, false)) {
  if (!wasRehearsing_) runtime.rehearsalStart_ = runtime.rehearsedSteps_;
  runtime.heap.openJournal();
}

Rehearsal::~Rehearsal() {
  if (!hasEnded_) end();
}

Effects Rehearsal::end() {
  hasEnded_ = true;
  Effects effects{.objects = runtime_.heap.undoJournal(),
                  .touchesJob = std::exchange(runtime_.assumptions.wouldRely, wouldRely_)};
  for (auto& changes = runtime_.modelChanges_; changes.size() > firstModelChange_;
       changes.pop_back()) {
    changes.back().undo();
    effects.modelChanges.push_back(std::move(changes.back()));
  }
  runtime_.rehearsedSteps_ += runtime_.heap.takeCopiedCount() / 32;
  runtime_.assumptions.isRehearsing = wasRehearsing_;
  runtime_.control = control_;
  runtime_.jobGuard = jobGuard_;
  return effects;
}

bool doubt(Runtime& runtime, const Variant& other, Basis basis, size_t earlierObjects) {
  const Object& own = runtime.heap[other.id];
  VariantDoubt comparison(runtime, other, basis, earlierObjects);
  comparison.compareFields();
  Basis whole = comparison.compareElements();
  if (other.differsInNative || other.object.label != own.label)
    whole = runtime.assumptions.merge(whole, basis);
  if (other.object.basis != own.basis) {
    whole = runtime.withRivalsFrom(runtime.assumptions.merge(whole, basis),
                                   {.basis = other.object.basis});
  }
  if (other.object.isSketch && !own.isSketch) runtime.heap.change(other.id).isSketch = true;
  if (whole) comparison.doubtWhole(whole);
  return comparison.isNews;
}

bool doubt(Runtime& runtime, const Effects& effects, Basis basis) {
  if (effects.touchesJob) runtime.assumptions.rely(basis);
  for (const ModelChange& change : effects.modelChanges) {
    if (change.doubt) change.doubt(basis);
  }
  bool isNews = false;
  for (const Variant& variant : effects.objects)
    isNews |= doubt(runtime, variant, basis, effects.earlierObjects);
  return isNews;
}

}  // namespace joblens::jvm
