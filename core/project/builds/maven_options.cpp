#include "project/builds/maven_options.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

std::vector<std::string_view> optionWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (const std::string_view line : linesOf(text)) {
    if (trim(line).starts_with('#')) continue;
    for (const std::string_view word : split(line, ' ')) {
      if (!trim(word).empty()) words.push_back(trim(word));
    }
  }
  return words;
}

// The value of the option at `words[at]`, if it has either name.
std::string_view optionValue(const std::vector<std::string_view>& words, size_t at,
                             std::string_view shortName, std::string_view longName) {
  const std::string_view word = words[at];
  if (isOneOf(word, {shortName, longName})) return at + 1 < words.size() ? words[at + 1] : "";
  if (word.starts_with(shortName)) return word.substr(shortName.size());
  return word.starts_with(concat({longName, "="})) ? word.substr(longName.size() + 1) : "";
}

}  // namespace

bool isMavenOptionsFile(std::string_view path) { return path.ends_with(kMavenOptionsFile); }

MavenOptions readMavenOptions(std::string_view text, FileId file) {
  MavenOptions options;
  const std::vector<std::string_view> words = optionWords(text);
  for (size_t at = 0; at < words.size(); ++at) {
    if (const std::string_view pair = optionValue(words, at, "-D", "--define"); !pair.empty()) {
      const size_t equals = pair.find('=');
      const auto begin = static_cast<uint32_t>(pair.data() - text.data());
      options.properties.items.push_back(
          {.text = equals == kNowhere ? "true" : std::string(pair.substr(equals + 1)),
           .location = {file, begin, begin + static_cast<uint32_t>(pair.size())},
           .key = std::string(pair.substr(0, equals))});
    }
    for (const std::string_view id :
         split(optionValue(words, at, "-P", "--activate-profiles"), ',')) {
      if (startsWithAny(id, {"!", "-"})) {
        options.disabledProfiles.emplace(id.substr(1));
      } else if (!id.empty()) {
        options.enabledProfiles.emplace(id);
      }
    }
  }
  // The last of a name counts.
  std::ranges::reverse(options.properties.items);
  return options;
}

}  // namespace joblens::formats
