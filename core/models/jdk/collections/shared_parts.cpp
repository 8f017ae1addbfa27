#include "models/jdk/collections/shared_parts.h"

#include <algorithm>
#include <bit>

#include "models/unmodelled/fallback.h"
#include "models/unmodelled/moulds.h"

namespace joblens::library {

bool applySizeOrOrder(Invocation& in, Container& made) {
  for (const Value argument : in.call.arguments) {
    const bool isLambda =
        argument.isObject() && in.classes[in.heap.classOf(argument)].kind == jvm::ClassKind::Lambda;
    if (!isLambda && !in.is(argument, "java.util.Comparator")) continue;
    made.orderBy(argument);
    return false;
  }
  if (in.count() > 0 && made.contents().order == Order::Concurrent)
    made.setUp().order = Order::Unspecified;
  if (in[0].isIntegral() && made.contents().order == Order::Hashed)
    made.setUp().buckets =
        std::bit_ceil(static_cast<size_t>(std::clamp<int64_t>(in[0].integer, 1, 1 << 29)));
  if (in.count() == 1) copyOrder(in, made, in[0]);
  return in.count() == 1 && !in[0].isNull() && !in.is(in[0], "java.lang.Number") &&
         !in.is(in[0], "java.lang.Class");
}

void copyOrder(Invocation& in, Container& copy, Value original) {
  const bool isOrdered = copy.contents().order == Order::Sorted ||
                         in.is(in.self, "java.util.PriorityQueue") ||
                         in.is(in.self, "java.util.concurrent.PriorityBlockingQueue");
  // A queue takes the order of whatever has one. A tree does so by the argument's static type.
  const bool ignoresOrder =
      copy.contents().order == Order::Sorted &&
      (in.declares(0, "java.util.Collection") || in.declares(0, "java.util.Map"));
  if (isOrdered && !ignoresOrder && in.heap.native<Contents>(original) != nullptr)
    copy.orderBy(Container(in, original).contents().comparator);
}

Value makeView(Invocation& in, std::string_view otherwise, Layout layout, const Values& items) {
  const Value view = in.makeResult(otherwise);
  Container container = Container::initialize(in, view, layout);
  container.setUp().order = Order::Insertion;
  const bool isGuess = in.heap[view.object()].isSketch;
  for (const Value item : items) container.add(item);
  // The real view has no entries of its own.
  in.heap.change(view.object()).isSketch = isGuess;

  container.setUp().viewed = in.self;
  if (in.count() == 0) container.setUp().projection = in.call.name;
  container.setUp().changes = Container(in, in.self).contents().changes;
  linkToOwner(in, view);
  return view;
}

void linkToOwner(Invocation& in, Value inner) {
  if (mouldedClass(in).empty() && in.classes.findField(in.heap.classOf(inner), "this$0"))
    in.store(inner, "this$0", in.self);
}

Value makeArrayLike(Invocation& in, Value like, Values elements) {
  const ClassId type = like.isNull() ? ClassId() : in.heap.classOf(in.known(like));
  const Value array = in.heap.createArray("java.lang.Object", std::move(elements), in.location);
  if (type) in.heap.change(array.object()).type = type;
  return array;
}

Value visitEach(Invocation& in, size_t width, Values (*itemsOf)(Invocation& in)) {
  Values items;
  try {
    items = itemsOf(in);
  } catch (const Declined&) {
    in.read(reasonToDecline(in));
    items.assign(width, in.heap.unknown({"element", in.location}, in.basis));
  }
  in.mayCall(in[0]);
  for (size_t i = 0; i + width <= items.size(); i += width) {
    if (width == 1) {
      in.send(in[0], "accept", {items[i]});
    } else {
      in.send(in[0], "accept", {items[i], items[i + 1]});
    }
  }
  return {};
}

}  // namespace joblens::library
