#include "models/library.h"

#include <algorithm>

#include "classes/primitives.h"
#include "closure/serialization/hooks.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/conversions.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/skipped_code.h"

namespace joblens::library {
namespace {

constexpr std::span<const Area> (*kAreaLists[])() = {
    objectAreas,   throwableAreas,    checkAreas,
    stringAreas,   stringHelperAreas, numberAreas,
    arrayAreas,    collectionAreas,   collectionFactoryAreas,
    mapAreas,      streamAreas,       collectorAreas,
    functionAreas, holderAreas,       systemAreas,
    fileAreas,     parameterAreas,    configurationAreas,
    durationAreas, flinkTypeAreas,    clientAreas};

using HandlerTable = std::unordered_map<std::string_view, Handler>;

bool covers(const Area& area, std::string_view className) {
  return std::ranges::any_of(split(area.classes, ' '), [&](std::string_view name) {
    return name.starts_with('.') ? className.ends_with(name) : className == name;
  });
}

void addHandlers(std::string_view className, HandlerTable& table) {
  for (const auto areas : kAreaLists) {
    for (const Area& area : areas()) {
      if (!covers(area, className)) continue;
      for (const Method& method : area.methods) {
        for (const std::string_view name : split(method.names, ' '))
          table.try_emplace(name, method.run);
      }
    }
  }
}

// The nearest class's model of a method wins, and Object's comes last.
HandlerTable handlersOf(jvm::Classes& classes, ClassId owner) {
  HandlerTable table;
  for (const ClassId type : classes.ancestors(owner)) {
    if (classes[type].origin != jvm::Origin::User && classes[type].name != "java.lang.Object")
      addHandlers(classes[type].name, table);
  }
  addHandlers("java.lang.Object", table);
  return table;
}

std::optional<jvm::LibraryField> findStaticField(jvm::Runtime& runtime, ClassId owner,
                                                 std::string_view name) {
  for (const ClassId type : runtime.classes.ancestors(owner)) {
    const auto facts = jvm::findLibraryClass(runtime.classes[type].name, runtime.release);
    if (!facts) continue;
    const auto field = std::ranges::find(facts->fields, name, &jvm::LibraryField::name);
    if (field != facts->fields.end() && field->isStatic) return *field;
  }
  return std::nullopt;
}

Value readListedField(Invocation& in, const jvm::LibraryField& field) {
  const ClassId type = in.classes.require(field.type);
  const jvm::Class& declared = in.classes[type];
  if (declared.name.ends_with(".ConfigOption"))
    return makeOption(in, field.constant.empty() ? field.name : field.constant);
  if (declared.name == "java.time.Duration" && field.name == "ZERO") return parseDuration(in, "0");
  if (declared.kind == jvm::ClassKind::Enum) return in.heap.enumConstant(type, field.name);
  if (field.name == "TYPE" && jvm::findBoxed(in.ownerName()) != nullptr)
    return in.heap.classObject(in.call.owner);
  if (!isPlainType(in.classes, type)) {
    const Value object = in.make(field.heldClass.empty() ? field.type : field.heldClass);
    // Where it is declared is no help in finding where the user's code holds it.
    in.heap.change(object.object()).location = {};
    return object;
  }
  if (field.constant.empty()) return unknownResult(in, type);
  const jvm::Primitive* primitive = jvm::findBoxed(declared.name);
  if (primitive == nullptr) return in.string(field.constant);
  if (primitive->kind == Kind::Boolean)
    return Value::ofBoolean(isOneOf(field.constant, {"1", "true"}));
  const Kind kind = primitive->kind == Kind::Char ? Kind::Int : primitive->kind;
  return jvm::convertNumber(parsePrimitive(in, field.constant, kind), primitive->kind);
}

Value readStaticField(Invocation& in) {
  const std::string_view name = in.call.name;
  if (const auto field = findStaticField(in.runtime, in.call.owner, name))
    return readListedField(in, *field);
  const std::string& owner = in.ownerName();
  const std::string label = concat({in.classes.simpleName(in.call.owner), ".", name});
  if (owner.starts_with("org.apache.flink.") && owner.ends_with("Options"))
    return makeOption(in, label);
  // A client's setting: whatever its text is, no job's graph depends on it.
  if (owner.starts_with("org.apache.kafka.") && name.ends_with("_CONFIG")) return in.string(label);
  if (in.classes[in.call.owner].kind == jvm::ClassKind::Enum)
    return in.heap.enumConstant(in.call.owner, name);
  return in.runtime.assumeUnknown({.id = concat({"value:", owner, ".", name}),
                                   .message = Message("library.assume-field", {{"field", label}}),
                                   .location = in.location,
                                   .assumed = "unknown"},
                                  {label, in.location, {}, in.call.owner});
}

}  // namespace

struct Library::Session {
  State state;
  std::unordered_map<ClassId, HandlerTable> handlers;
};

Library::Library(jvm::Runtime& runtime) : runtime_(runtime), session_(std::make_unique<Session>()) {
  if (runtime.model == nullptr) runtime.model = this;
}

Library::~Library() = default;

Value Library::call(const Call& call) {
  if (const std::optional<Value> result = jvm::callObjectStream(runtime_, call)) return *result;
  Invocation in(runtime_, session_->state, call);
  if (!call.owner) return callUnmodelled(in);
  mentionMethod(runtime_, call);
  const auto [table, isNew] = session_->handlers.try_emplace(call.owner);
  if (isNew) table->second = handlersOf(runtime_.classes, call.owner);
  const auto handler = table->second.find(call.name);
  if (handler == table->second.end()) return callUnmodelled(in);
  try {
    const Value result = handler->second(in);
    doubtCompletion(in);
    doubtCallbacks(in);
    return runtime_.restingOn(result, in.basis);
  } catch (const Declined&) {
    // Unwinding costs about as much as this many steps.
    in.spend(50);
    return callDeclined(in);
  }
}

Value Library::staticField(ClassId owner, std::string_view name, Location location) {
  const Call access{.kind = CallKind::Static, .owner = owner, .name = name, .site = {location}};
  Invocation in(runtime_, session_->state, access);
  return in.singleton(concat({in.ownerName(), ".", name}), [&] { return readStaticField(in); });
}

jvm::Iteration Library::iterate(Value iterable, Location location) {
  const Call loop{.name = "iterator", .receiver = iterable, .site = {location}};
  Invocation in(runtime_, session_->state, loop);
  try {
    Values elements = elementsOf(in, iterable);
    return {std::move(elements), in.basis};
  } catch (const Declined&) {
    return {std::nullopt, iterable.isObject() ? reasonToDecline(in) : in.basis};
  }
}

Value Library::mainArguments() {
  const Call none{};
  Invocation in(runtime_, session_->state, none);
  return jobArguments(in);
}

}  // namespace joblens::library
