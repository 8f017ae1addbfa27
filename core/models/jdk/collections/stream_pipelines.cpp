#include <algorithm>
#include <cmath>

#include "base/limits.h"
#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/collections/collectors.h"
#include "models/jdk/collections/shared_parts.h"
#include "models/jdk/holders.h"
#include "models/jdk/value_methods.h"
#include "models/notes.h"

// java.util.stream. Each element goes through all stages before the next starts, as in the JDK,
// since that decides the order in which a job's operators are made.
namespace joblens::library {
namespace {

enum class StageKind : uint8_t { Map, FlatMap, Filter, Peek, Limit, Skip };

struct Stage {
  StageKind kind;
  Value argument;
  // What a mapped number is widened to.
  Kind result = Kind::Object;
};

struct Pipeline final : jvm::NativeState<Pipeline> {
  Values source;
  std::vector<Stage> stages;
};

// What a terminal operation does with an element. False ends the run.
using Terminal = bool (*)(Invocation& in, Value element, Values& results);

Value makeStream(Invocation& in, Values source, std::vector<Stage> stages = {}) {
  in.heap.reserveElements(source.size(), in.location);
  const Value stream = in.makeResult("java.util.stream.ReferencePipeline$Head");
  // Code without a model finds the functions that have yet to run here.
  for (size_t i = 0; i < stages.size(); ++i)
    writeNote(in.runtime, stream, "stage " + std::to_string(i), stages[i].argument);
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
    auto next = pipeline_.source.begin();
    try {
      while (next != pipeline_.source.end() && push(*next, 0)) ++next;
    } catch (const Declined&) {
      doubtDropped(next);
      throw;
    }
    doubtDropped(next);
    return std::move(results_);
  }

 private:
  // Another answer might take these elements further.
  void doubtDropped(Values::const_iterator unfinished) {
    if (!in_.basis) return;
    dropped_.insert(dropped_.end(), unfinished, pipeline_.source.end());
    for (const Value element : dropped_) in_.read(in_.runtime.withRivalsFrom(in_.basis, element));
  }

  bool drop(Value element) {
    if (in_.basis) dropped_.push_back(element);
    return true;
  }

  bool push(Value element, size_t index) {
    const DepthGuard guard(in_.memory.depth, limits::kCallDepth, in_.location);
    in_.spend(1);
    if (index == pipeline_.stages.size()) return terminal_(in_, element, results_);
    const auto [kind, argument, result] = pipeline_.stages[index];
    const auto pushOn = [&](Value next) { return push(next, index + 1); };
    switch (kind) {
      case StageKind::Limit:
        return seen_[index]++ < in_.integer(argument) && pushOn(element) &&
               seen_[index] < argument.integer;
      case StageKind::Skip:
        return seen_[index]++ < in_.integer(argument) ? drop(element) : pushOn(element);
      case StageKind::Filter:
        return in_.truth(in_.send(argument, "test", {element})) ? pushOn(element) : drop(element);
      case StageKind::Peek:
        in_.send(argument, "accept", {element});
        return pushOn(element);
      case StageKind::FlatMap:
        return std::ranges::all_of(drainStream(in_, in_.send(argument, "apply", {element})),
                                   pushOn);
      case StageKind::Map:
        break;
    }
    return pushOn(jvm::convertNumber(in_.send(argument, "apply", {element}), result));
  }

