#include "models/unmodelled/signatures.h"

#include <algorithm>

#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::library {
namespace {

bool couldPass(jvm::Runtime& runtime, jvm::Value value, std::string_view parameter) {
  if (value.isNull() || value.isUnknown() || parameter == "java.lang.Object") return true;
  if (jvm::findPrimitive(parameter) != nullptr)
    return parameter == "boolean" ? value.isBoolean() : value.isNumber();
  const jvm::ClassId type = runtime.heap.classOf(value);
  const jvm::Class& actual = runtime.classes[type];
  if (actual.kind == jvm::ClassKind::Array) return parameter.ends_with("[]");
  if (runtime.classes.inherits(type, parameter) || runtime.classes.unknownAncestor(type))
    return true;
  if (value.isObject() && runtime.heap[value.object()].opaque) return true;
  const jvm::ClassId wanted = runtime.classes.find(parameter);
  return actual.kind == jvm::ClassKind::Lambda &&
         (!wanted || runtime.classes[wanted].kind == jvm::ClassKind::Interface);
}

}  // namespace

std::string_view parameterType(const jvm::Method& method, size_t index) {
  if (!method.isVarargs || index + 1 < method.parameters.size()) return method.parameters[index];
  const std::string_view array = method.parameters.back();
  return array.substr(0, array.size() - 2);
}

bool accepts(jvm::Runtime& runtime, const jvm::Method& method, const jvm::Call& call) {
  const size_t given = call.arguments.size();
  const size_t declared = method.parameters.size();
  if (method.isVarargs ? given + 1 < declared : given != declared) return false;
  for (size_t i = 0; i < given; ++i) {
    if (!couldPass(runtime, call[i], parameterType(method, i)) &&
        !(method.isVarargs && given == declared &&
          couldPass(runtime, call[i], method.parameters[i])))
      return false;
  }
  return true;
}

const jvm::Method* findSignature(jvm::Runtime& runtime, const jvm::Call& call) {
  if (!call.owner) return nullptr;
  const jvm::Method* best = nullptr;
  int bestScore = -1;
  for (const jvm::Method* overload : runtime.classes.libraryMethods(call.owner, call.name)) {
    const jvm::Method& method = *overload;
    if (!accepts(runtime, method, call)) continue;
    int score = (method.releases & runtime.release.bit) != 0 ? 1 : 0;
    for (size_t i = 0; i < std::min(call.arguments.size(), method.parameters.size()); ++i) {
      const jvm::ClassId type = runtime.heap.classOf(call[i]);
      const jvm::Primitive* primitive = jvm::findPrimitive(method.parameters[i]);
      const std::string_view parameter =
          primitive != nullptr ? primitive->box : method.parameters[i];
      if (parameter != "java.lang.Object" && runtime.classes.inherits(type, parameter)) score += 2;
    }
    if (score <= bestScore) continue;
    best = &method;
    bestScore = score;
  }
  return best;
}

std::string describeCall(jvm::Runtime& runtime, const jvm::Call& call) {
  const std::string_view owner = call.owner ? runtime.classes.simpleName(call.owner) : "";
  if (call.kind == jvm::CallKind::Constructor) return concat({"new ", owner, "()"});
  const bool isNamed = !owner.empty() && !owner.starts_with('(');
  return concat({isNamed ? owner : "", isNamed ? "." : "", call.name, "()"});
}

}  // namespace joblens::library
