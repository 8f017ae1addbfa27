#include "frontend/text/scanning.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::formats {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes,
                             [&](std::string_view prefix) { return text.starts_with(prefix); });
}

size_t skipBlanks(std::string_view text, size_t at) {
  while (at < text.size()) {
    const std::string_view rest = text.substr(at);
    if (rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\n' || rest[0] == '\r') {
      at += 1;
    } else if (rest.starts_with("\xc2\xa0")) {
      at += 2;
    } else if (rest.starts_with("\xef\xbb\xbf") || rest.starts_with("\xe3\x80\x80")) {
      at += 3;
    } else {
      break;
    }
  }
  return at;
}

std::vector<std::string_view> linesOf(std::string_view text) {
  std::vector<std::string_view> lines;
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    lines.push_back(text.substr(at, end - at));
    at = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

std::string_view folderOf(std::string_view path) {
  return path.substr(0, path.size() - baseName(path).size());
}

}  // namespace joblens::formats
