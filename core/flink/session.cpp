#include "flink/session.h"

#include "base/limits.h"
#include "base/text.h"
#include "flink/handle.h"

namespace joblens::flink {
namespace {

constexpr int kLargestNumber = 1 << 30;

}  // namespace

Session::Session(jvm::Runtime& runtime, library::Library& library)
    : runtime(runtime),
      library(library),
      inspector(runtime),
      assignedDiagnostics(runtime.diagnostics.all().size()) {}

TransformId Session::add(Transformation transformation) {
  const Span span = transformation.node.span;
  enforce(limits::kEdges, transformations_.size() + 1, span);
  if (transformation.isPhysical()) enforce(limits::kOperators, ++operators_, span);
  transformation.node.number = ++lastNumber_;
  transformations_.add(std::move(transformation));
  return TransformId(transformations_.size() - 1);
}

void Session::skipNumbers(size_t count) {
  lastNumber_ =
      static_cast<int>(std::min<size_t>(kLargestNumber, static_cast<size_t>(lastNumber_) + count));
}

Environment& Session::newEnvironment(std::string_view className, Span span) {
  enforce(limits::kJobs, environments.size() + 1, span);
  environments.add({localParallelism ? Options(runtime) : clusterOptions(runtime, span)});
  Environment& environment = environments.back();
  environment.object =
      createHandle(runtime, className, {HandleKind::Environment, {&environment}}, span);
  if (localParallelism) environment.options.restore(Option::Parallelism, *localParallelism);
  configure(environment, clusterEntries(runtime), Arrival::AtCreation, span);
  return environment;
}

Environment& Session::anyEnvironment(Span span) {
  return environments.empty() ? newEnvironment(kLocalEnvironment, span) : environments.back();
}

void Session::configure(Environment& environment,
                        const std::vector<library::ConfigurationEntry>& entries, Arrival arrival,
                        Span call) {
  runtime.heap.reserveElements(entries.size(), call);
  environment.entries.insert(environment.entries.end(), entries.begin(), entries.end());
  for (const BadEntry& bad : environment.options.apply(entries, arrival)) {
    runtime.rely(bad.entry.value);
    const std::string& text = runtime.heap.text(runtime.stringOf(bad.entry.value, call));
    const Rejection rejection{
        kIllegalArgument,
        concat({"Could not parse value '", text, "' for key '", bad.entry.key, "'."}),
        bad.entry.span};
    if (bad.failsLate) {
      environment.unparsed = rejection;
    } else {
      reject(rejection, call);
    }
  }
}

void Session::reject(const Rejection& rejection, Span call) {
  runtime.raise(report(runtime, rejection, call));
}

void Session::unmodelled(std::string_view call, Span span) {
  runtime.diagnostics.add(Severity::Warning, Message("api.unmodelled", {{"call", call}}), span);
  runtime.assumptions.rely(
      runtime.assumptions.add({.id = runtime.placeId("call", span),
                               .kind = AssumptionKind::Call,
                               .message = Message("api.assume.call", {{"call", call}}),
                               .span = span,
                               .overridable = false}));
}

Rejection erasedType(const Transformation& transformation) {
  return {kInvalidTypes,
          "The return type of function '…' could not be determined automatically, due to type "
          "erasure. You can give type information hints by using the returns(...) method on the "
          "result of the transformation call, or by letting your function implement the "
          "'ResultTypeQueryable' interface.",
          transformation.erasedAt,
          Message("graph.erased-type", {{"operator", transformation.node.name}})};
}

}  // namespace joblens::flink
