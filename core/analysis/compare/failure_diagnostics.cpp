#include <cctype>
#include <unordered_map>

#include "analysis/compare/comparison.h"
#include "base/text.h"

namespace joblens::analysis {
namespace {

// Without digits, since any edit may renumber anonymous classes.
std::string failureKey(const closure::Function& function) {
  std::string key = concat({function.call, " ", function.className});
  std::erase_if(key,
                [](char letter) { return std::isdigit(static_cast<unsigned char>(letter)) != 0; });
  return key;
}

// The functions that fail in one version and have no failing counterpart in the other.
std::vector<const closure::Function*> failingOnlyIn(const Version& version, const Version& other) {
  std::unordered_map<std::string, int> elsewhere;
  for (const closure::Function& function : other.job.functions) {
    if (function.failure()) ++elsewhere[failureKey(function)];
  }
  std::vector<const closure::Function*> only;
  for (const closure::Function& function : version.job.functions) {
    if (function.failure() && --elsewhere[failureKey(function)] < 0) only.push_back(&function);
  }
  return only;
}

}  // namespace

void reportFailures(const Versions& versions, Comparison& comparison) {
  if (const std::optional<Failure>& failure = versions.after.job.failure) {
    comparison.report(
        Side::New, Severity::Error,
        Message("compare.rejected",
                {{"exception", afterLast(failure->exception, ".")}, {"message", failure->message}}),
        failure->location);
  }
  for (const closure::Function* function : failingOnlyIn(versions.after, versions.before)) {
    comparison.report(
        Side::New, Severity::Warning,
        Message("compare.new-failure", {{"class", function->className}, {"call", function->call}}),
        function->location);
  }
  for (const closure::Function* function : failingOnlyIn(versions.before, versions.after)) {
    comparison.report(Side::Old, Severity::Note,
                      Message("compare.mended-failure",
                              {{"class", function->className}, {"call", function->call}}),
                      function->location);
  }
}

}  // namespace joblens::analysis
