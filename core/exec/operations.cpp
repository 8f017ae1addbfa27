#include "exec/operations.h"

#include "exec/calls/dispatch.h"
#include "exec/calls/rival_arguments.h"
#include "exec/conversions.h"
#include "exec/iteration.h"
#include "exec/memory.h"
#include "exec/statics.h"
#include "runtime/arithmetic.h"

namespace joblens::exec {
namespace {

constexpr size_t kStepsPerObject = 4;

struct Performer {
  Machine& machine;
  Frame& frame;
  jvm::Runtime& runtime = machine.runtime;
  Location location = frame.location();

  std::vector<Value> valuesOf(std::span<const ir::Operand> operands) const {
    runtime.spend(operands.size() / 4, location);
    std::vector<Value> values;
    values.reserve(operands.size());
    for (const ir::Operand operand : operands) values.push_back(frame[operand]);
    return values;
  }

  Value operator()(const ir::Move& move) const { return frame[move.value]; }
  Value operator()(const ir::Unary& unary) const {
    return jvm::applyUnary(runtime, unary.operation, frame[unary.value]);
  }
  Value operator()(const ir::Binary& binary) const {
    return jvm::applyBinary(runtime, binary.operation, frame[binary.left], frame[binary.right],
                            location);
  }
  Value operator()(const ir::Concat& concat) const {
    const std::vector<Value> parts = valuesOf(concat.parts);
    for (const Value part : parts) callObjectMethodsOfRivals(machine, part, location);
    return jvm::concatenate(runtime, parts, location);
  }
  Value operator()(const ir::Convert& convert) const {
    const Value value = frame[convert.value];
    if (value.isNull() && !value.basis && convert.type.is(Type::Form::Primitive) &&
        convert.type.dimensions == 0)
      runtime.throwJava("java.lang.NullPointerException", "", location);
    return convert.castTo.empty() ? coerce(machine, value, convert.type, location)
                                  : cast(machine, value, convert.castTo, location);
  }
  Value operator()(const ir::InstanceOf& test) const {
    return testInstance(machine, frame[test.value], test.type, location);
  }
  Value operator()(const ir::ClassLiteral& literal) const {
    return machine.heap.classObject(literal.type);
  }

  Value operator()(const ir::GetField& get) const {
    return getField(machine, frame[get.object], get.member, location);
  }
  Value operator()(const ir::PutField& put) const {
    putField(machine, frame[put.object], put.member, frame[put.value], location);
    return {};
  }
  Value operator()(const ir::GetStatic& get) const {
    return getStatic(machine, get.member, location);
  }
  Value operator()(const ir::PutStatic& put) const {
    putStatic(machine, put.member.field, frame[put.value], location);
    return {};
  }
  Value operator()(const ir::GetElement& get) const {
    return getElement(machine, frame[get.array], frame[get.index], get.type, location);
  }
  Value operator()(const ir::PutElement& put) const {
    putElement(machine, frame[put.array], frame[put.index], frame[put.value], location);
    return {};
  }

  Value operator()(const ir::Allocate& allocation) const {
    runtime.spend(kStepsPerObject, location);
    const Value object = allocate(machine, allocation.type, location);
    machine.heap.change(object.object()).label = allocation.label;
    for (const ir::Allocate::Hidden& hidden : allocation.hidden) {
      machine.heap.set(object.object(), hidden.field, frame[hidden.value],
                       hidden.location ? hidden.location : location);
    }
    return object;
  }
  Value operator()(const ir::NewArray& array) const {
    runtime.spend(kStepsPerObject, location);
    if (!array.sizes.empty()) return newArray(machine, array.type, valuesOf(array.sizes), location);
    return machine.heap.createArray(jvm::erasedName(machine.classes, array.type.element()),
                                    valuesOf(array.elements), location);
  }

  Value operator()(const ir::Invoke& invoke) const {
    const ir::MethodCall& call = *invoke.call;
    Arguments arguments{valuesOf(call.arguments),
                        call.argumentLocations,
                        call.argumentTypes,
                        call.site,
                        call.held,
                        call.isPacked};
    if (call.forwards) arguments.values = frame.incoming.values;
    if (!call.site.location) {
      if (call.forwards) arguments = frame.incoming;
      arguments.site = frame.incoming.site;
    }
    return dispatch(machine, call, frame[call.receiver], std::move(arguments));
  }
  Value operator()(const ir::Iterate& step) const {
    return iterate(machine, step, frame[step.source], frame[step.round], location);
  }

  Value operator()(const ir::LeftOut& leftOut) const {
    if (!leftOut.isCode)
      return runtime.leaveOpen(runtime.leftOutValue(location), leftOut.label, {});
    runtime.assumptions.rely(runtime.assumptions.add({runtime.placeId("code", location),
                                                      AssumptionKind::Input,
                                                      Message("assume.left-out-code"),
                                                      location,
                                                      "harmless",
                                                      {"harmless"}}));
    return {};
  }

  Value operator()(const auto& /*jump*/) const {
    throw InternalFault{"a jump was run as an operation", location};
  }
};

}  // namespace

Value perform(Machine& machine, Frame& frame, const ir::Instruction& instruction) {
  return std::visit(Performer{machine, frame}, instruction.operation);
}

}  // namespace joblens::exec
