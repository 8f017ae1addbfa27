// Whole bodies: of methods, constructors, initialisers, lambdas and method references.

#include <algorithm>

#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {

Lowerer::Lowerer(Declarations& declarations, const ClassInfo& owner, uint32_t slots,
                 bool isConstructor)
    : declarations_(declarations),
      classes_(declarations.classes),
      owner_(owner),
      unit_(owner.unit()),
      code_(slots),
      exits_(code_),
      objects_(declarations, code_, owner, isConstructor) {}

ir::Code Lowerer::lowerMethod(Declarations& declarations, const MethodInfo& info) {
  const bool isConstructor = info.method->name == jvm::kConstructor;
  Lowerer lowerer(declarations, *info.owner, info.slots, isConstructor);
  if (!info.method->isStatic) lowerer.objects_.self = kReceiver;
  uint32_t slot = 0;
  for (const Node& parameter : MethodSyntax(*info.node).parameters)
    lowerer.objects_.checkNotNull(parameter, {registerOf(slot++)});
  if (isConstructor) {
    lowerer.constructorBody(info);
  } else {
    lowerer.statement(MethodSyntax(*info.node).body);
  }
  return lowerer.code_.finish();
}

void Lowerer::constructorBody(const MethodInfo& info) {
  const NodeSpan body = MethodSyntax(*info.node).body.children;
  if (std::ranges::find(body, Syntax::Delegate, &Node::kind) == body.end())
    objects_.constructSuper({});
  statements(body);
  for (uint32_t i = 0; info.node->has(kCompact) && i < info.method->parameters.size(); ++i)
    objects_.put(kReceiver, owner_.fields[i].id, {registerOf(i)});
}

void Lowerer::delegate(const DelegateSyntax& call) {
  copiesLocals_ = true;
  std::optional<Operand> outer;
  if (call.outer) outer = value(call.outer);
  ir::MethodCall invoked = invocation(call.node, call.arguments);
  if (call.node.text == "this") return objects_.construct(kReceiver, owner_.id, std::move(invoked));
  objects_.constructSuper(std::move(invoked), outer);
}

ir::Code Lowerer::lowerInitializers(Declarations& declarations, const ClassInfo& owner,
                                    bool isStatic) {
  Lowerer lowerer(declarations, owner, owner.initializerSlots, false);
  const jvm::Classes& classes = declarations.classes;
  if (!isStatic) lowerer.objects_.self = kReceiver;
  for (const FieldInfo& field : owner.fields) {
    const jvm::Field& facts = classes[field.id];
    if (!field.isLogger || facts.isStatic != isStatic) continue;
    const Location location = classes[owner.id].location;
    const ClassId type = facts.genericType.base;
    // The model of its factory knows which class stands behind that interface.
    const Operand logger =
        classes[type].name == "org.slf4j.Logger"
            ? lowerer.objects_.callStatic(
                  declarations.classes.require("org.slf4j.LoggerFactory"), "getLogger",
                  {lowerer.code_.compute(ir::ClassLiteral{owner.id}, location)})
            : lowerer.code_.compute(ir::Allocate{type}, location);
    lowerer.objects_.put(kReceiver, field.id, logger);
  }
  int64_t ordinal = 0;
  for (const Node& member : owner.members()) {
    const FieldId field = lowerer.bindingOf(member).access.field;
    if (!field && !member.is(Syntax::Initializer)) continue;
    if ((field ? classes[field].isStatic : member.has(kStatic)) == isStatic)
      lowerer.initializer(member, ordinal);
    if (member.is(Syntax::EnumConstant)) ++ordinal;
  }
  return lowerer.code_.finish();
}

void Lowerer::initializer(const Node& member, int64_t ordinal) {
  const ir::Builder::Scope scope(code_);
  if (member.is(Syntax::Initializer)) return statement(operandOf(member));
  if (member.is(Syntax::EnumConstant)) return enumConstant(EnumConstantSyntax(member), ordinal);
  const FieldId field = bindingOf(member).access.field;
  const Node& given = VariableSyntax(member).initializer;
  const Type& type = classes_[field].genericType;
  if (!given || hasBuilderDefault(*declarations_.infoOf(field))) return;
  const Operand value =
      isLazy(member) ? objects_.create(type.base, {.site = {at(member)}}) : fullValue(given, type);
  objects_.put(kReceiver, field, value, at(member));
}

