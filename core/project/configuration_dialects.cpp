#include "project/configuration_dialects.h"

#include <charconv>
#include <set>

#include "base/documents/document.h"
#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

// Each key repeats those around it, so long ones would cost far more than their text.
constexpr size_t kLongestKey = 1024;

// A number or a boolean is read as one, and printed again.
std::string scalarSetting(const DocumentNode& node) {
  const std::string_view text = node.text;
  if (!node.isPlain || !node.tag.empty()) return node.text;
  if (isOneOf(text, {"", "~", "null", "Null", "NULL"}))
    throw MalformedDocument{"found a key without a value", node.location};
  if (isOneOf(text, {"True", "TRUE", "False", "FALSE"})) return toLower(text);
  std::optional<int64_t> number = parseInteger(text);
  if (startsWithAny(text, {"0x", "0o"})) {
    int64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] =
        std::from_chars(text.data() + 2, end, value, text[1] == 'x' ? 16 : 8);
    if (stop == end && error == std::errc()) number = value;
  }
  return number ? std::to_string(*number) : node.text;
}

std::string flowText(const DocumentNode& node) {
  if (node.kind == DocumentNode::Kind::Scalar) return node.text;
  const bool isMap = node.kind == DocumentNode::Kind::Map;
  std::vector<std::string> items;
  items.reserve(node.items.size());
  for (const DocumentNode& item : node.items)
    items.push_back((isMap ? item.key + ": " : "") + flowText(item));
  return concat({isMap ? "{" : "[", join(items, ", "), isMap ? "}" : "]"});
}

void flattenSettings(const DocumentNode& map, const std::string& prefix, StringMap& into) {
  std::set<std::string_view> seen;
  for (const DocumentNode& member : map.items) {
    if (!seen.insert(member.key).second)
      throw MalformedDocument{"found duplicate key " + shorten(member.key, 80), member.location};
    const std::string key = prefix + member.key;
    if (key.size() > kLongestKey) continue;
    if (member.kind == DocumentNode::Kind::Map) {
      flattenSettings(member, key + ".", into);
    } else {
      into[key] =
          member.kind == DocumentNode::Kind::List ? flowText(member) : scalarSetting(member);
    }
  }
}

}  // namespace

StringMap readFlinkConf(std::string_view text) {
  StringMap keys;
  for (std::string_view line : linesOf(text)) {
    line = trim(line.substr(0, line.find('#')));
    const size_t colon = line.find(": ");
    if (colon == kNowhere || colon == 0) continue;
    keys[std::string(trim(line.substr(0, colon)))] = trim(line.substr(colon + 2));
  }
  return keys;
}

StringMap readConfigYaml(std::string_view text, FileId file) {
  StringMap keys;
  const std::vector<DocumentNode> documents = parseYaml(text, file);
  if (documents.size() > 1)
    throw MalformedDocument{"expected a single document", documents[1].location};
  for (const DocumentNode& root : documents) {
    if (root.kind == DocumentNode::Kind::List || !root.text.empty())
      throw MalformedDocument{"expected a mapping", root.location};
    flattenSettings(root, "", keys);
  }
  return keys;
}

}  // namespace joblens::formats
