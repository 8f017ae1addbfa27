#include <algorithm>

#include "base/text.h"
#include "frontend/java/binding/binder.h"

namespace joblens::java {
namespace {

// Null where the local is new to the list. Code is not bound in source order, so an earlier use can
// come later.
Capture* findCapture(std::vector<Capture>& captures, const Local& local, Location use) {
  const auto found = std::ranges::find(captures, &local, &Capture::local);
  if (found == captures.end()) return nullptr;
  found->firstUse = std::min(found->firstUse, use);
  return &*found;
}

void sortByFirstUse(std::vector<Capture>& captures) {
  std::ranges::stable_sort(captures, {}, &Capture::firstUse);
}

}  // namespace

// A lambda copies what it uses. So does the first class below the declaration, a lambda or a
// constructor; a class nested deeper goes through this$n to that class's val$x.
Access Binder::reach(const Local& local, Location use) {
  size_t holder = local.level;
  uint32_t hops = 0;
  for (size_t level = local.level + 1; level < contexts_.size(); ++level) {
    const Context& context = contexts_[level];
    const bool isClass = context.kind == Context::Kind::Class;
    if (isClass && contexts_[holder].kind == Context::Kind::Class &&
        !contexts_[level - 1].isConstructor) {
      ++hops;
    } else if (isClass || context.kind == Context::Kind::Lambda) {
      holder = level;
      hops = 0;
    }
  }
  if (holder == local.level) return {local.slot};
  Context& context = contexts_[holder];
  if (context.kind == Context::Kind::Lambda) {
    const Capture* capture = findCapture(context.closure->captures, local, use);
    return {(capture != nullptr ? *capture
                                : context.closure->captures.emplace_back(
                                      Capture{&local, use, {}, context.slots++}))
                .slot};
  }
  const Capture* capture = findCapture(context.owner->captures, local, use);
  if (capture == nullptr) {
    const jvm::Field hidden{.name = concat({"val$", local.name}),
                            .role = jvm::FieldRole::Captured,
                            .isFinal = true,
                            .sourceName = std::string(local.name)};
    capture = &context.owner->captures.emplace_back(Capture{
        &local, use, declarations_.addField(*context.owner, hidden, local.type, nullptr).id});
  }
  if (hops > 0) useSelf(use);
  return {0, capture->field, hops};
}

void Binder::useSelf(Location use) {
  if (here().isStatic) return;
  for (auto context = contexts_.rbegin(); context->kind == Context::Kind::Lambda; ++context) {
    if (context->closure->capturesThis) continue;
    context->closure->capturesThis = true;
    context->closure->receiverField =
        addClosureField(*context->closure, typeOf(context->owner->id), use, "this");
  }
}

uint32_t Binder::hopsTo(ClassId type, bool exactly) {
  uint32_t hops = 0;
  for (const ClassInfo* info = here().owner; info != nullptr; info = info->enclosing, ++hops) {
    const bool isUnderConstruction = hops == 0 && here().isPrologue;
    if (!isUnderConstruction &&
        (exactly ? info->id == type : classes_.inherits(info->id, classes_[type].name)))
      return hops;
  }
  return 0;
}

Closure& Binder::enterClosure(const Node& node) {
  Closure& closure = declarations_.addClosure(*here().owner, node);
  bindingOf(node).closure = &closure;
  contexts_.push_back({.kind = Context::Kind::Lambda,
                       .owner = here().owner,
                       .method = here().method,
                       .closure = &closure,
                       .isStatic = !hasSelf()});
  return closure;
}

void Binder::leaveClosure(const Node& node, jvm::Method body, jvm::Signature signature) {
  Closure& closure = *here().closure;
  closure.slots = here().slots;
  body.name = jvm::kLambdaBody;
  body.owner = closure.id;
  body.location = unit_.location(node);
  classes_.addMethod(std::move(body), std::move(signature));
  contexts_.pop_back();
  sortByFirstUse(closure.captures);
  for (Capture& capture : closure.captures) {
    capture.field =
        addClosureField(closure, capture.local->type, capture.firstUse, capture.local->name);
    bindingOf(node).captured.emplace_back(capture.local, reach(*capture.local, capture.firstUse));
  }
}

FieldId Binder::addClosureField(Closure& closure, const Type& type, Location use,
                                std::string_view sourceName) {
  return classes_.addField({.name = "arg$" + std::to_string(classes_[closure.id].fields.size() + 1),
                            .owner = closure.id,
                            .type = jvm::erasedName(classes_, type),
                            .role = jvm::FieldRole::Captured,
                            .isFinal = true,
                            .isPrivate = true,
                            .location = use,
                            .sourceName = std::string(sourceName),
                            .genericType = type});
}

void Binder::orderHiddenFields(ClassInfo& info) {
  std::vector<FieldId> fields = classes_[info.id].fields;
  std::erase_if(fields,
                [&](FieldId field) { return classes_[field].role != jvm::FieldRole::Declared; });
  sortByFirstUse(info.captures);
  for (const Capture& capture : info.captures) {
    classes_[capture.field].location = capture.firstUse;
    fields.push_back(capture.field);
  }
  if (info.outerField) fields.push_back(info.outerField);
  classes_.setFields(info.id, std::move(fields));
  if (!info.captures.empty()) classes_[info.id].hasDefaultConstructor = false;
}

}  // namespace joblens::java
