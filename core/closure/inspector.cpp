#include "closure/inspector.h"

#include <algorithm>
#include <map>
#include <utility>

#include "closure/alternatives.h"
#include "closure/exceptions.h"
#include "closure/explain.h"
#include "closure/sure_failures.h"

namespace joblens::closure {
namespace {

using jvm::GraphObject;
using jvm::ObjectGraph;

// Thousands of functions may share one large object, and each copy of it would stay in memory.
constexpr size_t kMostKeptObjects = 100'000;
constexpr size_t kSmallGraph = 16;
// From about here, serialization overflows a JVM's default stack.
constexpr size_t kRiskyDepth = 1'000;

bool isWorthListing(const ObjectGraph& graph) {
  return std::ranges::any_of(graph.objects, [](const GraphObject& object) {
    return object.type->origin != jvm::Origin::Library ||
           object.serializable == jvm::Answer::Unknown;
  });
}

bool isUntroubled(const Function& function) {
  return std::ranges::all_of(*function.verdicts, [](const Verdict& verdict) {
    return verdict.outcome == Outcome::Serializable && verdict.nulled.empty();
  });
}

// Most functions hold only plain values. Their verdicts depend on nothing but their class.
bool isFlat(const ObjectGraph& graph) {
  const GraphObject& root = graph[ObjectGraph::kRoot];
  return graph.objects.size() == 1 && root.serializable == jvm::Answer::Yes && !root.basis &&
         root.alternatives.empty() &&
         std::ranges::none_of(root.links, [](const jvm::GraphLink& link) {
           return link.target || link.isTransient;
         });
}

bool holdsOnlyPlainValues(const jvm::Object& object) {
  return object.elements.empty() && !object.basis &&
         std::ranges::none_of(object.slots, [](const jvm::Slot& slot) {
           return slot.value.isObject() || slot.value.isUnknown() || slot.value.isNull() ||
                  slot.value.basis;
         });
}

std::shared_ptr<const Verdicts> atEveryLevel(const Verdict& verdict) {
  return std::make_shared<const Verdicts>(Verdicts{verdict, verdict, verdict});
}

void keepOnlyRoot(Function& function) {
  function.graph.objects = {function.graph[ObjectGraph::kRoot]};
  GraphObject& root = function.graph[ObjectGraph::kRoot];
  root.written.clear();
  std::erase_if(root.links, [](const jvm::GraphLink& link) { return !link.field; });
  for (jvm::GraphLink& link : root.links) {
    if (std::exchange(link.target, {})) link.value = "…";
  }
  function.verdicts = atEveryLevel({});
}

// The same fields in a later copy of the objects, as far as it has them.
std::vector<jvm::LinkRef> sameFields(const std::vector<jvm::LinkRef>& fields,
                                     const ObjectGraph& before, const ObjectGraph& after) {
  std::map<jvm::ObjectId, jvm::GraphId> ids;
  for (size_t i = 0; i < after.objects.size(); ++i) ids.emplace(after.objects[i].value.object(), i);
  std::vector<jvm::LinkRef> found;
  for (const jvm::LinkRef field : fields) {
    const auto id = ids.find(before[field.object].value.object());
    if (id == ids.end()) continue;
    const std::vector<jvm::GraphLink>& links = after[id->second].links;
    const auto link = std::ranges::find(links, before[field].field, &jvm::GraphLink::field);
    if (link != links.end())
      found.push_back({id->second, static_cast<uint32_t>(link - links.begin())});
  }
  return found;
}

// Sets the fields that the level in force nulls to null, or back to what they held.
void applyCleaning(jvm::Heap& heap, const Function& function, bool undo) {
  const ObjectGraph& graph = function.graph;
  for (const jvm::LinkRef at : function.at(function.level).nulled) {
    heap.set(graph[at.object].value.object(), graph[at].field,
             undo ? graph[graph[at].target].value : jvm::Value(), function.callLocation);
  }
}

}  // namespace

Inspector::Inspector(jvm::Runtime& runtime)
    : runtime_(runtime), capturer_(runtime), hazards_(runtime) {}

FunctionId Inspector::cleanInEnvironment(const Use& use, Level level) {
  return inspect(use, level, {});
}

FunctionId Inspector::clean(const Use& use, Level level, bool checkSerializable) {
  return inspect(use, level, {.isDirect = true, .checks = checkSerializable, .ensures = false});
}

FunctionId Inspector::ensureSerializable(const Use& use) {
  // Straight after a direct clean of the same object, the two calls make one story.
  const auto known = listed_.find(use.value.object());
  if (known != listed_.end() && known->second.index + 1 == functions_.size() &&
      !runtime_.isRehearsing()) {
    const FunctionId id = known->second;
    Function function = functions_[id.index];
    if (function.treatment.isDirect && !function.treatment.ensures && !function.failure()) {
      function.graph = captureUncleaned(function);
      function.treatment.ensures = true;
      function.callLocation = use.callLocation;
      judge(function);
      functions_[id.index] = std::move(function);
      conclude(id);
      return id;
    }
  }
  return inspect(use, Level::None, {});
}

FunctionId Inspector::checkScalaClosure(const Use& use) {
  return inspect(use, Level::None, {.isScalas = true});
}

FunctionId Inspector::keep(const Use& use, Level level) {
  std::optional<Function> function = capture(use, level);
  if (!function) return {};
  function->checkedAtGraph = true;
  const Cleaning shipped = tryShipping(function->graph, {}, platform());
  function->verdicts = atEveryLevel(shipped.verdict);
  const bool isListed = !isUntroubled(*function) || isWorthListing(function->graph);
  // Shipping looks again at what a listed value holds, but not at the choice of the value.
  if (!isListed || runtime_.assumptions.hasRivals(use.value.basis))
    weighAlternatives(runtime_, capturer_, function->graph, shipped.walk, Level::None);
  return isListed ? list(std::move(*function)) : FunctionId();
}

FunctionId Inspector::serialize(const Use& use) {
  const FunctionId id = keep(use, Level::None);
  if (!id) return {};
  runtime_.relyOnControl();
  Function& function = functions_[id.index];
  function.treatment.isWritten = true;
  const std::vector<jvm::LinkPath>& paths = function.at(Level::None).paths;
  const std::string blamed =
      paths.empty() ? "" : jvm::blamedClass(jvm::endOf(function.graph, paths[0]));
  const Failure thrown{"java.io.NotSerializableException", blamed, blamed, use.callLocation};
  if (write(id, thrown, true)) runtime_.raise(thrown);
  return id;
}

std::optional<std::string> Inspector::ship(FunctionId id, const Failure& thrown) {
  return write(id, thrown, false);
}

std::optional<std::string> Inspector::write(FunctionId id, const Failure& thrown,
                                            bool mayBeCaught) {
  if (!id || id.index >= functions_.size()) return std::nullopt;
  if (isShippedAlready(functions_[id.index])) return std::nullopt;
  // Fields may have changed since the call.
  ObjectGraph now = capturer_.capture(functions_[id.index].graph[ObjectGraph::kRoot].value,
                                      functions_[id.index].location);
  const Cleaning shipped = tryShipping(now, {}, platform());
  warnOfHazards(id, now, shipped.walk);
  if (functions_[id.index].failure()) return std::nullopt;
  relyOn(now, shipped, Level::None);
  if (!shipped.stop) {
    Function& function = functions_[id.index];
    if (function.checkedAtGraph && !isUntroubled(function)) {
      function.graph = std::move(now);
      function.verdicts = atEveryLevel(shipped.verdict);
    }
    return std::nullopt;
  }
  Function function = functions_[id.index];
  judgeShipped(function, thrown);
  functions_[id.index] = std::move(function);
  report(id, mayBeCaught);
  return jvm::blamedClass(jvm::endOf(now, shipped.verdict.paths[0]));
}

// Whether a function like this one has been shipped, so that there is nothing new to find.
bool Inspector::isShippedAlready(const Function& function) {
  const jvm::Value value = function.graph[ObjectGraph::kRoot].value;
  if (!isFlat(function.graph) || !value.isObject()) return false;
  const jvm::Object& object = runtime_.heap[value.object()];
  return holdsOnlyPlainValues(object) && !flatShipped_.insert(object.type).second;
}

void Inspector::warnOfHazards(FunctionId id, const ObjectGraph& graph, const jvm::Walk& walk) {
  std::vector<Diagnostic> warnings = hazards_.find(graph, walk.reached);
  const Function& function = functions_[id.index];
  if (walk.depth >= kRiskyDepth) {
    runtime_.assumptions.rely(runtime_.assumptions.add({.id = "stack",
                                                        .kind = AssumptionKind::Input,
                                                        .message = Message("closure.assume-stack"),
                                                        .location = function.location,
                                                        .overridable = false}));
    warnings.push_back({Severity::Warning,
                        Message("closure.too-deep", {{"function", shortName(function.className)},
                                                     {"depth", static_cast<int64_t>(walk.depth)}}),
                        {function.location}});
  }
  for (Diagnostic& warning : warnings) {
    warning.function = id.index;
    runtime_.diagnostics.add(std::move(warning));
  }
}

std::vector<Function> Inspector::take() {
  listed_.clear();
  flatShipped_.clear();
  return std::exchange(functions_, {});
}

std::optional<Function> Inspector::capture(const Use& use, Level level) {
  if (!use.value.isObject() && !use.value.isUnknown()) {
    if (runtime_.assumptions.hasRivals(use.value.basis)) runtime_.rely(use.value);
    return std::nullopt;
  }
  if (runtime_.isRehearsing()) {
    runtime_.wouldTouchJob();
    return std::nullopt;
  }
  const Location location = use.argumentLocation ? use.argumentLocation : use.callLocation;
  Function function{.call = std::string(use.call),
                    .location = location,
                    .callLocation = use.callLocation,
                    .level = level,
                    .graph = capturer_.capture(use.value, location)};
  function.className = function.graph[ObjectGraph::kRoot].type->name;
  doubtRoot(use, function.graph[ObjectGraph::kRoot]);
  return function;
}

// One of the user's functions has a verdict of its own. A library's matters only if it has a fault.
void Inspector::doubtRoot(const Use& use, GraphObject& root) {
  const Basis basis = use.value.basis;
  if (root.type->origin == jvm::Origin::User) return runtime_.rely(use.value);
  if (!runtime_.assumptions.hasRivals(basis)) return;
  if (use.value.isUnknown() || runtime_.hasUnseenRival(basis)) return runtime_.rely(use.value);
  std::vector<jvm::Value> candidates = runtime_.rivalsOf(use.value);
  candidates.push_back(use.value);
  for (const jvm::Value candidate : candidates) {
    if (runtime_.classes[runtime_.heap.classOf(candidate)].origin != jvm::Origin::Library)
      return runtime_.rely(use.value);
    root.alternatives.push_back({candidate, basis, true});
  }
}

FunctionId Inspector::inspect(const Use& use, Level level, Treatment treatment) {
  std::optional<Function> function = capture(use, level);
  if (!function) return {};
  function->treatment = treatment;
  judge(*function);
  if (isUntroubled(*function) && !isWorthListing(function->graph)) return {};
  // Flink cleans some arguments twice in one call.
  if (const auto known = listed_.find(use.value.object()); known != listed_.end()) {
    const Function& earlier = functions_[known->second.index];
    if (earlier.callLocation == use.callLocation &&
        earlier.failure().has_value() == function->failure().has_value() &&
        function->at(level).nulled.empty()) {
      if (function->failure()) runtime_.raise(*function->failure());
      return known->second;
    }
  }
  const FunctionId id = list(std::move(*function));
  conclude(id);
  return id;
}

void Inspector::judge(Function& function) {
  const bool isCommon = isFlat(function.graph) && !function.treatment.isDirect;
  const jvm::GraphClass* type = function.graph[ObjectGraph::kRoot].type.get();
  if (const auto known = flatVerdicts_.find(type); isCommon && known != flatVerdicts_.end()) {
    function.verdicts = known->second;
    return;
  }
  settle(function, [&](Level level) {
    Cleaning cleaning = tryCleaning(function.graph, level, function.treatment, platform());
    if (cleaning.stop)
      cleaning.verdict.failure =
          failureAt(runtime_, function.graph, cleaning, function.callLocation);
    if (cleaning.verdict.failure && function.treatment.isScalas)
      cleaning.verdict.failure->message = "Task not serializable";
    return cleaning;
  });
  if (isCommon && isUntroubled(function)) flatVerdicts_.emplace(type, function.verdicts);
}

void Inspector::judgeShipped(Function& function, const Failure& thrown) {
  const ObjectGraph before = std::exchange(function.graph, captureUncleaned(function));
  function.checkedAtGraph = true;
  settle(function, [&](Level level) {
    const Verdict& earlier = function.at(level);
    Cleaning cleaning =
        tryShipping(function.graph, sameFields(earlier.nulled, before, function.graph), platform());
    if (cleaning.stop) {
      Failure late = thrown;
      late.notSerializable =
          jvm::blamedClass(jvm::endOf(function.graph, cleaning.verdict.paths[0]));
      cleaning.verdict.failure = earlier.failure.value_or(late);
    }
    return cleaning;
  });
}

void Inspector::settle(Function& function, const std::function<Cleaning(Level)>& tryLevel) {
  const auto verdicts = std::make_shared<Verdicts>();
  // The level in force may itself rest on an assumption.
  bool failsOnItsOwn = !function.graph[ObjectGraph::kRoot].value.basis;
  for (const Level level : kLevels) {
    Cleaning cleaning = tryLevel(level);
    failsOnItsOwn = failsOnItsOwn && cleaning.verdict.failure && cleaning.bases.empty();
    (*verdicts)[static_cast<size_t>(level)] = std::move(cleaning.verdict);
    if (level == function.level) relyOn(function.graph, cleaning, level);
  }
  if (std::optional<Failure>& failure = (*verdicts)[static_cast<size_t>(function.level)].failure)
    failure->certain = failsOnItsOwn ? isSurelyReached(runtime_) : isSurelyThrown(runtime_);
  function.verdicts = verdicts;
}

void Inspector::relyOn(const ObjectGraph& graph, const Cleaning& cleaning, Level cleanedAt) {
  for (const Basis basis : cleaning.bases)
    runtime_.assumptions.rely(basis, Reliance::Serialization);
  weighAlternatives(runtime_, capturer_, graph, cleaning.walk, cleanedAt);
}

FunctionId Inspector::list(Function function) {
  const size_t size = function.graph.objects.size();
  if (size > kSmallGraph && (keptObjects_ += size) > kMostKeptObjects && isUntroubled(function))
    keepOnlyRoot(function);
  const FunctionId id(functions_.size());
  if (const jvm::ObjectId object = function.graph[ObjectGraph::kRoot].value.object())
    listed_[object] = id;
  functions_.push_back(std::move(function));
  return id;
}

void Inspector::report(FunctionId id, bool mayBeCaught) {
  const Function& function = functions_[id.index];
  if (!function.failure()) return;
  Throwing throwing = runtime_.failure ? Throwing::Later : Throwing::First;
  if (mayBeCaught && runtime_.invoker != nullptr &&
      runtime_.invoker->catches(runtime_.classes.require(function.failure()->exception)))
    throwing = Throwing::Caught;
  for (size_t path = 0; path < function.at(function.level).paths.size(); ++path) {
    Diagnostic diagnostic = explainPath(function, path, throwing);
    diagnostic.function = id.index;
    runtime_.diagnostics.add(std::move(diagnostic));
  }
}

void Inspector::conclude(FunctionId id) {
  applyCleaning(runtime_.heap, functions_[id.index], false);
  report(id, true);
  if (const std::optional<Failure> failure = functions_[id.index].failure())
    runtime_.raise(*failure);
}

ObjectGraph Inspector::captureUncleaned(const Function& function) {
  applyCleaning(runtime_.heap, function, true);
  ObjectGraph graph =
      capturer_.capture(function.graph[ObjectGraph::kRoot].value, function.location);
  applyCleaning(runtime_.heap, function, false);
  return graph;
}

}  // namespace joblens::closure
