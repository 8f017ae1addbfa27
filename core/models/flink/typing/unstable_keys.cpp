// Keys that Flink accepts although their hash is an identity hash, or is made from one.
#include <algorithm>
#include <set>

#include "base/text.h"
#include "ir/value_uses.h"
#include "models/flink/typing/record_hazards.h"
#include "types/reflection.h"

namespace joblens::flink {
namespace {

constexpr size_t kDeepestKey = 8;

// Null where the class has Object's.
const jvm::Method* hashCodeOf(jvm::Classes& classes, jvm::ClassId type) {
  const jvm::Methods& named = classes.userMethods(type, "hashCode");
  const auto found =
      std::ranges::find_if(named, [](auto* method) { return method->parameters.empty(); });
  return found != named.end() ? *found : nullptr;
}

bool takesHashOf(const ir::MethodCall& call, ir::Register value) {
  return (call.name == "hashCode" && call.receiver.source == value) ||
         (isOneOf(call.name, {"hash", "hashCode"}) &&
          std::ranges::count(call.arguments, value, &ir::Operand::source) > 0);
}

// The fields whose own hashCode() goes into the method's result.
std::vector<jvm::FieldId> hashedFields(jvm::Runtime& runtime, const jvm::Method& method) {
  const ir::Code* code = runtime.invoker->codeOf(method);
  std::vector<jvm::FieldId> fields;
  for (ir::Label at = 0; code != nullptr && at < code->end(); ++at) {
    const auto* get = code->instructions[at].as<ir::GetField>();
    if (get == nullptr || !get->member.field) continue;
    for (const auto [use, holder] : followValue(*code, {at + 1, code->instructions[at].result})) {
      const auto* invoke = code->instructions[use].as<ir::Invoke>();
      if (invoke != nullptr && takesHashOf(*invoke->call, holder))
        fields.push_back(get->member.field);
    }
  }
  return fields;
}

struct Culprit {
  std::string path;
  jvm::ClassId type;
  Location location;
};

// The class itself, or a field at any depth, whose hash is that of its identity.
std::optional<Culprit> findIdentityHash(jvm::Runtime& runtime, Culprit at, size_t depth) {
  jvm::Classes& classes = runtime.classes;
  if (!at.type || depth > kDeepestKey) return std::nullopt;
  const jvm::Class& type = classes[at.type];
  if (type.kind == jvm::ClassKind::Enum) return at;
  // The records of an abstract class may be of one that has a hashCode().
  if (type.origin != jvm::Origin::User || type.isAbstract) return std::nullopt;
  const jvm::Method* method = hashCodeOf(classes, at.type);
  if (method == nullptr) {
    const bool isPlain =
        std::ranges::all_of(types::withSuperclasses(classes, {typeOf(classes, at.type)}),
                            [&](const types::Reflected& link) {
                              return classes[link.type.base].origin == jvm::Origin::User;
                            });
    return isPlain ? std::optional(at) : std::nullopt;
  }
  for (const jvm::FieldId id : hashedFields(runtime, *method)) {
    const jvm::Type& held = classes.genericTypeOf(id);
    if (held.dimensions > 0 || !held.is(jvm::Type::Form::Exact)) continue;
    const Culprit inner{concat({at.path, ".", classes[id].name}), held.base, classes[id].location};
    if (auto found = findIdentityHash(runtime, inner, depth + 1)) return found;
  }
  return std::nullopt;
}

void checkKeyPart(jvm::Runtime& runtime, const types::TypeInfo& key, Location keyedAt) {
  if (key.is(types::Category::Tuple) || key.is(types::Category::Row)) {
    for (const types::Component& component : key.components)
      checkKeyPart(runtime, *component.type, keyedAt);
    return;
  }
  if (!key.location) return;
  jvm::Classes& classes = runtime.classes;
  const auto culprit =
      findIdentityHash(runtime, {shortName(key), classes.find(key.className), key.location}, 0);
  if (!culprit) return;
  const bool isEnum = classes[culprit->type].kind == jvm::ClassKind::Enum;
  const MessageArgument type{"type", classes.simpleName(culprit->type)};
  runtime.diagnostics.add(
      {.severity = Severity::Warning,
       .message = Message(
           "types.unstable-key",
           {{"path", culprit->path},
            {"reason",
             Message(isEnum ? "types.unstable-key.enum" : "types.unstable-key.identity", {type})}}),
       .locations = {culprit->location, keyedAt},
       .advice = Message(isEnum ? "types.advice.hash-name" : "types.advice.hash-code", {type})});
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
