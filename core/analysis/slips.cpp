#include "analysis/slips.h"

#include <string_view>
#include <unordered_set>

#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/graph/options.h"

namespace joblens::analysis {
namespace {

void noteIdleAnswers(Analysis& analysis) {
  std::unordered_set<std::string_view> asked;
  for (const Assumption& assumption : analysis.findings.assumptions) asked.insert(assumption.id);
  for (const auto& [id, answer] : analysis.request.settings.answers) {
    if (!asked.contains(id)) {
      analysis.findings.diagnostics.add(Severity::Note,
                                        Message("assume.unused-answer", {{"id", id}}));
    }
  }
}

void noteMistakenKeys(Analysis& analysis) {
  const Release& release = *analysis.settings.release;
  for (const auto& [key, value] : analysis.request.settings.configuration) {
    const std::string_view intended = flink::intendedKey(key, release);
    if (intended.empty()) continue;
    analysis.findings.diagnostics.add(
        Severity::Warning,
        Message("settings.unknown-key",
                {{"key", key}, {"flink", release.name}, {"intended", intended}}));
  }
}

void noteUndecodableNames(flink::Findings& findings) {
  constexpr std::string_view kReplacementCharacter = "\xef\xbf\xbd";
  for (size_t job = 0; job < findings.jobs.size(); ++job) {
    for (const chaining::StreamNode& node : findings.jobs[job].streamGraph.nodes) {
      if (!contains(node.name + (node.uid ? node.uid->value : ""), kReplacementCharacter)) continue;
      Diagnostic warning{Severity::Warning,
                         Message("java.undecodable", {{"operator", node.name}}),
                         {node.location}};
      warning.job = job;
      findings.diagnostics.add(std::move(warning));
    }
  }
}

}  // namespace

void noteSlips(Analysis& analysis) {
  noteIdleAnswers(analysis);
  noteMistakenKeys(analysis);
  if (analysis.input == formats::InputKind::Java) noteUndecodableNames(analysis.findings);
  Diagnostics& diagnostics = analysis.findings.diagnostics;
  const Release& release = *analysis.settings.release;
  if (analysis.settings.java < 11 && !has(release, traits::kRunsOnJava8))
    diagnostics.add(Severity::Warning, Message("settings.old-java", {{"flink", release.name}}));
  for (const FileId file : analysis.unreadFiles) {
    diagnostics.add(Severity::Warning, Message("request.unread-file",
                                               {{"file", analysis.request.sources[file].name()}}));
  }
}

}  // namespace joblens::analysis
