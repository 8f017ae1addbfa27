#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/binding/binder.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

// A constructor takes as much of the stack as this many expressions.
constexpr size_t kConstructorDepth = 3;

}  // namespace

void Interpreter::initialize(ClassInfo& info) {
  if (info.isInitialized) return;
  info.isInitialized = true;
  const DepthGuard guard(depth_, limits::kCallDepth, classes_[info.id].location);
  Binder::ensureBound(declarations_, info);
  if (ClassInfo* super = declarations_.infoOf(classes_[info.id].superclass)) initialize(*super);
  for (const FieldInfo& field : info.fields) {
    if (field.node != nullptr || !classes_[field.id].isStatic) continue;
    // Lombok's logger.
    staticSlot(field.id) = heap_.create(field.type.base, classes_[info.id].location);
    heap_[staticSlot(field.id).object()].opaque = true;
  }
  // A class is initialised the same way whichever branch first uses it.
  const Basis before = std::exchange(runtime_.control, {});
  const DepthGuard initializing(initializing_, limits::kCallDepth, {});
  runInitializers(info, {});
  runtime_.control = before;
}

// Runs the static initialisers where `self` is null.
void Interpreter::runInitializers(ClassInfo& info, Value self) {
  Frame frame{&info, self, std::vector<Value>(info.initializerSlots)};
  steps_ += info.members().size() / 8;
  for (const Node& member : info.members()) {
    if (member.is(Syntax::Initializer) && member.has(kStatic) == self.isNull()) {
      frame.body = &member[0];
      runBody(frame, member.children);
    }
    if (!member.is(Syntax::EnumConstant) &&
        !(member.is(Syntax::Variable) && member[part::kInitializer]))
      continue;
    const Binding& binding = bindingOf(frame, member);
    const FieldId field = binding.access.field;
    if (classes_[field].isStatic != self.isNull()) continue;
    Value value;
    if (member.is(Syntax::EnumConstant)) {
      Arguments arguments = evaluateArguments(frame, member, member[0].children);
      arguments.label = member.text;
      value = instantiate(binding.owner, arguments);
    } else {
      value = evaluateAs(frame, member[part::kInitializer], declarations_.infoOf(field)->type);
    }
    if (self.isNull()) {
      staticSlot(field) = value;
    } else {
      heap_.set(self.object(), field, value, frame.location(member));
    }
  }
}

Value Interpreter::create(Frame& frame, const Binding& creation, Arguments& arguments,
                          Value explicitOuter) {
  const ClassInfo* info = declarations_.infoOf(creation.owner);
  Captured captured;
  for (const auto& [local, access] : creation.captured)
    captured.emplace_back(local, read(frame, access));
  if (creation.copiesCaptures) {
    uint32_t hops = 0;
    for (const ClassInfo* next = frame.owner; next != nullptr && next != info;
         next = next->enclosing)
      ++hops;
    for (const Capture& capture : info->captures)
      captured.emplace_back(capture.local, read(frame, {0, capture.field, hops}));
  }
  const Value outer = creation.onSelf ? selfAt(frame, creation.access.hops) : explicitOuter;
  return instantiate(creation.owner, arguments, outer, captured,
                     classes_[creation.owner].isAnonymous ? explicitOuter : Value());
}

Value Interpreter::instantiate(ClassId type, Arguments& arguments, Value outer,
                               const Captured& captured, Value superOuter) {
  const Location location = arguments.site.location;
  ClassInfo* info = declarations_.infoOf(type);
  if (info == nullptr && declarations_.typeOf(type).kind != Kind::Object) {
    // Strings and boxes are values, not objects.
    return arguments.values.empty()
               ? heap_.string("")
               : callModel(jvm::CallKind::Static, type, "valueOf", {}, arguments);
  }
  if (info != nullptr) initialize(*info);
  const Value self = heap_.create(type, location);
  heap_[self.object()].label = arguments.label;
  if (info == nullptr) {
    callModel(jvm::CallKind::Constructor, type, "<init>", self, arguments);
    return self;
  }
  if (info->outerField) heap_.set(self.object(), info->outerField, outer, location);
  for (const ClassInfo* next = info; next != nullptr;
       next = declarations_.infoOf(classes_[next->id].superclass)) {
    for (const Capture& capture : next->captures) {
      const auto given = std::ranges::find(captured, capture.local, &Captured::value_type::first);
      if (given != captured.end())
        heap_.set(self.object(), capture.field, given->second, capture.firstUse);
    }
  }
  if (classes_[type].isAnonymous) {
    constructSuper(*info, self, arguments, superOuter);
    runInitializers(*info, self);
  } else {
    construct(*info, self, arguments);
  }
  return self;
}

void Interpreter::construct(ClassInfo& info, Value self, Arguments& arguments) {
  const Location location = arguments.site.location;
  const DepthGuard guard(depth_, limits::kCallDepth, location, kConstructorDepth);
  step(location);
  const Method* constructor = select(info.id, "<init>", arguments);
  Arguments inherited{.site = arguments.site};
  if (constructor == nullptr || constructor->node == nullptr) {
    constructSuper(info, self, inherited, {});
    runInitializers(info, self);
    const std::vector<Value> values =
        constructor != nullptr ? parametersFor(*constructor, arguments) : std::vector<Value>();
    for (size_t i = 0; i < values.size(); ++i)
      heap_.set(self.object(), constructor->fields[i], values[i],
                i < arguments.locations.size() ? arguments.locations[i] : location);
    return;
  }
  Frame frame = enter(*constructor, self, arguments);
  const Code body = frame.body->children;
  const Node* delegate = !body.empty() && body[0].is(Syntax::Delegate) ? body.data() : nullptr;
  const Value superOuter = delegate != nullptr ? evaluate(frame, (*delegate)[1]) : Value();
  if (delegate != nullptr) inherited = evaluateArguments(frame, *delegate, (*delegate)[0].children);
  if (delegate != nullptr && delegate->text == "this") {
    construct(info, self, inherited);
  } else {
    constructSuper(info, self, inherited, superOuter);
    runInitializers(info, self);
  }
  runBody(frame, body);
  for (size_t i = 0; constructor->node->has(kCompact) && i < constructor->parameters.size(); ++i) {
    heap_.set(self.object(), info.fields[i].id, frame.locals[i], location);
  }
}

void Interpreter::constructSuper(ClassInfo& info, Value self, Arguments& arguments,
                                 Value superOuter) {
  const ClassId type = classes_[info.id].superclass;
  ClassInfo* super = declarations_.infoOf(type);
  if (super == nullptr) {
    if (type && !isOneOf(classes_[type].name, {"java.lang.Object", "java.lang.Enum"}))
      callModel(jvm::CallKind::Constructor, type, "<init>", self, arguments);
    return;
  }
  // An inner superclass takes the nearest enclosing object of its own outer class.
  const Frame frame{&info, self};
  uint32_t hops = 1;
  for (const ClassInfo* next = &info; super->outerField && superOuter.isNull() && next->hasOuter;
       next = next->enclosing, ++hops) {
    if (classes_.inherits(next->enclosing->id, classes_[super->enclosing->id].name))
      superOuter = selfAt(frame, hops);
  }
  if (super->outerField)
    heap_.set(self.object(), super->outerField, superOuter, heap_[self.object()].location);
  construct(*super, self, arguments);
}

}  // namespace joblens::java
