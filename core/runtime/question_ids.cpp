#include "runtime/question_ids.h"

#include "base/text.h"

namespace joblens {

std::string QuestionIds::idOf(std::string_view prefix, Location location,
                              const Sources& sources) const {
  if (!location) return std::string(prefix);
  QuestionForms forms{idByPlace(prefix, location, sources),
                      namer != nullptr ? namer->nameOf(prefix, location) : ""};
  const QuestionForms* holder = formsOf(forms.stable);
  if (forms.stable.empty() || (holder != nullptr && holder->byPlace != forms.byPlace))
    forms.stable = forms.byPlace;
  std::string id = answers_.contains(forms.byPlace) ? forms.byPlace : forms.stable;
  given_.try_emplace(id, std::move(forms));
  return id;
}

const QuestionForms* QuestionIds::formsOf(const std::string& id) const {
  const auto found = given_.find(id);
  return found == given_.end() ? nullptr : &found->second;
}

std::string idByPlace(std::string_view prefix, Location location, const Sources& sources) {
  const Position at = sources.start(location);
  return concat({prefix, ":", afterLast(sources[location.file].name(), "/\\"), ":",
                 std::to_string(at.line), ":", std::to_string(at.column)});
}

}  // namespace joblens