  Invocation& in_;
  const Pipeline& pipeline_;
  Terminal terminal_;
  std::vector<int64_t> seen_;
  Values results_;
  Values dropped_;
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

template <StageKind kKind, Kind kResult = Kind::Object>
Value addStage(Invocation& in) {
  const Pipeline& pipeline = in.native<Pipeline>(in.self);
  std::vector<Stage> stages = pipeline.stages;
  enforce(limits::kNesting, stages.size(), in.location);
  stages.push_back({kKind, in[0], kResult});
  return makeStream(in, pipeline.source, std::move(stages));
}

Values sortedElements(Invocation& in) {
  Values sorted = drainStream(in, in.self);
  sortValues(in, sorted, in[0]);
  return sorted;
}

template <bool kIsClosed>
Value rangeStream(Invocation& in) {
  const int64_t first = in.integer(in[0]);
  const double length = in.real(in[1]) - in.real(in[0]) + (kIsClosed ? 1 : 0);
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

// The first element for which the test gives `kDecisive` ends the run, with `kVerdict`.
template <bool kDecisive, bool kVerdict>
Value matchStream(Invocation& in) {
  const Values decisive =
      PipelineRun(in, in.self, [](Invocation& in, Value element, Values& results) {
        if (in.truth(in.send(in[0], "test", {element})) == kDecisive) results.push_back(element);
        return results.empty();
      }).run();
  return Value::ofBoolean(decisive.empty() != kVerdict);
}

Value reduceStream(Invocation& in) {
  std::optional<Value> result;
  if (in.count() > 1) result = in[0];
  for (const Value element : drainStream(in, in.self))
    result = result ? in.send(in[in.count() > 1 ? 1 : 0], "apply", {*result, element}) : element;
  return in.count() > 1 ? result.value_or(Value()) : makeOptional(in, result.value_or(Value()));
}

template <Extreme kExtreme>
Value extremeOfStream(Invocation& in) {
  return makeOptional(in, extremeOf(in, drainStream(in, in.self), in[0], kExtreme));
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

constexpr Row kStreamMethods[] = {
    {"of empty",
     [](Invocation& in) {
       // IntStream.of takes an array of primitives apart.
       const bool isSpread =
           in.count() == 1 && in.isArray(in[0]) && !in.ownerName().ends_with(".Stream");
       return makeStream(in, isSpread ? elementsOf(in, in[0]) : in.rest(0));
     }},
    {"range", rangeStream<false>},
    {"rangeClosed", rangeStream<true>},
    {"concat",
     [](Invocation& in) {
       Values both = drainStream(in, in[0]);
       for (const Value element : drainStream(in, in[1])) both.push_back(element);
       return makeStream(in, std::move(both));
     }},
    {"map mapToObj mapToInt", addStage<StageKind::Map>},
    {"mapToLong", addStage<StageKind::Map, Kind::Long>},
    {"mapToDouble", addStage<StageKind::Map, Kind::Double>},
    {"flatMap", addStage<StageKind::FlatMap>},
    {"filter", addStage<StageKind::Filter>},
    {"peek", addStage<StageKind::Peek>},
    {"limit", addStage<StageKind::Limit>},
    {"skip", addStage<StageKind::Skip>},
    {"boxed sequential parallel", returnSelf},
    {"sorted", [](Invocation& in) { return makeStream(in, sortedElements(in)); }},
    {"distinct",
     [](Invocation& in) {
       const Value set =
           Container::create(in, "java.util.LinkedHashSet", Layout::Set, drainStream(in, in.self));
       return makeStream(in, elementsOf(in, set));
     }},
    {"forEach forEachOrdered", visitStream},
    {"anyMatch", matchStream<true, true>},
    {"allMatch", matchStream<false, false>},
    {"noneMatch", matchStream<true, false>},
    {"findFirst findAny",
     [](Invocation& in) {
       const Values first =
           PipelineRun(in, in.self, [](Invocation&, Value element, Values& results) {
             results.push_back(element);
             return false;
           }).run();
       return makeOptional(in, first.empty() ? Value() : first[0]);
     }},
    {"min", extremeOfStream<Extreme::Least>},
    {"max", extremeOfStream<Extreme::Greatest>},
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
       return Container::create(in, "java.util.ImmutableCollections$ListN", Layout::List,
                                drainStream(in, in.self));
     }},
    {"toArray",
     [](Invocation& in) {
       return in.send(makeList(in, drainStream(in, in.self)), "toArray", {in[0]});
     }},
    {"iterator",
     [](Invocation& in) { return makeIterator(in, makeList(in, drainStream(in, in.self))); }},
};

constexpr Row kStreamSources[] = {
    {"stream parallelStream spliterator",
     [](Invocation& in) {
       if (in.heap.native<Pipeline>(in[0]) != nullptr) return in[0];
       if (in.count() > 1) throw Declined{};
       return makeStream(in, elementsOf(in, in.isStatic() ? in[0] : in.self));
     }},
};

constexpr Table kStreamTables[] = {
    {"java.util.stream.BaseStream", kStreamMethods},
    {"java.lang.Iterable java.util.Arrays java.util.stream.StreamSupport", kStreamSources},
};

}  // namespace

const Area kStreamArea{kStreamTables};

}  // namespace joblens::library
