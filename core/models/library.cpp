#include "models/library.h"

#include <algorithm>

#include "classes/primitives.h"
#include "closure/serialization/hooks.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/moulds.h"
#include "models/unmodelled/skipped_code.h"

namespace joblens::library {
namespace {

// A row, and the supertype that it was registered for.
struct Choice {
  const Row* row = nullptr;
  std::string_view modelledClass;
};

bool covers(std::string_view owners, std::string_view className) {
  return std::ranges::any_of(split(owners, ' '), [&](std::string_view name) {
    return name.starts_with('.') ? className.ends_with(name) : className == name;
  });
}

// The nearest class's model of a method wins, and Object's comes last.
Choice chooseRow(jvm::Classes& classes, ClassId owner, std::string_view method) {
  static const models::Registry<Invocation> registry(kLibraryAreas);
  std::vector<std::string_view> lineage;
  for (const ClassId type : classes.ancestors(owner)) {
    if (classes[type].origin != jvm::Origin::User && classes[type].name != "java.lang.Object")
      lineage.emplace_back(classes[type].name);
  }
  lineage.emplace_back("java.lang.Object");
  for (const std::string_view className : lineage) {
    for (const auto& binding : registry.named(method)) {
      if (covers(binding.owner, className)) return {binding.row, className};
    }
  }
  return {};
}

Value runRow(Invocation& in, const Row& row) {
  const size_t firstNew = in.heap.size();
  const Value result = row.run(in);
  doubtCompletion(in);
  const Basis others = doubtCallbacks(in);
  const Basis basis = in.runtime.assumptions.merge(in.basis, others);
  if (in.call.kind == CallKind::Constructor && in.self.isObject()) {
    completeFromMould(in, in.self);
  } else if (result.isObject() && result.object().index >= firstNew) {
    completeFromMould(in, result);
    // What the call might have read instead, or its functions returned, could be in it.
    if (in.runtime.assumptions.hasRivals(basis)) in.doubt(result, basis);
  }
  return in.runtime.restingOn(result, basis);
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
  if (declared.name.ends_with(".ConfigOption")) {
    const jvm::FieldId id = in.classes.findField(in.call.owner, field.name);
    return makeListedOption(in, field.constant.empty() ? field.name : field.constant,
                            id ? jvm::heldClass(in.classes.genericTypeOf(id)) : ClassId());
  }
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
  if (label == "Void.TYPE") return in.heap.classObject(in.call.owner);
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
  Memory memory;
  std::unordered_map<ClassId, std::unordered_map<std::string_view, Choice>> choices;
};

Library::Library(jvm::Runtime& runtime) : runtime_(runtime), session_(std::make_unique<Session>()) {
  if (runtime.model == nullptr) runtime.model = this;
}

Library::~Library() = default;

Value Library::call(const Call& call) {
  if (const std::optional<Value> result = jvm::callObjectStream(runtime_, call)) return *result;
  Invocation in(runtime_, session_->memory, call);
  if (!call.owner) return callUnmodelled(in);
  mentionMethod(runtime_, call);
  auto& choices = session_->choices[call.owner];
  auto choice = choices.find(call.name);
  if (choice == choices.end()) {
    choice = choices
                 .emplace(runtime_.classes.keep(call.name),
                          chooseRow(runtime_.classes, call.owner, call.name))
                 .first;
  }
  if (choice->second.row == nullptr) return callUnmodelled(in);
  in.modelledClass = choice->second.modelledClass;
  try {
    return runRow(in, *choice->second.row);
  } catch (const Declined&) {
    // Unwinding costs about as much as this many steps.
    in.spend(50);
    return callDeclined(in);
  }
}

Value Library::staticField(ClassId owner, std::string_view name, Location location) {
  const Call access{.kind = CallKind::Static, .owner = owner, .name = name, .site = {location}};
  Invocation in(runtime_, session_->memory, access);
  return in.singleton(concat({in.ownerName(), ".", name}), [&] { return readStaticField(in); });
}

jvm::Iteration Library::iterate(Value iterable, Location location) {
  const Call loop{.name = "iterator", .receiver = iterable, .site = {location}};
  Invocation in(runtime_, session_->memory, loop);
  try {
    Values elements = elementsOf(in, iterable);
    return {std::move(elements), in.basis};
  } catch (const Declined&) {
    return {std::nullopt, iterable.isObject() ? reasonToDecline(in) : in.basis};
  }
}

Value Library::mainArguments() {
  const Call none{};
  Invocation in(runtime_, session_->memory, none);
  return jobArguments(in);
}

}  // namespace joblens::library
