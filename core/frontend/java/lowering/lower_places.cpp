// Reading and assigning locals, fields and elements.

#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {

Lowerer::Place Lowerer::placeOf(const Node& node, Operand left) {
  using Meaning = Binding::Meaning;
  const Binding& binding = bindingOf(node);
  Place place{.holder = left,
              .member = {binding.access.field, binding.owner, node.text, binding.type},
              .location = at(node)};
  if (node.is(Syntax::Index)) {
    place.kind = Place::Kind::Element;
    place.index = value(operandOf(node));
  } else if (binding.is(Meaning::Constant)) {
    place.holder = constant(binding.constant);
  } else if (binding.is(Meaning::Local)) {
    place.kind = Place::Kind::Local;
    place.holder = {registerOf(binding.access.slot)};
  } else if (binding.is(Meaning::Member)) {
    place.kind = Place::Kind::Field;
  } else if (binding.is(Meaning::OwnField) && objects_.self.source) {
    place.kind = Place::Kind::Field;
    place.holder = objects_.selfAt(binding.access.hops, place.location);
  } else {
    place.kind = Place::Kind::Static;
    // A snippet's static code may also use what looks like an instance field.
    if (!binding.is(Meaning::StaticField) && !binding.is(Meaning::LibraryStatic))
      place.member.field = declarations_.undeclaredField(node.text);
  }
  return place;
}

Lowerer::Place Lowerer::targetOf(const Node& written) {
  const Node& node = unwrap(written);
  if (node.is(Syntax::Name)) return placeOf(node, {});
  if (!node.is(Syntax::Chain)) return {};
  const Node& last = node.children.back();
  if (!last.is(Syntax::Member) && !last.is(Syntax::Index)) return {};
  return placeOf(last, links(node, node.size() - 1));
}

ir::Operand Lowerer::load(const Place& place) {
  switch (place.kind) {
    case Place::Kind::Local:
      return copiesLocals_ ? code_.compute(ir::Move{place.holder}, place.location) : place.holder;
    case Place::Kind::Field:
      return code_.compute(ir::GetField{place.holder, place.member}, place.location);
    case Place::Kind::Static:
      return code_.compute(ir::GetStatic{place.member}, place.location);
    case Place::Kind::Element:
      return code_.compute(ir::GetElement{place.holder, place.index, place.member.type},
                           place.location);
    case Place::Kind::Value:
      break;
  }
  return place.holder;
}

void Lowerer::store(const Place& place, Operand value, Location location) {
  switch (place.kind) {
    case Place::Kind::Local:
      code_.assign(place.holder.source, ir::Move{value}, location);
      return;
    case Place::Kind::Field:
      return code_.perform(ir::PutField{place.holder, place.member, value}, location);
    case Place::Kind::Static:
      return code_.perform(ir::PutStatic{place.member, value}, location);
    case Place::Kind::Element:
      return code_.perform(ir::PutElement{place.holder, place.index, value}, place.location);
    case Place::Kind::Value:
      return;
  }
}

ir::Operand Lowerer::increment(const Node& node) {
  const Location location = at(node);
  const Place place = targetOf(operandOf(node));
  Operand before = load(place);
  if (node.has(kPostfix)) before = code_.compute(ir::Move{before}, location);
  const auto operation = node.text == "++" ? ir::BinaryOperator::Add : ir::BinaryOperator::Subtract;
  const Operand after =
      convert(code_.compute(ir::Binary{operation, before, code_.integer(1)}, location),
              bindingOf(node).type, location);
  store(place, after, location);
  return node.has(kPostfix) ? before : after;
}

ir::Operand Lowerer::assignment(const AssignSyntax& assign) {
  const Location location = at(assign.node);
  const Type& type = bindingOf(assign.node).type;
  const Place place = targetOf(assign.target);
  Operand result;
  if (assign.node.text.empty()) {
    result = valueAs(assign.value, type);
  } else {
    const Operand before = load(place);
    const Operand right = value(assign.value);
    result =
        type.holds(Kind::String)
            ? code_.compute(ir::Concat{{before, right}}, location)
            : convert(code_.compute(ir::Binary{operatorOf(assign.node), before, right}, location),
                      type, location);
  }
  store(place, result, location);
  return result;
}

}  // namespace joblens::java
