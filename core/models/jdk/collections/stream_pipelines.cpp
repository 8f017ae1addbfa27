#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/collections/collectors.h"
#include "models/jdk/collections/views.h"
#include "models/jdk/conversions.h"
#include "models/jdk/holders.h"

// java.util.stream. Each element goes through all stages before the next starts, as in the JDK,
// since that decides the order in which a job's operators are made.
namespace joblens::library {
namespace {

struct Stage {
  std::string name;
  Value argument;
};

struct Pipeline final : jvm::NativeState<Pipeline> {
  Values source;
  std::vector<Stage> stages;
};

// What a terminal operation does with an element. False ends the run.
using Terminal = bool (*)(Invocation& in, Value element, Values& results);

Value makeStream(Invocation& in, Values source, std::vector<Stage> stages = {}) {
  in.heap.reserveElements(source.size(), in.location);
  const Value stream = in.make("java.util.stream.ReferencePipeline$Head");
  Pipeline& pipeline = in.attach<Pipeline>(stream);
  pipeline.source = std::move(source);
  pipeline.stages = std::move(stages);
  return stream;
}

Values drainStream(Invocation& in, Value stream);

class PipelineRun {
 public:
  PipelineRun(Invocation& in, Value stream, Terminal terminal)
      : in_(in),
        pipeline_(in.native<Pipeline>(stream)),
        terminal_(terminal),
        seen_(pipeline_.stages.size()) {}

  Values run() {
    for (const Stage& stage : pipeline_.stages) in_.mayCall(stage.argument);
    for (const Value element : pipeline_.source) {
      if (!push(element, 0)) break;
    }
    return std::move(results_);
  }

 private:
  bool push(Value element, size_t index) {
    const DepthGuard guard(in_.state.depth, limits::kCallDepth, in_.location);
    in_.spend(1);
    if (index == pipeline_.stages.size()) return terminal_(in_, element, results_);
    const auto& [name, argument] = pipeline_.stages[index];
    if (name == "limit") {
      const int64_t most = in_.integer(argument);
      return seen_[index]++ < most && push(element, index + 1) && seen_[index] < most;
    }
    if (name == "skip") return seen_[index]++ < in_.integer(argument) || push(element, index + 1);
    if (name == "filter") {
      const bool passes = in_.truth(in_.send(argument, "test", {element}));
      return !passes || push(element, index + 1);
    }
    const Value mapped = in_.send(argument, name == "peek" ? "accept" : "apply", {element});
    if (name != "flatMap") return push(name == "peek" ? element : widen(name, mapped), index + 1);
    return std::ranges::all_of(drainStream(in_, mapped),
                               [&](Value inner) { return push(inner, index + 1); });
  }

  static Value widen(std::string_view stage, Value value) {
    if (stage == "mapToLong") return jvm::convertNumber(value, Kind::Long);
    return stage == "mapToDouble" ? jvm::convertNumber(value, Kind::Double) : value;
  }

