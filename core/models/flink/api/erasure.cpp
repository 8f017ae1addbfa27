// Lambdas whose result type Java erases, so that Flink cannot build a serializer for it.
#include <algorithm>

#include "base/text.h"
#include "models/flink/methods.h"

namespace joblens::flink {
namespace {

// The interfaces whose result goes into a generic parameter, which no lambda keeps.
constexpr std::string_view kCollectingInterfaces[] = {
    "FlatMapFunction",   "FlatJoinFunction", "CoGroupFunction",           "WindowFunction",
    "AllWindowFunction", "AsyncFunction",    "PatternFlatSelectFunction", "MapPartitionFunction"};

bool isGeneric(jvm::Classes& classes, const std::string& name) {
  if (name.starts_with("org.apache.flink.api.java.tuple.Tuple"))
    return parseInteger(afterLast(name, "e")).value_or(0) > 0;
  if (isOneOf(name, {"org.apache.flink.types.Either", "java.util.Optional"})) return true;
  if (!name.starts_with("java.util.") || name == "java.util.Properties") return false;
  const jvm::ClassId type = classes.find(name);
  return classes.inherits(type, "java.util.Collection") || classes.inherits(type, "java.util.Map");
}

struct Erasure {
  // The generic type whose arguments are lost.
  std::string_view type;
  std::string_view interface;
};

std::optional<Erasure> erasureOf(const Step& step, size_t index) {
  jvm::Classes& classes = step.runtime.classes;
  if (!step[index].isObject()) return std::nullopt;
  const jvm::Class& lambda = classes[step.runtime.heap.classOf(step[index])];
  if (lambda.kind != jvm::ClassKind::Lambda || lambda.isMethodReference ||
      lambda.interfaces.empty() || classes[lambda.interfaces[0]].origin != jvm::Origin::Library) {
    return std::nullopt;
  }
  // Any other argument that is not a function may be the type.
  for (size_t other = 0; other < step.size(); ++other) {
    if (step.is(other, "api.common.typeinfo.TypeInformation")) return std::nullopt;
    if (step[other].isUnknown() && !step.runtime.heap.classOf(step[other])) return std::nullopt;
  }
  const std::string_view interface = classes[lambda.interfaces[0]].name;
  if (std::ranges::count(kCollectingInterfaces, afterLast(interface, ".")) > 0)
    return Erasure{"Collector", interface};
  if (!isGeneric(classes, lambda.resultType)) return std::nullopt;
  return Erasure{afterLast(lambda.resultType, "."), interface};
}

}  // namespace

void noteErasure(const Step& step, size_t index, Stream stream) {
  if (erasureOf(step, index)) step.session[stream.id].erasedAt = step.call.locationOf(index);
}

void rejectErasure(const Step& step, size_t index) {
  const std::optional<Erasure> erasure = erasureOf(step, index);
  if (!erasure) return;
  step.session.reject(
      {kInvalidTypes,
       concat({"The generic type parameters of '", erasure->type,
               "' are missing. In many cases lambda methods don't provide enough information for "
               "automatic type extraction when Java generics are involved. An easy workaround is "
               "to use an (anonymous) class instead that implements the '",
               erasure->interface,
               "' interface. Otherwise the type has to be specified explicitly using type "
               "information."}),
       step.call.locationOf(index),
       Message("graph.erased-argument", {{"type", erasure->type}, {"call", step.name}})},
      step.location());
}

}  // namespace joblens::flink
