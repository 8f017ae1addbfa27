#include "analysis/acceptances.h"

#include <algorithm>

#include "analysis/analysis.h"
#include "base/text.h"
#include "chaining/murmur3.h"

namespace joblens::analysis {
namespace {

constexpr const char* kAcceptedNote = "accept.reason";

std::string_view argumentOf(const Message& message, std::string_view name) {
  const auto found = std::ranges::find(message.arguments, name, &MessageArgument::name);
  return found != message.arguments.end() ? std::string_view(found->text) : "";
}

bool isAboutOperator(const Message& message, std::string_view wanted, const Analysis& analysis) {
  const std::string_view name = argumentOf(message, "name");
  const std::string_view id = argumentOf(message, "id");
  const std::string hashed = chaining::toHex(chaining::murmur3(wanted));
  if (isOneOf(wanted, {name, id}) || isOneOf(hashed, {name, id})) return true;
  // Without an ID, a finding knows its operator only by name.
  return id.empty() && std::ranges::any_of(analysis.findings.jobs, [&](const flink::Job& job) {
           for (size_t index = 0; index < job.streamGraph.nodes.size(); ++index) {
             if (job.streamGraph.nodes[index].name == name &&
                 isOneOf(job.jobGraph.operatorIds[index], {wanted, hashed}))
               return true;
           }
           return false;
         });
}

bool isInFile(const Diagnostic& diagnostic, std::string_view file, const Sources& sources) {
  if (diagnostic.locations.empty() || !diagnostic.locations.front()) return false;
  const std::string& path = sources[diagnostic.locations.front().file].name();
  return concat({"/", path}).ends_with(concat({"/", file}));
}

bool covers(const Acceptance& acceptance, const Diagnostic& diagnostic, const Analysis& owner) {
  const Message& message = diagnostic.message;
  const auto fits = [&](std::string_view wanted, std::string_view argument) {
    return wanted.empty() || wanted == argumentOf(message, argument);
  };
  return acceptance.code == message.code && fits(acceptance.state, "state") &&
         fits(acceptance.className, "class") &&
         (acceptance.file.empty() ||
          isInFile(diagnostic, acceptance.file, owner.request.sources)) &&
         (acceptance.operatorName.empty() ||
          isAboutOperator(message, acceptance.operatorName, owner));
}

}  // namespace

void acceptIfCovered(Diagnostic& diagnostic, const Analysis& asker, const Analysis& owner) {
  const std::vector<Acceptance>& all = asker.request.acceptances;
  const auto found = std::ranges::find_if(
      all, [&](const Acceptance& each) { return covers(each, diagnostic, owner); });
  if (found == all.end()) return;
  diagnostic.severity = Severity::Note;
  diagnostic.notes.push_back(
      {Message(kAcceptedNote, {{"reason", found->reason}, {"index", found - all.begin()}})});
}

std::optional<int64_t> acceptanceOf(const Diagnostic& diagnostic) {
  for (const Note& note : diagnostic.notes) {
    if (note.message.code == kAcceptedNote) return parseInteger(argumentOf(note.message, "index"));
  }
  return std::nullopt;
}

}  // namespace joblens::analysis