ir::Code Lowerer::lowerFieldValue(Declarations& declarations, const MethodInfo& info) {
  Lowerer lowerer(declarations, *info.owner, info.owner->initializerSlots, false);
  if (!info.method->isStatic) lowerer.objects_.self = kReceiver;
  const FieldInfo& field = *declarations.infoOf(info.fields[0]);
  const Node& given = VariableSyntax(*field.node).initializer;
  lowerer.exits_.leaveMethod(lowerer.fullValue(given, field.valueType), lowerer.at(given));
  return lowerer.code_.finish();
}

void Lowerer::enumConstant(const EnumConstantSyntax& constant, int64_t ordinal) {
  const Node& node = constant.node;
  const Binding& binding = bindingOf(node);
  const Operand object =
      code_.compute(ir::Allocate{.type = binding.owner, .label = node.text}, at(node));
  objects_.construct(object, classes_.require("java.lang.Enum"),
                     {.arguments = {code_.text(node.text), code_.integer(ordinal)}});
  objects_.construct(object, binding.owner, invocation(node, constant.arguments));
  objects_.put({}, binding.access.field, object, at(node));
}

ir::Code Lowerer::lowerClosure(Declarations& declarations, const Closure& closure) {
  Lowerer lowerer(declarations, *closure.enclosing, closure.slots, false);
  ObjectCode& objects = lowerer.objects_;
  const Location location = lowerer.at(*closure.node);
  const Operand receiver =
      closure.receiverField ? objects.get(kReceiver, closure.receiverField, location) : Operand();
  if (closure.capturesThis) objects.self = receiver;
  for (const Capture& capture : closure.captures) {
    lowerer.code_.assign(registerOf(capture.slot),
                         ir::GetField{kReceiver, objects.memberFor(capture.field)}, location);
  }
  if (closure.node->is(Syntax::MethodRef)) {
    lowerer.exits_.leaveMethod(lowerer.referredCall(closure, receiver), location);
  } else if (const Node& body = LambdaSyntax(*closure.node).body; body.is(Syntax::Block)) {
    lowerer.statement(body);
  } else {
    lowerer.exits_.leaveMethod(lowerer.fullValue(body), location);
  }
  return lowerer.code_.finish();
}

ir::Operand Lowerer::referredCall(const Closure& closure, Operand receiver) {
  using Meaning = Binding::Meaning;
  const Node& node = *closure.node;
  const Binding& binding = bindingOf(node);
  const Location location = at(node);
  ir::MethodCall invoked{.owner = binding.owner,
                         .name = node.text,
                         .receiver = receiver,
                         .site = {location, {}, location, true},
                         .forwards = true};
  if (!binding.owner && !binding.is(Meaning::VirtualCall))
    return code_.compute(ir::LeftOut{.label = "..."}, location);
  if (binding.is(Meaning::SuperCall)) invoked.dispatch = ir::Dispatch::Super;
  if (binding.is(Meaning::StaticCall)) invoked.dispatch = ir::Dispatch::StaticOrUnbound;
  if (node.text == "new" && binding.owner) {
    const Type& type = binding.argumentTypes[0];
    if (type.dimensions > 0) return code_.compute(ir::NewArray{type, {{registerOf(0)}}}, location);
    if (type.kind == Kind::Object) {
      const Operand object = objects_.allocate(bindingOf(operandOf(node)), {}, location);
      objects_.construct(object, binding.owner, std::move(invoked));
      return object;
    }
    invoked.dispatch = ir::Dispatch::Static;
    invoked.name = "valueOf";
  }
  return code_.compute(ir::Builder::invoke(std::move(invoked)), location);
}

}  // namespace joblens::java
