#include "base/text.h"
#include "frontend/text/scanning.h"
#include "project/detect.h"

namespace joblens::formats {
namespace {

std::string_view unquoted(std::string_view text) {
  const bool isQuoted =
      text.size() >= 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0];
  return isQuoted ? text.substr(1, text.size() - 2) : text;
}

// Flink joins nested keys with dots. Lists are left out, since none bears on the graph.
StringMap flattenYaml(std::string_view text) {
  struct Section {
    size_t indent;
    std::string key;
  };
  constexpr size_t kLongestKey = 256;
  StringMap keys;
  std::vector<Section> open;
  for (std::string_view line : linesOf(text)) {
    if (line.starts_with("\xef\xbb\xbf")) line.remove_prefix(3);
    const size_t indent = skipBlanks(line, 0);
    line = trim(line.substr(indent, line.find(" #", indent) - indent));
    const size_t colon = line.ends_with(':') ? line.size() - 1 : line.find(": ");
    if (colon == kNowhere || startsWithAny(line, {"#", "-"})) continue;
    while (!open.empty() && open.back().indent >= indent) open.pop_back();
    std::string key = concat({open.empty() ? std::string_view() : open.back().key,
                              unquoted(trim(line.substr(0, colon)))});
    if (key.size() > kLongestKey) continue;
    const std::string_view value = trim(line.substr(colon + 1));
    if (value.empty()) {
      open.push_back({indent, key + "."});
    } else {
      keys.insert_or_assign(std::move(key), std::string(unquoted(value)));
    }
  }
  return keys;
}

}  // namespace

FileId findFlinkConfiguration(const Sources& sources) {
  // Flink too prefers the older file where both are present.
  for (const std::string_view name : {"flink-conf.yaml", "config.yaml"}) {
    for (size_t index = 0; index < sources.size(); ++index) {
      const std::string& path = sources[FileId(index)].name();
      if (baseName(path) == name && !contains(path, "src/test/")) return FileId(index);
    }
  }
  return {};
}

StringMap readFlinkConfiguration(const Sources& sources) {
  const FileId file = findFlinkConfiguration(sources);
  return file ? flattenYaml(sources[file].text()) : StringMap();
}

}  // namespace joblens::formats
