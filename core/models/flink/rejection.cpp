#include "models/flink/rejection.h"

#include "base/text.h"
#include "closure/sure_failures.h"
#include "types/extractor.h"

namespace joblens::flink {
namespace {

std::string describeEnd(const chaining::StreamNode& node) {
  return concat({node.name, "-", std::to_string(node.number),
                 " parallelism: ", std::to_string(node.parallelism.value)});
}

}  // namespace

Failure report(jvm::Runtime& runtime, const Rejection& rejection, Location call) {
  const bool caught = runtime.invoker != nullptr &&
                      runtime.invoker->catches(runtime.classes.require(rejection.exception));
  const MessageArgument exception{"exception", afterLast(rejection.exception, ".")};
  const Location place = rejection.culprit ? rejection.culprit : call;
  Diagnostic diagnostic{
      caught ? Severity::Warning : Severity::Error,
      rejection.message.value_or(Message("graph.rejected", {exception, {"text", rejection.text}})),
      {place},
      rejection.notes};
  if (call && place != call)
    diagnostic.notes.push_back({Message("graph.thrown", {exception}), call});
  if (!runtime.isRehearsing()) runtime.diagnostics.add(std::move(diagnostic));
  if (rejection.userFrame) call = rejection.userFrame;
  return {std::string(rejection.exception), rejection.text, "", call ? call : place,
          closure::isSurelyThrown(runtime)};
}

Rejection rejectionOf(const types::TypeError& error) {
  if (error.exception != types::kStackOverflow) return {error.exception, error.message};
  return {error.exception,
          "",
          {},
          Message("types.endless", {{"type", afterLast(error.message, ".$")}})};
}

Rejection forwardAcrossParallelism(const chaining::StreamNode& from, const chaining::StreamNode& to,
                                   Location call) {
  return {kUnsupported,
          concat({"Forward partitioning does not allow change of parallelism. Upstream operation: ",
                  describeEnd(from), ", downstream operation: ", describeEnd(to),
                  " You must use another partitioning strategy, such as broadcast, rebalance, "
                  "shuffle or global."}),
          call,
          Message("graph.forward-parallelism", {{"from", from.name},
                                                {"left", from.parallelism.value},
                                                {"to", to.name},
                                                {"right", to.parallelism.value}})};
}

}  // namespace joblens::flink
