#include <algorithm>

#include "base/limits.h"
#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/collections/views.h"
#include "models/jdk/conversions.h"

namespace joblens::library {
namespace {

Value overwriteArray(Invocation& in, Value array, Values elements) {
  jvm::Object& object = in.object(array);
  in.heap.reserveElements(0, in.location);
  object.elements = std::move(elements);
  object.basis = in.runtime.assumptions.merge(in.basis, in.runtime.control);
  return {};
}

Value zeroOfArray(Invocation& in, Value array) {
  for (const jvm::Primitive& primitive : jvm::kPrimitives) {
    if (in.classes[in.object(array).type].name[1] == primitive.descriptor)
      return jvm::defaultValue(primitive.name);
  }
  return {};
}

Value copyRange(Invocation& in) {
  Values elements = elementsOf(in, in[0]);
  const bool isRange = in.named("copyOfRange");
  if (isRange && in.integer(in[1]) > in.integer(in[2])) {
    in.fail("java.lang.IllegalArgumentException",
            concat({std::to_string(in.integer(in[1])), " > ", std::to_string(in.integer(in[2]))}));
  }
  const int64_t begin = isRange ? in.integer(in[1]) : 0;
  if (begin < 0 || begin > std::ssize(elements))
    in.fail("java.lang.ArrayIndexOutOfBoundsException");
  const size_t end = in.amount(in[isRange ? 2 : 1], "java.lang.NegativeArraySizeException", "");
  enforce(limits::kElements, end, in.location);
  elements.resize(end, zeroOfArray(in, in[0]));
  return makeArrayLike(in, in[0],
                       {elements.begin() + static_cast<ptrdiff_t>(begin), elements.end()});
}

Value copyBetweenArrays(Invocation& in) {
  const Values from = elementsOf(in, in[0]);
  Values to = elementsOf(in, in[2]);
  const size_t source = in.position(in[1], static_cast<int64_t>(from.size()));
  const size_t target = in.position(in[3], static_cast<int64_t>(to.size()));
  const size_t length =
      in.position(in[4], static_cast<int64_t>(std::min(from.size() - source, to.size() - target)));
  for (size_t i = 0; i < length; ++i) to[target + i] = from[source + i];
  return overwriteArray(in, in[2], std::move(to));
}

// The part that a call's optional second and third arguments select.
std::span<Value> selectedRange(Invocation& in, Values& elements) {
  if (in.count() < 3) return elements;
  const size_t end = in.position(in[2], static_cast<int64_t>(elements.size()));
  return std::span(elements).first(end).subspan(in.position(in[1], static_cast<int64_t>(end)));
}

constexpr Method kArraysMethods[] = {
    {"copyOf copyOfRange", copyRange},
    {"fill",
     [](Invocation& in) {
       Values elements = elementsOf(in, in[0]);
       std::ranges::fill(selectedRange(in, elements),
                         jvm::convertNumber(in[in.count() - 1], zeroOfArray(in, in[0]).kind));
       return overwriteArray(in, in[0], std::move(elements));
     }},
    {"setAll",
     [](Invocation& in) {
       Values elements = elementsOf(in, in[0]);
       for (size_t i = 0; i < elements.size(); ++i)
         elements[i] = in.send(in[1], "apply", {Value::ofInt(static_cast<int64_t>(i))});
       return overwriteArray(in, in[0], std::move(elements));
     }},
    {"sort",
     [](Invocation& in) {
       Values elements = elementsOf(in, in[0]);
       const std::span<Value> range = selectedRange(in, elements);
       Values sorted(range.begin(), range.end());
       sortValues(in, sorted, in[in.count() < 3 ? 1 : 3]);
       std::ranges::copy(sorted, range.begin());
       return overwriteArray(in, in[0], std::move(elements));
     }},
    {"toString",
     [](Invocation& in) {
       return in.string(concat({"[", joinValues(in, elementsOf(in, in[0]), ", "), "]"}));
     }},
    {"equals",
     [](Invocation& in) {
       return in.send(makeList(in, elementsOf(in, in[0])), "equals",
                      {makeList(in, elementsOf(in, in[1]))});
     }},
};

constexpr Method kArrayCopy[] = {{"arraycopy", copyBetweenArrays}};

constexpr Area kArrayAreas[] = {
    {"java.util.Arrays", kArraysMethods},
    {"java.lang.System", kArrayCopy},
};

}  // namespace

std::span<const Area> arrayAreas() { return kArrayAreas; }

}  // namespace joblens::library
