#include "base/project_layout.h"

#include <algorithm>

#include "base/text.h"

namespace joblens {
namespace {

// `isStar` tells the parts that stand for any number of others.
bool matchesWithStars(const auto& pattern, const auto& parts, const auto& isStar,
                      const auto& matches) {
  size_t at = 0;
  size_t star = SIZE_MAX;
  size_t resumed = 0;
  for (size_t next = 0; next < parts.size();) {
    if (at < pattern.size() && isStar(pattern[at])) {
      star = at++;
      resumed = next;
    } else if (at < pattern.size() && matches(pattern[at], parts[next])) {
      ++at;
      ++next;
    } else if (star != SIZE_MAX) {
      at = star + 1;
      next = ++resumed;
    } else {
      return false;
    }
  }
  return std::all_of(pattern.begin() + static_cast<ptrdiff_t>(at), pattern.end(), isStar);
}

bool matchesAntPattern(std::string pattern, std::string_view path) {
  if (pattern.ends_with('/')) pattern += "**";
  return matchesWithStars(
      split(pattern, '/'), split(path, '/'), [](std::string_view part) { return part == "**"; },
      [](std::string_view wanted, std::string_view name) {
        return matchesWithStars(
            wanted, name, [](char c) { return c == '*'; },
            [](char left, char right) { return left == '?' || left == right; });
      });
}

std::string_view folderAround(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

}  // namespace

std::string ResourceRoot::pathOf(std::string_view resource) const {
  if (!resource.starts_with(target)) return {};
  resource.remove_prefix(target.size());
  const auto matches = [&](const std::string& each) { return matchesAntPattern(each, resource); };
  const bool isCopied = (includes.empty() || std::ranges::any_of(includes, matches)) &&
                        std::ranges::none_of(excludes, matches);
  return isCopied ? concat({folder, resource}) : "";
}

const ProjectModule* ProjectLayout::moduleOf(std::string_view path) const {
  for (path = folderAround(path);; path = folderAround(path.substr(0, path.size() - 1))) {
    const auto found = std::ranges::lower_bound(modules, path, {}, &ProjectModule::folder);
    if (found != modules.end() && found->folder == path) return &*found;
    if (path.empty()) return nullptr;
  }
}

size_t ProjectLayout::distance(std::string_view from, std::string_view path) const {
  const ProjectModule* asking = moduleOf(from);
  if (asking != nullptr && conventionalModuleOf(from) && conventionalModuleOf(path)) {
    const auto index = static_cast<size_t>(moduleOf(path) - modules.data());
    const auto place = std::ranges::find(asking->classPath, index);
    if (place != asking->classPath.end())
      return static_cast<size_t>(place - asking->classPath.begin());
  }
  // Off the class path, the more folders two files share, the likelier they belong together.
  const std::string_view shared(from.begin(), std::ranges::mismatch(from, path).in1);
  const auto depth = static_cast<size_t>(std::ranges::count(shared, '/'));
  return SIZE_MAX - 2 * depth - (folderAround(from) == folderAround(path) ? 1 : 0);
}

std::optional<std::string_view> conventionalModuleOf(std::string_view path) {
  const size_t at = concat({"/", path}).rfind("/src/main/");
  return at == std::string::npos ? std::nullopt : std::optional(path.substr(0, at));
}

bool isPackagedResource(std::string_view path) {
  return contains(concat({"/", path}), "/src/main/resources/");
}

std::string normalPath(std::string_view path) {
  std::vector<std::string> parts;
  const std::vector<std::string_view> given = split(path, '/');
  for (const std::string_view& part : given) {
    const bool isEnd = &part == &given.front() || &part == &given.back();
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (part != "." && (isEnd || !part.empty())) {
      parts.emplace_back(part);
    }
  }
  return join(parts, "/");
}

}  // namespace joblens
