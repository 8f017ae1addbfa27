#include "models/flink/session.h"

#include "base/limits.h"
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/handle.h"
#include "models/flink/typing/type_objects.h"

namespace joblens::flink {
namespace {

constexpr int kLargestNumber = 1 << 30;

}  // namespace

Session::Session(jvm::Runtime& runtime, library::Library& library)
    : runtime(runtime),
      library(library),
      inspector(runtime),
      assignedDiagnostics(runtime.diagnostics.all().size()) {
  factories.run = [this](auto&&... arguments) { return runFactory(*this, arguments...); };
}

TransformId Session::add(Transformation transformation) {
  const Location location = transformation.node.location;
  enforce(limits::kEdges, transformations_.size() + 1, location);
  if (transformation.isPhysical()) enforce(limits::kOperators, ++operators_, location);
  transformation.node.number = ++lastNumber_;
  transformations_.emplace_back(std::move(transformation));
  return TransformId(transformations_.size() - 1);
}

void Session::skipNumbers(size_t count) {
  lastNumber_ =
      static_cast<int>(std::min<size_t>(kLargestNumber, static_cast<size_t>(lastNumber_) + count));
}

Environment& Session::addEnvironment(std::deque<Environment>& list, std::string_view className,
                                     Location location) {
  enforce(limits::kJobs, list.size() + 1, location);
  list.push_back({localParallelism ? Options(runtime) : clusterOptions(runtime, location)});
  Environment& environment = list.back();
  environment.object =
      createHandle(runtime, className, {HandleKind::Environment, {&environment}}, location);
  if (localParallelism) environment.options.restore(Option::Parallelism, *localParallelism);
  configure(environment, clusterEntries(runtime), Arrival::AtCreation, location);
  return environment;
}

Environment& Session::newEnvironment(std::string_view className, Location location) {
  // A class initialiser that makes one must run again outside the rehearsal.
  runtime.noteChange({.undo = [] {}});
  return addEnvironment(runtime.isRehearsing() ? rehearsedEnvironments_ : environments, className,
                        location);
}

Environment& Session::anyEnvironment(Location location) {
  // It was there before the snippet began, even if rehearsed code is the first to use it.
  if (environments.empty())
    runtime.heap.keepForGood(addEnvironment(environments, kLocalEnvironment, location).object);
  return environments.back();
}

void Session::configure(Environment& environment,
                        const std::vector<library::ConfigurationEntry>& entries, Arrival arrival,
                        Location call) {
  runtime.heap.reserveElements(entries.size(), call);
  if (arrival != Arrival::AtCreation) {
    if (runtime.isRehearsing()) runtime.spend(environment.entries.value.size(), call);
    restUndoably(runtime, environment.entries, runtime.control);
  }
  environment.entries.value.insert(environment.entries.value.end(), entries.begin(), entries.end());
  for (const library::ConfigurationEntry& entry : entries) registerFactories(*this, entry);
  std::vector<library::ConfigurationEntry> heeded = entries;
  if (arrival == Arrival::AtCreation || has(runtime.release, traits::kHasOneConfiguration)) {
    std::erase_if(heeded, [&](const library::ConfigurationEntry& entry) {
      return isSuperseded(entry.key, environment.entries.value, runtime.release) &&
             !isSuperseded(entry.key, entries, runtime.release);
    });
  }
  for (const BadEntry& bad : environment.options.apply(heeded, arrival)) {
    runtime.rely(bad.entry.value);
    const std::string& text = runtime.heap.text(runtime.stringOf(bad.entry.value, call));
    const Rejection rejection{
        kIllegalArgument,
        concat({"Could not parse value '", text, "' for key '", bad.entry.key, "'."}),
        bad.entry.location};
    if (!bad.failsLate) {
      reject(rejection, call);
    } else if (beginJobWork(runtime)) {
      environment.unparsed = rejection;
    }
  }
}

void Session::reject(const Rejection& rejection, Location call) {
  runtime.raise(report(runtime, rejection, call));
}

void Session::unmodelled(std::string_view call, Location location) {
  if (!beginJobWork(runtime)) return;
  runtime.diagnostics.add(Severity::Warning, Message("api.unmodelled", {{"call", call}}), location);
  runtime.assumptions.rely(
      runtime.assumptions.add({.id = runtime.placeId("call", location),
                               .kind = AssumptionKind::Call,
                               .message = Message("api.assume.call", {{"call", call}}),
                               .location = location,
                               .overridable = false}));
}

Rejection erasedType(const Transformation& transformation) {
  const Erased& erased = *transformation.erased;
  const MessageArgument name{"operator", transformation.node.name};
  return {kInvalidTypes,
          concat({"The return type of function '", erased.function,
                  "' could not be determined automatically, due to type erasure. You can give type "
                  "information hints by using the returns(...) method on the result of the "
                  "transformation call, or by letting your function implement the "
                  "'ResultTypeQueryable' interface."}),
          erased.location,
          erased.reason ? Message("types.erased-result", {name, {"reason", *erased.reason}})
                        : Message("graph.erased-type", {name}),
          erased.notes};
}

}  // namespace joblens::flink
