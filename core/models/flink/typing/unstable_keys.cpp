// Keys that Flink accepts although their hash is an identity hash, or is made from one.
#include <algorithm>
#include <set>

#include "base/text.h"
#include "ir/value_uses.h"
#include "models/flink/typing/record_hazards.h"
#include "types/reflection.h"

namespace joblens::flink {
namespace {

// Every path through the fields is followed, so this also bounds the work.
constexpr size_t kDeepestKey = 5;

// Null where the class has Object's.
const jvm::Method* plainMethod(jvm::Classes& classes, jvm::ClassId type, std::string_view name) {
  const jvm::Methods& named = classes.userMethods(type, name);
  const auto found =
      std::ranges::find_if(named, [](auto* method) { return method->parameters.empty(); });
  return found != named.end() ? *found : nullptr;
}

// The field that an instruction reads, itself or through a getter that does nothing else.
jvm::FieldId fieldRead(jvm::Runtime& runtime, const ir::Instruction& instruction) {
  if (const auto* get = instruction.as<ir::GetField>()) return get->member.field;
  const auto* invoke = instruction.as<ir::Invoke>();
  if (invoke == nullptr || !invoke->call->owner || !invoke->call->arguments.empty()) return {};
  const jvm::Method* getter = plainMethod(runtime.classes, invoke->call->owner, invoke->call->name);
  const ir::Code* code = getter != nullptr ? runtime.invoker->codeOf(*getter) : nullptr;
  const auto* get = code != nullptr ? code->instructions[0].as<ir::GetField>() : nullptr;
  if (get == nullptr) return {};
  for (const auto [at, holder] : followValue(*code, {1, code->instructions[0].result})) {
    const auto* exit = code->instructions[at].as<ir::Return>();
    if (exit != nullptr && exit->value.source == holder) return get->member.field;
  }
  return {};
}

// The type whose hashCode() the call takes, where it is given a value of type `held`.
jvm::Type hashedBy(jvm::Classes& classes, const ir::MethodCall& call, ir::Register value,
                   const jvm::Type& held) {
  const bool isArgument = std::ranges::count(call.arguments, value, &ir::Operand::source) > 0;
  if (call.name == "hashCode" && call.receiver.source == value) return held;
  if (!isArgument || !isOneOf(call.name, {"hash", "hashCode"}) || !call.owner ||
      classes[call.owner].origin == jvm::Origin::User)
    return {};
  // One array of objects stands for all of Objects.hash's arguments.
  const bool isSpread =
      call.name == "hash" && call.arguments.size() == 1 && !held.is(jvm::Type::Form::Primitive);
  const bool takesElements = isSpread || classes[call.owner].name == "java.util.Arrays";
  return held.dimensions > 0 && takesElements ? held.element() : held;
}

struct Culprit {
  std::string path;
  jvm::Type type;
  Location location;
};

std::optional<Culprit> findIdentityHash(jvm::Runtime& runtime, const Culprit& at, size_t depth);

// Among the fields whose own hash goes into that of the method.
std::optional<Culprit> findInHashCode(jvm::Runtime& runtime, const jvm::Method& method,
                                      const Culprit& at, size_t depth) {
  jvm::Classes& classes = runtime.classes;
  const ir::Code* code = runtime.invoker->codeOf(method);
  for (ir::Label label = 0; code != nullptr && label < code->end(); ++label) {
    const ir::Instruction& instruction = code->instructions[label];
    const auto* call = instruction.as<ir::Invoke>();
    if (call != nullptr && call->call->dispatch == ir::Dispatch::Super &&
        call->call->name == "hashCode") {
      const jvm::Type super = typeOf(classes, classes[method.owner].superclass);
      if (auto found = findIdentityHash(runtime, {at.path, super, at.location}, depth + 1))
        return found;
    }
    const jvm::FieldId id = fieldRead(runtime, instruction);
    if (!id) continue;
    for (const auto [use, holder] : followValue(*code, {label + 1, instruction.result})) {
      const auto* invoke = code->instructions[use].as<ir::Invoke>();
      if (invoke == nullptr) continue;
      jvm::Type hashed = hashedBy(classes, *invoke->call, holder, classes.genericTypeOf(id));
      // Lombok hashes an array by its contents. Its code has no place, and neither has a record's.
      while (hashed.dimensions > 0 && !instruction.location &&
             classes[method.owner].kind != jvm::ClassKind::Record)
        hashed = hashed.element();
      const Culprit inner{concat({at.path, ".", classes[id].name}), hashed, classes[id].location};
      if (auto found = findIdentityHash(runtime, inner, depth + 1)) return found;
    }
  }
  return std::nullopt;
}

bool hashesItsContents(jvm::Classes& classes, jvm::ClassId type) {
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"java.util.List", "java.util.Set", "java.util.Map",
                                              "java.util.Optional", types::kTuple},
      [&](std::string_view base) { return classes.inherits(type, base); });
}

