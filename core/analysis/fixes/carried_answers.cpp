#include "analysis/fixes/carried_answers.h"

#include <optional>

#include "runtime/question_ids.h"

namespace joblens::analysis {
namespace {

// Empty where an edit replaces the text there.
std::optional<Location> startAfter(std::span<const TextEdit> edits, Location place) {
  uint32_t begin = place.begin;
  for (const TextEdit& edit : edits) {
    if (edit.location.file != place.file || edit.location.begin > place.begin) continue;
    if (edit.location.end > place.begin) return std::nullopt;
    begin =
        begin + static_cast<uint32_t>(edit.text.size()) + edit.location.begin - edit.location.end;
  }
  return Location{place.file, begin, begin};
}

}  // namespace

StringMap answersAfter(std::span<const TextEdit> edits, const Analysis& original,
                       const Sources& edited) {
  StringMap others = original.request.settings.answers;
  StringMap carried;
  for (const Assumption& question : original.findings.assumptions) {
    if (!question.overridden || question.forms.byPlace.empty() || !question.location.hasText())
      continue;
    others.erase(question.id);
    const std::string_view prefix = std::string_view(question.id).substr(0, question.id.find(':'));
    const std::optional<Location> moved = startAfter(edits, question.location);
    carried[moved ? idByPlace(prefix, *moved, edited) : question.forms.stable] = question.assumed;
  }
  carried.merge(others);
  return carried;
}

}  // namespace joblens::analysis
