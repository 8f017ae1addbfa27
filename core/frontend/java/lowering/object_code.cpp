#include "frontend/java/lowering/object_code.h"

#include <algorithm>

#include "frontend/java/names/generated.h"

namespace joblens::java {

ir::Member ObjectCode::memberFor(FieldId field) const {
  const jvm::Field& facts = classes_[field];
  return {field, facts.owner, facts.name, facts.genericType};
}

ir::Operand ObjectCode::get(ir::Operand holder, FieldId field, Location location) {
  if (classes_[field].isStatic) return code_.compute(ir::GetStatic{memberFor(field)}, location);
  return code_.compute(ir::GetField{holder, memberFor(field)}, location);
}

void ObjectCode::put(ir::Operand holder, FieldId field, ir::Operand value, Location location) {
  if (classes_[field].isStatic)
    return code_.perform(ir::PutStatic{memberFor(field), value}, location);
  code_.perform(ir::PutField{holder, memberFor(field), value}, location);
}

ir::Operand ObjectCode::selfAt(uint32_t hops, Location location) {
  ir::Operand object = self;
  const ClassInfo* info = &owner_;
  for (uint32_t hop = 0; hop < hops; ++hop, info = info->enclosing) {
    if (!object.source || !info->outerField) return {};
    object = code_.compute(
        ir::GetField{object, memberFor(info->outerField), hop == 0 && isConstructor_}, location);
  }
  return object;
}

ir::Operand ObjectCode::read(const Access& access, Location location) {
  if (!access.field) return {registerOf(access.slot)};
  const ir::Operand holder = selfAt(access.hops, location);
  return holder.source ? get(holder, access.field, location) : holder;
}

ir::Operand ObjectCode::allocate(const Binding& creation, ir::Operand explicitOuter,
                                 Location location) {
  ir::Allocate allocation{creation.owner};
  if (ClassInfo* created = declarations_.infoOf(creation.owner)) {
    if (const FieldId outer = declarations_.complete(*created).outerField) {
      allocation.hidden.push_back(
          {outer, creation.onSelf ? selfAt(creation.access.hops, location) : explicitOuter});
    }
    const ClassInfo* super = declarations_.infoOf(classes_[created->id].superclass);
    if (classes_[created->id].isAnonymous && super != nullptr && super->outerField) {
      allocation.hidden.push_back(
          {super->outerField,
           creation.superOuterHops ? selfAt(*creation.superOuterHops, location) : explicitOuter});
    }
    addCaptures(creation, *created, allocation, location);
  }
  return code_.compute(std::move(allocation), location);
}

// A local superclass has fields of its own for what it captured.
void ObjectCode::addCaptures(const Binding& creation, const ClassInfo& created,
                             ir::Allocate& allocation, Location location) {
  uint32_t hops = 0;
  for (const ClassInfo* next = &owner_; next != nullptr && next != &created; next = next->enclosing)
    ++hops;
  for (size_t i = 0; i < created.captures.size(); ++i) {
    const Capture& capture = created.captures[i];
    if (!creation.copiesCaptures && i >= creation.captured.size()) break;
    const ir::Operand value =
        read(creation.copiesCaptures ? Access{0, capture.field, hops} : creation.captured[i].second,
             classes_[created.id].isAnonymous ? capture.firstUse : location);
    allocation.hidden.push_back({capture.field, value, capture.firstUse});
    for (const ClassInfo* super = declarations_.infoOf(classes_[created.id].superclass);
         super != nullptr; super = declarations_.infoOf(classes_[super->id].superclass)) {
      const auto same = std::ranges::find(super->captures, capture.local, &Capture::local);
      if (same != super->captures.end())
        allocation.hidden.push_back({same->field, value, same->firstUse});
    }
  }
}

ir::Operand ObjectCode::create(ClassId type, ir::MethodCall call) {
  const ir::Operand object = code_.compute(ir::Allocate{type}, call.site.location);
  construct(object, type, std::move(call));
  return object;
}

void ObjectCode::construct(ir::Operand object, ClassId type, ir::MethodCall call) {
  const Location location = call.site.location;
  call.dispatch = ir::Dispatch::Constructor;
  call.owner = type;
  call.name = jvm::kConstructor;
  call.receiver = object;
  // Its one constructor passes on whatever it is given.
  if (classes_[type].isAnonymous) call.method = classes_.userMethods(type, call.name).front();
  code_.perform(ir::Builder::invoke(std::move(call)), location);
}

void ObjectCode::constructSuper(ir::MethodCall call, std::optional<ir::Operand> explicitOuter) {
  const jvm::Class& own = classes_[owner_.id];
  const ClassInfo* super = declarations_.infoOf(own.superclass);
  // An anonymous object has it from its allocation.
  if (super != nullptr && super->outerField && !own.isAnonymous)
    put(self, super->outerField, explicitOuter ? *explicitOuter : outerFor(*super));
  // An enum constant is given its name where it is created.
  if (own.superclass && !owner_.node->has(kEnum)) construct(self, own.superclass, std::move(call));
  initializeFields(self, owner_.id);
}

// An inner superclass takes the nearest enclosing object of its own outer class.
ir::Operand ObjectCode::outerFor(const ClassInfo& super) {
  uint32_t hops = 1;
  for (const ClassInfo* next = &owner_; next->hasOuter; next = next->enclosing, ++hops) {
    if (classes_.inherits(next->enclosing->id, super.enclosing->id)) return selfAt(hops, {});
  }
  return {};
}

void ObjectCode::initializeFields(ir::Operand object, ClassId type) {
  for (const jvm::Method* fields : classes_.ownMethods(type, jvm::kFieldInitializer))
    code_.perform(ir::Builder::invoke({ir::Dispatch::Super, type, fields->name, fields, object}),
                  {});
}

ir::Operand ObjectCode::call(ir::Operand receiver, std::string_view name,
                             std::vector<ir::Operand> arguments) {
  return code_.compute(
      ir::Builder::invoke({.name = name, .receiver = receiver, .arguments = std::move(arguments)}),
      {});
}

ir::Operand ObjectCode::callStatic(ClassId owner, std::string_view name,
                                   std::vector<ir::Operand> arguments, const jvm::Method* method) {
  return code_.compute(
      ir::Builder::invoke({ir::Dispatch::Static, owner, name, method, {}, std::move(arguments)}),
      {});
}

void ObjectCode::checkNotNull(const Node& variable, ir::Operand value) {
  if (!refusesNull(owner_.unit(), variable, declarations_.lombokConfig(owner_))) return;
  callStatic(classes_.require("java.util.Objects"), "requireNonNull",
             {value, code_.text(concat({variable.text, " is marked non-null but is null"}))});
}

void ObjectCode::when(ir::Operand condition, const std::function<void()>& writeBody) {
  const ir::Target done = code_.target();
  code_.branch(code_.compute(ir::Move{condition}, {}), true, done, {}, {});
  writeBody();
  code_.place(done);
}

ir::Operand ObjectCode::firstValueOf(FieldId field) {
  const ClassId owner = classes_[field].owner;
  const jvm::Method* method =
      classes_.ownMethods(owner, valueMethodOf(classes_[field].name)).front();
  if (method->isStatic) return callStatic(owner, method->name, {}, method);
  return code_.compute(
      ir::Builder::invoke({ir::Dispatch::Super, owner, method->name, method, self}), {});
}

}  // namespace joblens::java
