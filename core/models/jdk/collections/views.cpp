#include "models/jdk/collections/views.h"

#include <algorithm>
#include <bit>

#include "models/unmodelled/fallback.h"
#include "models/unmodelled/signatures.h"

namespace joblens::library {
namespace {

bool isGraphType(std::string_view name) {
  return name.starts_with("org.apache.flink.streaming.api.datastream.") ||
         name.starts_with("org.apache.flink.streaming.api.environment.");
}

bool capturesJobGraph(Invocation& in, Value function) {
  return std::ranges::any_of(in.heap[function.object()].slots, [&](const jvm::Slot& slot) {
    return slot.value.isObject() && isGraphType(in.classes[in.heap.classOf(slot.value)].name);
  });
}

// Whether a function was given a way to a stream or an environment, or runs code that may have one.
bool couldReachJobGraph(Invocation& in, Value function) {
  if (!function.isObject() || in.runtime.invoker == nullptr) return false;
  if (capturesJobGraph(in, function)) return true;
  return std::ranges::any_of(
      in.runtime.invoker->inspect(in.heap.classOf(function)), [&](const jvm::MethodFacts& method) {
        return !method.calls.empty() ||
               std::ranges::any_of(method.accesses, [&](const jvm::FieldAccess& access) {
                 return access.isWrite || isGraphType(in.classes[access.field].type);
               });
      });
}

}  // namespace

bool applySizeOrOrder(Invocation& in, Container& made) {
  for (const Value argument : in.call.arguments) {
    const bool isLambda =
        argument.isObject() && in.classes[in.heap.classOf(argument)].kind == jvm::ClassKind::Lambda;
    if (!isLambda && !in.is(argument, "java.util.Comparator")) continue;
    made.contents().comparator = argument;
    in.store(in.self, "comparator", argument);
    return false;
  }
  if (in.count() > 0 && made.contents().order == Order::Concurrent)
    made.contents().order = Order::Unspecified;
  if (in[0].isIntegral() && made.contents().order == Order::Hashed)
    made.contents().buckets =
        std::bit_ceil(static_cast<size_t>(std::clamp<int64_t>(in[0].integer, 1, 1 << 29)));
  return in.count() == 1 && !in[0].isNull() && !in.is(in[0], "java.lang.Number") &&
         !in.is(in[0], "java.lang.Class");
}

Value makeView(Invocation& in, std::string_view otherwise, Shape shape, const Values& items) {
  const Value view = in.makeResult(otherwise);
  Container container = Container::initialize(in, view, shape);
  container.contents().order = Order::Insertion;
  for (const Value item : items) container.add(item);

  container.contents().viewed = in.self;
  if (in.count() == 0) container.contents().projection = in.call.name;
  container.contents().changes = Container(in, in.self).contents().changes;
  linkToOwner(in, view);
  return view;
}

void linkToOwner(Invocation& in, Value inner) {
  if (in.classes.findField(in.heap.classOf(inner), "this$0")) in.store(inner, "this$0", in.self);
}

Value makeArrayLike(Invocation& in, Value like, Values elements) {
  const ClassId type = like.isNull() ? ClassId() : in.object(like).type;
  const Value array = in.heap.createArray("java.lang.Object", std::move(elements), in.location);
  if (type) in.heap[array.object()].type = type;
  return array;
}

Value visitEach(Invocation& in, size_t width, Values (*itemsOf)(Invocation& in)) {
  Values items;
  try {
    items = itemsOf(in);
  } catch (const Declined&) {
    if (!in.basis) in.read(assumeUnknownResult(in));
    items.assign(width, in.heap.unknown({"element", in.location}, in.basis));
  }
  if (items.empty()) skipCallback(in, in[0]);
  const ControlScope scope(in);
  for (size_t i = 0; i + width <= items.size(); i += width) {
    if (width == 1) {
      in.send(in[0], "accept", {items[i]});
    } else {
      in.send(in[0], "accept", {items[i], items[i + 1]});
    }
  }
  return {};
}

void skipCallback(Invocation& in, Value function) {
  if (in.basis && couldReachJobGraph(in, function)) in.runtime.assumptions.rely(in.basis);
}

void assumeLambdasRun(Invocation& in) {
  for (const Value argument : in.call.arguments) {
    if (in.runtime.invoker == nullptr || !argument.isObject() ||
        in.classes[in.heap.classOf(argument)].kind != jvm::ClassKind::Lambda)
      continue;
    in.runtime.invoker->assumeCalledBack(argument, describeCall(in.runtime, in.call), in.location);
  }
}

}  // namespace joblens::library