// The type itself, or a field at any depth, whose hash is that of its identity.
std::optional<Culprit> findIdentityHash(jvm::Runtime& runtime, const Culprit& at, size_t depth) {
  jvm::Classes& classes = runtime.classes;
  if (!at.type.base || depth > kDeepestKey) return std::nullopt;
  if (at.type.dimensions > 0) return at;
  if (!at.type.is(jvm::Type::Form::Exact)) return std::nullopt;
  const jvm::Class& type = classes[at.type.base];
  if (type.kind == jvm::ClassKind::Enum) return at;
  if (type.origin != jvm::Origin::User && hashesItsContents(classes, at.type.base)) {
    for (const jvm::Type& argument : at.type.typeArguments()) {
      if (auto found = findIdentityHash(runtime, {at.path, argument, at.location}, depth + 1))
        return found;
    }
  }
  if (type.origin != jvm::Origin::User) return std::nullopt;
  if (const jvm::Method* method = plainMethod(classes, at.type.base, "hashCode"))
    return findInHashCode(runtime, *method, at, depth);
  const bool isPlain = std::ranges::all_of(
      types::withSuperclasses(classes, {at.type}), [&](const types::Reflected& link) {
        return classes[link.type.base].origin == jvm::Origin::User;
      });
  // The records of an abstract class may be of one that has a hashCode().
  return isPlain && !type.isAbstract ? std::optional(at) : std::nullopt;
}

void checkKeyPart(jvm::Runtime& runtime, const types::TypeInfo& key, Location keyedAt) {
  if (!key.components.empty() && !key.is(types::Category::Pojo) &&
      !key.is(types::Category::AvroSpecific)) {
    for (const types::Component& component : key.components)
      checkKeyPart(runtime, *component.type, keyedAt);
    return;
  }
  if (!key.location) return;
  jvm::Classes& classes = runtime.classes;
  const auto culprit = findIdentityHash(
      runtime, {shortName(key), typeNamed(classes, key.className), key.location}, 0);
  if (!culprit) return;
  using Codes = std::pair<const char*, const char*>;
  const auto [reason, advice] =
      culprit->type.dimensions > 0 ? Codes("types.unstable-key.array", "types.advice.hash-array")
      : classes[culprit->type.base].kind == jvm::ClassKind::Enum
          ? Codes("types.unstable-key.enum", "types.advice.hash-name")
          : Codes("types.unstable-key.identity", "types.advice.hash-code");
  const MessageArgument type{"type", classes.simpleName(culprit->type.base)};
  runtime.diagnostics.add(
      {.severity = Severity::Warning,
       .message = Message("types.unstable-key",
                          {{"path", culprit->path}, {"reason", Message(reason, {type})}}),
       .locations = {culprit->location, keyedAt},
       .advice = Message(advice, {type})});
}

}  // namespace

void reportUnstableKeys(jvm::Runtime& runtime, const Job& job) {
  std::set<std::string> checked;
  for (const chaining::StreamNode& node : job.streamGraph.nodes) {
    if (runtime.invoker != nullptr && node.keyType && !node.keyType->is(types::Category::Basic) &&
        checked.insert(toString(*node.keyType)).second)
      checkKeyPart(runtime, *node.keyType, node.location);
  }
}

}  // namespace joblens::flink