  Invocation& in_;
  const Pipeline& pipeline_;
  Terminal terminal_;
  std::vector<int64_t> seen_;
  Values results_;
};

Values drainStream(Invocation& in, Value stream) {
  return PipelineRun(in, stream,
                     [](Invocation& in, Value element, Values& results) {
                       enforce(limits::kElements, results.size(), in.location);
                       results.push_back(element);
                       return true;
                     })
      .run();
}

Value addStage(Invocation& in) {
  const Pipeline& pipeline = in.native<Pipeline>(in.self);
  std::vector<Stage> stages = pipeline.stages;
  enforce(limits::kNesting, stages.size(), in.location);
  stages.push_back({std::string(in.call.name), in[0]});
  return makeStream(in, pipeline.source, std::move(stages));
}

Values sortedElements(Invocation& in) {
  Values sorted = drainStream(in, in.self);
  sortValues(in, sorted, in[0]);
  return sorted;
}

Value rangeStream(Invocation& in) {
  const int64_t first = in.integer(in[0]);
  const double length = in.real(in[1]) - in.real(in[0]) + (in.named("range") ? 0 : 1);
  if (length > static_cast<double>(limits::kElements.most)) throw Declined{};
  const Kind kind = in.ownerName().ends_with("LongStream") ? Kind::Long : Kind::Int;
  Values numbers;
  for (int64_t i = 0; i < static_cast<int64_t>(std::max(length, 0.0)); ++i)
    numbers.push_back(Value::ofIntegral(kind, first + i));
  return makeStream(in, std::move(numbers));
}

Value visitStream(Invocation& in) {
  try {
    in.mayCall(in[0]);
    PipelineRun(in, in.self, [](Invocation& in, Value element, Values&) {
      in.send(in[0], "accept", {element});
      return true;
    }).run();
    return {};
  } catch (const Declined&) {
    return visitEach(in, 1, [](Invocation&) -> Values { throw Declined{}; });
  }
}

Value matchStream(Invocation& in) {
  const Values decisive =
      PipelineRun(in, in.self, [](Invocation& in, Value element, Values& results) {
        if (in.truth(in.send(in[0], "test", {element})) != in.named("allMatch"))
          results.push_back(element);
        return results.empty();
      }).run();
  return Value::ofBoolean(decisive.empty() != in.named("anyMatch"));
}

Value reduceStream(Invocation& in) {
  std::optional<Value> result;
  if (in.count() > 1) result = in[0];
  for (const Value element : drainStream(in, in.self))
    result = result ? in.send(in[in.count() > 1 ? 1 : 0], "apply", {*result, element}) : element;
  return in.count() > 1 ? result.value_or(Value()) : makeOptional(in, result.value_or(Value()));
}

Value sumStream(Invocation& in) {
  double sum = 0;
  Kind kind = Kind::Int;
  for (const Value element : drainStream(in, in.self)) {
    sum += in.real(element);
    kind = std::max(kind, element.kind);
  }
  // Beyond this a sum of ints wraps around.
  if (kind < Kind::Float && std::abs(sum) > (kind == Kind::Int ? INT32_MAX : 9e15))
    throw Declined{};
  return jvm::convertNumber(Value::ofReal(Kind::Double, sum), kind);
}

constexpr Method kStreamMethods[] = {
    {"of empty", [](Invocation& in) { return makeStream(in, in.rest(0)); }},
    {"range rangeClosed", rangeStream},
    {"concat",
     [](Invocation& in) {
       Values both = drainStream(in, in[0]);
       for (const Value element : drainStream(in, in[1])) both.push_back(element);
       return makeStream(in, std::move(both));
     }},
    {"map mapToObj mapToInt mapToLong mapToDouble flatMap filter peek limit skip", addStage},
    {"boxed sequential parallel", returnSelf},
    {"sorted", [](Invocation& in) { return makeStream(in, sortedElements(in)); }},
    {"distinct",
     [](Invocation& in) {
       const Value set =
           Container::create(in, "java.util.LinkedHashSet", Shape::Set, drainStream(in, in.self));
       return makeStream(in, elementsOf(in, set));
     }},
    {"forEach forEachOrdered", visitStream},
    {"anyMatch allMatch noneMatch", matchStream},
    {"findFirst findAny",
     [](Invocation& in) {
       const Values first =
           PipelineRun(in, in.self, [](Invocation&, Value element, Values& results) {
             results.push_back(element);
             return false;
           }).run();
       return makeOptional(in, first.empty() ? Value() : first[0]);
     }},
    {"min max",
     [](Invocation& in) {
       const Values sorted = sortedElements(in);
       if (sorted.empty()) return makeOptional(in, {});
       // Of equal elements, the first wins.
       const Value extreme = in.named("min") ? sorted.front() : sorted.back();
       return makeOptional(in, *std::ranges::find_if(sorted, [&](Value element) {
                             return element.integer == extreme.integer ||
                                    compareValues(in, element, extreme, in[0]) == 0;
                           }));
     }},
    {"count",
     [](Invocation& in) {
       return Value::ofLong(static_cast<int64_t>(drainStream(in, in.self).size()));
     }},
    {"sum", sumStream},
    {"reduce", reduceStream},
    {"collect",
     [](Invocation& in) {
       mayCollect(in, in[0]);
       return collectValues(in, in[0], drainStream(in, in.self));
     }},
    {"toList",
     [](Invocation& in) {
       return Container::create(in, "java.util.ImmutableCollections$ListN", Shape::List,
                                drainStream(in, in.self));
     }},
    {"toArray",
     [](Invocation& in) {
       return in.send(makeList(in, drainStream(in, in.self)), "toArray", {in[0]});
     }},
    {"iterator",
     [](Invocation& in) { return makeIterator(in, makeList(in, drainStream(in, in.self))); }},
};

constexpr Method kStreamSources[] = {
    {"stream parallelStream spliterator",
     [](Invocation& in) {
       if (in.heap.native<Pipeline>(in[0]) != nullptr) return in[0];
       if (in.count() > 1) throw Declined{};
       return makeStream(in, elementsOf(in, in.isStatic() ? in[0] : in.self));
     }},
};

constexpr Area kStreamAreas[] = {
    {"java.util.stream.BaseStream", kStreamMethods},
    {"java.lang.Iterable java.util.Arrays java.util.stream.StreamSupport", kStreamSources},
};

}  // namespace

std::span<const Area> streamAreas() { return kStreamAreas; }

}  // namespace joblens::library
