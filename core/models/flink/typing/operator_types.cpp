// The results of functions.
#include "models/flink/typing/operator_types.h"

#include <algorithm>

#include "base/text.h"
#include "classes/generics.h"

namespace joblens::flink {
namespace {

using types::Category;
using types::FunctionKind;

constexpr std::string_view kCollector = "org.apache.flink.util.Collector";

// The kinds of function that each method of the API takes.
constexpr std::pair<std::string_view, FunctionKind> kFunctionKinds[] = {
    {"map", {"api.common.functions.MapFunction"}},
    {"map", {"streaming.api.functions.co.CoMapFunction", 0, 2}},
    {"flatMap", {"api.common.functions.FlatMapFunction", 0, 1, kCollector}},
    {"flatMap", {"streaming.api.functions.co.CoFlatMapFunction", 0, 2}},
    {"process", {"streaming.api.functions.ProcessFunction"}},
    {"process", {"streaming.api.functions.KeyedProcessFunction", 1, 2}},
    {"process", {"streaming.api.functions.co.CoProcessFunction", 0, 2}},
    {"process", {"streaming.api.functions.co.KeyedCoProcessFunction", 1, 3}},
    {"process", {"streaming.api.functions.co.BroadcastProcessFunction", 0, 2}},
    {"process", {"streaming.api.functions.co.KeyedBroadcastProcessFunction", 1, 3}},
    {"process", {"streaming.api.functions.co.ProcessJoinFunction", 0, 2}},
    {"process", {"cep.functions.PatternProcessFunction"}},
    {"process reduce aggregate", {"streaming.api.functions.windowing.ProcessWindowFunction"}},
    {"process reduce aggregate", {"streaming.api.functions.windowing.ProcessAllWindowFunction"}},
    {"apply reduce aggregate",
     {"streaming.api.functions.windowing.WindowFunction", 0, 1, kCollector}},
    {"apply reduce aggregate",
     {"streaming.api.functions.windowing.AllWindowFunction", 0, 1, kCollector}},
    {"aggregate", {"api.common.functions.AggregateFunction", 0, 2}},
    {"apply with", {"api.common.functions.JoinFunction", 0, 2}},
    {"apply with", {"api.common.functions.FlatJoinFunction", 0, 2, kCollector}},
    {"apply with", {"api.common.functions.CoGroupFunction", 0, 2, kCollector}},
    {"mapPartition", {"api.common.functions.MapPartitionFunction", 0, 1, kCollector}},
    {"select", {"cep.PatternSelectFunction"}},
    {"select", {"cep.PatternTimeoutFunction"}},
    {"flatSelect", {"cep.PatternFlatSelectFunction", 0, 1, kCollector}},
    {"flatSelect", {"cep.PatternFlatTimeoutFunction", 0, 1, kCollector}},
    {"orderedWait unorderedWait orderedWaitWithRetry unorderedWaitWithRetry",
     {"streaming.api.functions.async.AsyncFunction", 0, 1,
      "org.apache.flink.streaming.api.functions.async.ResultFuture"}},
};

// Throws TypeError.
TypeRef extractResult(const Step& step, Value function, const FunctionKind& kind,
                      const types::InputTypes& inputs) {
  if (const std::optional<FoundType> produced = producedType(step.session, function))
    return produced->type ? settle(step, *produced) : types::unknownType();
  if (!function.isObject() || step.runtime.heap[function.object()].opaque)
    return types::unknownType();
  return extractorOf(step.session).resultOf(step.runtime.heap.classOf(function), kind, inputs);
}

// Another answer to an assumption could put another function here, with another result.
void weighRivals(const Step& step, Value function, const FunctionKind& kind,
                 const types::InputTypes& inputs) {
  jvm::Runtime& runtime = step.runtime;
  if (!runtime.assumptions.hasRivals(function.basis)) return;
  const auto describe = [&](Value candidate) {
    try {
      return toString(*extractResult(step, candidate, kind, inputs));
    } catch (const types::TypeError& error) {
      return error.message;
    }
  };
  const std::string own = describe(function);
  if (std::ranges::any_of(runtime.rivalsOf(function),
                          [&](Value rival) { return describe(rival) != own; }))
    runtime.rely(function);
}

// Whether Flink might fail to extract what came out Unknown here. A class that is not in the input
// has an assumption of its own.
bool mayBeErased(const Step& step, Value function, const types::TypeInfo& result) {
  jvm::Runtime& runtime = step.runtime;
  if (!result.is(Category::Unknown) || !result.className.empty() || !function.isObject())
    return false;
  const jvm::Class& type = runtime.classes[runtime.heap.classOf(function)];
  return type.origin == jvm::Origin::User &&
         (type.kind == jvm::ClassKind::Lambda || type.isAnonymous) &&
         !runtime.heap.isInstance(function,
                                  "org.apache.flink.api.java.typeutils.ResultTypeQueryable");
}

bool isLambda(const Step& step, Value function) {
  return function.isObject() &&
         step.runtime.classes[step.runtime.heap.classOf(function)].kind == jvm::ClassKind::Lambda;
}

// The class in "The generic type parameters of 'Tuple2' are missing".
std::string_view erasedClassIn(const types::TypeError& error) {
  const std::vector<std::string_view> parts = split(error.message, '\'');
  return error.message.starts_with("The generic type parameters") ? parts[1] : "";
}

Message quoted(const types::TypeError& error) {
  return {"types.erased-result.quote", {{"text", error.message}}};
}

// For a lambda whose type the source shows. A fix is made from it.
std::vector<Note> fullTypeNotes(const Step& step, size_t index, const FunctionKind& kind) {
  if (!isLambda(step, step[index])) return {};
  jvm::Classes& classes = step.runtime.classes;
  const jvm::Signature& full = classes[step.runtime.heap.classOf(step[index])].functionType;
  jvm::Type result = full.returns;
  if (!kind.collector.empty())
    result = full.parameters.empty() ? jvm::Type()
                                     : types::Reflected{full.parameters.back()}.argument(0).type;
  const std::string text = types::sourceText(classes, jvm::boxed(result));
  if (text.empty() || jvm::isRaw(classes, result)) return {};
  return {{Message("types.full-type", {{"type", text}}), step.call.locationOf(index)}};
}

bool mayBeType(const Step& step, size_t index) {
  if (step.is(index, "api.common.typeinfo.TypeInformation")) return true;
  if (!step[index].isUnknown() || step.runtime.heap.classOf(step[index])) return false;
  const jvm::Method* method = step.call.signature;
  return method == nullptr ? index > 0
                           : index < method->parameters.size() &&
                                 method->parameters[index].ends_with(".TypeInformation");
}

}  // namespace

TypeRef inputType(const Step& step, Stream stream) {
  step.readType(stream);
  const TypeRef& type = step.session[stream.id].node.outputType;
  return type ? type : types::unknownType();
}

TypeRef settle(const Step& step, const FoundType& found) {
  if (!found.type->is(Category::Unknown)) step.runtime.assumptions.rely(found.basis);
  return found.type;
}

TypeRef orReject(const Step& step, const std::function<TypeRef()>& attempt, const char* code) {
  try {
    return attempt();
  } catch (const types::TypeError& error) {
    Rejection rejection = rejectionOf(error);
    if (code != nullptr && !rejection.message)
      rejection.message = Message(code, {{"call", step.name}, {"text", error.message}});
    step.session.reject(rejection, step.location());
    return types::unknownType();
  }
}

TypeRef statedType(const Step& step) {
  for (size_t index = step.size(); index-- > 0;) {
    if (mayBeType(step, index)) return settle(step, typeIn(step.session, step[index]));
  }
  return nullptr;
}

Output outputOf(const Step& step, size_t index, const types::InputTypes& inputs,
                OnErasure onErasure) {
  if (TypeRef stated = statedType(step)) return {std::move(stated)};
  for (const auto& [methods, kind] : kFunctionKinds) {
    if (contains(methods, step.name) && step.is(index, kind.base))
      return resultOf(step, index, kind, inputs, onErasure);
  }
  return {};
}

Output outputFrom(const Step& step, size_t index, std::initializer_list<Stream> inputs) {
  types::InputTypes given{inputType(step, *inputs.begin())};
  if (inputs.size() > 1) given.second = inputType(step, inputs.begin()[1]);
  return outputOf(step, index, given, OnErasure::AwaitReturns);
}

TypeRef returnedType(const Step& step) {
  try {
    return settle(step, typeNamedBy(step.session, step[0]));
  } catch (const types::TypeError& error) {
    step.runtime.rely(step[0]);
    step.session.reject(classRefusal(error), step.location());
    return types::unknownType();
  }
}

Output resultOf(const Step& step, size_t index, const FunctionKind& kind,
                const types::InputTypes& inputs, OnErasure onErasure) {
  const Value function = step[index];
  const Location place = step.call.locationOf(index);
  weighRivals(step, function, kind, inputs);
  try {
    Output output{extractResult(step, function, kind, inputs)};
    if (!mayBeErased(step, function, *output.type)) return output;
    if (onErasure == OnErasure::AwaitReturns) return {.unseenAt = place};
    doubtTypes(step.session, Message("types.assume.result"), step.location());
  } catch (const types::TypeError& error) {
    if (error.exception == types::kInvalidTypes && onErasure == OnErasure::AwaitReturns) {
      const bool isUsual = isLambda(step, function) && !erasedClassIn(error).empty();
      return {.erased = Erased{place, "…", isUsual ? std::nullopt : std::optional(quoted(error)),
                               fullTypeNotes(step, index, kind)}};
    }
    Rejection rejection = rejectionOf(error);
    rejection.culprit = place;
    rejection.notes = fullTypeNotes(step, index, kind);
    if (const std::string_view erased = erasedClassIn(error); !erased.empty())
      rejection.message = Message("graph.erased-argument", {{"type", erased}, {"call", step.name}});
    step.session.reject(rejection, step.location());
  }
  return {};
}

}  // namespace joblens::flink
