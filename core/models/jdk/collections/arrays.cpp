// Arrays, and System.arraycopy.

#include <algorithm>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

// Gives the array in this argument the elements that `compute` makes of its own.
template <size_t kArgument, void (*compute)(Invocation& in, Values& elements)>
Value rewriteArray(Invocation& in) {
  const Value array = in[kArgument];
  if (!array.isObject()) throw Declined{};
  try {
    Values elements = elementsOf(in, array);
    compute(in, elements);
    in.read(in.runtime.guardOf(array));
    Values& own = in.heap.change(array.object()).elements;
    for (size_t i = 0; i < own.size(); ++i) own[i] = in.choose(elements[i], own[i]);
    in.doubt(array, in.basis);
  } catch (const Declined&) {
    in.doubt(array, in.runtime.assumptions.merge(reasonToDecline(in), in.runtime.guardOf(array)));
  }
  return {};
}

template <bool kIsRange>
Value copyRange(Invocation& in) {
  Values elements = elementsOf(in, in[0]);

  if (kIsRange && in.integer(in[1]) > in.integer(in[2])) {
    in.fail("java.lang.IllegalArgumentException",
            concat({std::to_string(in.integer(in[1])), " > ", std::to_string(in.integer(in[2]))}));
  }
  const int64_t begin = kIsRange ? in.integer(in[1]) : 0;
  if (begin < 0 || begin > std::ssize(elements))
    in.fail("java.lang.ArrayIndexOutOfBoundsException");
  const size_t end = in.amount(in[kIsRange ? 2 : 1], "java.lang.NegativeArraySizeException", "");
  enforce(limits::kElements, end, in.location);
  elements.resize(end, in.heap.unsetElement(in[0].object()));
  return makeArrayLike(in, in[0],
                       {elements.begin() + static_cast<ptrdiff_t>(begin), elements.end()});
}

void copyBetweenArrays(Invocation& in, Values& to) {
  const Values from = elementsOf(in, in[0]);

  const size_t source = in.position(in[1], static_cast<int64_t>(from.size()));
  const size_t target = in.position(in[3], static_cast<int64_t>(to.size()));
  const size_t length =
      in.position(in[4], static_cast<int64_t>(std::min(from.size() - source, to.size() - target)));
  for (size_t i = 0; i < length; ++i) to[target + i] = from[source + i];
}

// The part that a call's optional second and third arguments select.
std::span<Value> selectedRange(Invocation& in, Values& elements) {
  if (in.count() < 3) return elements;
  const size_t end = in.position(in[2], static_cast<int64_t>(elements.size()));
  return std::span(elements).first(end).subspan(in.position(in[1], static_cast<int64_t>(end)));
}

void fillElements(Invocation& in, Values& elements) {
  std::ranges::fill(
      selectedRange(in, elements),
      jvm::convertNumber(in[in.count() - 1], in.heap.unsetElement(in[0].object()).kind));
}

void generateElements(Invocation& in, Values& elements) {
  for (size_t i = 0; i < elements.size(); ++i)
    elements[i] = in.send(in[1], "apply", {Value::ofInt(static_cast<int64_t>(i))});
}

void sortElements(Invocation& in, Values& elements) {
  const std::span<Value> range = selectedRange(in, elements);
  Values sorted(range.begin(), range.end());
  sortValues(in, sorted, in[in.count() < 3 ? 1 : 3]);
  std::ranges::copy(sorted, range.begin());
}

constexpr Row kArraysMethods[] = {
    {"copyOf", copyRange<false>},
    {"copyOfRange", copyRange<true>},
    {"fill", rewriteArray<0, fillElements>},
    {"setAll parallelSetAll", rewriteArray<0, generateElements>},
    {"sort parallelSort", rewriteArray<0, sortElements>},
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

constexpr Row kArrayCopy[] = {{"arraycopy", rewriteArray<2, copyBetweenArrays>}};

constexpr Table kArrayTables[] = {
    {"java.util.Arrays", kArraysMethods},
    {"java.lang.System", kArrayCopy},
};

}  // namespace

const Area kArrayArea{kArrayTables};

}  // namespace joblens::library
