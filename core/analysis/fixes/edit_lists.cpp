#include "analysis/fixes/edit_lists.h"

#include <algorithm>

namespace joblens::analysis {

bool reconcile(std::vector<TextEdit>& edits) {
  std::ranges::stable_sort(edits, {}, &TextEdit::location);
  std::vector<TextEdit> merged;
  for (const TextEdit& edit : edits) {
    const Location last = merged.empty() ? Location() : merged.back().location;
    if (last == edit.location && merged.back().text == edit.text) continue;
    if (last.file == edit.location.file && last.end > edit.location.begin) return false;
    if (last == edit.location) {
      merged.back().text += edit.text;
    } else {
      merged.push_back(edit);
    }
  }
  edits = std::move(merged);
  return true;
}

std::optional<std::vector<TextEdit>> compose(std::vector<TextEdit> first,
                                             const std::vector<TextEdit>& second) {
  std::vector<TextEdit> outside;
  // From the end, so that an edit inside one of `first` moves none that is still to come.
  for (auto edit = second.rbegin(); edit != second.rend(); ++edit) {
    Location place = edit->location;
    bool isInside = false;
    for (TextEdit& earlier : first) {
      if (earlier.location.file != place.file) continue;
      const uint32_t begin = earlier.location.begin;
      const auto size = static_cast<uint32_t>(earlier.text.size());
      isInside = begin <= place.begin && place.end <= begin + size;
      if (isInside) earlier.text.replace(place.begin - begin, place.end - place.begin, edit->text);
      if (isInside || place.end <= begin) break;
      if (place.begin < begin + size) return std::nullopt;
      place.begin = place.begin - (begin + size) + earlier.location.end;
      place.end = place.end - (begin + size) + earlier.location.end;
    }
    if (!isInside) outside.push_back({place, edit->text});
  }
  first.insert(first.end(), outside.begin(), outside.end());
  return first;
}

}  // namespace joblens::analysis
