#include "exec/control/near_misses.h"

#include <algorithm>

#include "exec/control/frames.h"
#include "exec/control/paths.h"
#include "exec/conversions.h"

namespace joblens::exec {
namespace {

struct NearMisses {
  Machine& machine;
  const Frame& frame;
  jvm::Runtime& runtime = machine.runtime;

  template <typename Test>
  void mightThrowIf(std::string_view exception, Basis basis, Test isPossible) const {
    if (!basis) return;
    const ClassId type = machine.classes.require(exception);
    if (isCaught(machine, type) && isPossible()) mightThrow(machine, type, basis);
  }

  void dereference(ir::Operand reference) const {
    const Basis basis = frame[reference].basis;
    mightThrowIf("java.lang.NullPointerException", basis,
                 [&] { return runtime.hasNullRival(basis); });
  }

  void index(ir::Operand array, ir::Operand position) const {
    dereference(array);
    Basis basis = machine.merge(frame[array].basis, frame[position].basis);
    if (frame[array].isObject())
      basis = machine.merge(basis, machine.heap[frame[array].object()].basis);
    mightThrowIf("java.lang.ArrayIndexOutOfBoundsException", basis, [] { return true; });
  }

  void operator()(const ir::GetField& get) const { dereference(get.object); }
  void operator()(const ir::PutField& put) const { dereference(put.object); }
  void operator()(const ir::Invoke& invoke) const { dereference(invoke.call->receiver); }
  void operator()(const ir::GetElement& get) const { index(get.array, get.index); }
  void operator()(const ir::PutElement& put) const { index(put.array, put.index); }

  void operator()(const ir::Binary& binary) const {
    if (binary.operation != ir::BinaryOperator::Divide &&
        binary.operation != ir::BinaryOperator::Remainder)
      return;
    mightThrowIf("java.lang.ArithmeticException", frame[binary.right].basis,
                 [&] { return !frame[binary.left].isReal() && !frame[binary.right].isReal(); });
  }

  void operator()(const ir::Convert& convert) const {
    if (convert.type.is(Type::Form::Primitive) && convert.type.dimensions == 0)
      dereference(convert.value);
    if (convert.castTo.empty()) return;
    const Value value = frame[convert.value];
    const auto fails = [&](Value each) {
      return each.isObject() && !lacksTarget(machine, each) &&
             !isOfType(machine, each, convert.castTo[0]);
    };
    mightThrowIf("java.lang.ClassCastException", value.basis, [&] {
      return fails(value) || runtime.hasUnseenRival(value.basis) ||
             std::ranges::any_of(runtime.rivalsOf(value), fails);
    });
  }

  void operator()(const ir::Throw& raise) const {
    const Value exception = frame[raise.exception];
    if (runtime.hasUnseenRival(exception.basis)) mightThrow(machine, {}, exception.basis);
    for (const Value rival : runtime.rivalsOf(exception)) {
      const ClassId type = machine.heap.classOf(rival);
      if (type != machine.heap.classOf(exception)) mightThrow(machine, type, exception.basis);
    }
  }

  void operator()(const auto& /*other*/) const {}
};

}  // namespace

void noteNearMisses(Machine& machine, const Frame& frame) {
  std::visit(NearMisses{machine, frame}, frame.instruction().operation);
}

}  // namespace joblens::exec
