#include "models/jdk/files/lookup.h"

#include <algorithm>

namespace joblens::library {
namespace {

const ProjectLayout& layoutOf(const Invocation& in) {
  static const ProjectLayout kFlat;
  return in.runtime.settings.layout ? *in.runtime.settings.layout : kFlat;
}

// A class path is the program's, whichever of its classes asks.
std::string_view entryPath(const Invocation& in) {
  const FileId file = in.runtime.entryFile ? in.runtime.entryFile : in.location.file;
  return file ? std::string_view(in.runtime.sources[file].name()) : "";
}

FileId fileNamed(Invocation& in, std::string_view path) {
  const Sources& sources = in.runtime.sources;
  in.spend(sources.size() / 16);
  for (size_t i = 0; i < sources.size(); ++i) {
    if (sources[FileId(i)].name() == path) return FileId(i);
  }
  return {};
}

bool isOfTests(std::string_view path) { return contains(concat({"/", path}), "/src/test/"); }

// Of the files that pass, the one nearest to the entry. No ID where two different ones are as near.
FileId nearestFile(Invocation& in, const auto& passes) {
  const Sources& sources = in.runtime.sources;
  FileId best;
  size_t least = 0;
  bool isTied = false;
  in.spend(sources.size());
  for (size_t i = 0; i < sources.size(); ++i) {
    const SourceFile& file = sources[FileId(i)];
    if (!passes(concat({"/", file.name()}))) continue;
    const bool isOthers = isOfTests(file.name()) && !isOfTests(entryPath(in));
    const size_t distance =
        isOthers ? SIZE_MAX : layoutOf(in).distance(entryPath(in), file.name()) / 2;
    if (best && distance == least) isTied |= file.text() != sources[best].text();
    if (best && distance >= least) continue;
    best = FileId(i);
    least = distance;
    isTied = false;
  }
  return isTied ? FileId() : best;
}

// The job may be started in any folder above its entry, and a server keeps its files elsewhere.
FileId findOnDisk(Invocation& in, const std::string& path) {
  for (std::string_view folder = entryPath(in); !folder.empty();) {
    folder = folder.substr(0, folder.substr(0, folder.size() - 1).rfind('/') + 1);
    const std::string whole = normalPath(concat({folder, path}));
    if (layoutOf(in).unreadPaths.contains(whole)) return {};
    if (const FileId file = fileNamed(in, whole)) return file;
  }
  const std::string end = "/" + path;
  return nearestFile(
      in, [&](std::string_view name) { return name.ends_with(end) || end.ends_with(name); });
}

std::string relativePath(std::string_view path) {
  std::string relative = normalPath(path);
  return relative.erase(0, relative.find_first_not_of('/'));
}

}  // namespace

std::vector<FileId> findResources(Invocation& in, std::string_view path) {
  const ProjectLayout& layout = layoutOf(in);
  const std::string resource = relativePath(path);
  std::vector<FileId> found;
  if (resource.empty()) return found;
  const ProjectModule* own = layout.moduleOf(entryPath(in));
  for (const size_t module : own != nullptr ? std::span(own->classPath) : std::span<size_t>()) {
    for (const ResourceRoot& root : layout.modules[module].resources) {
      const std::string file = root.pathOf(resource);
      // It would hide those behind it.
      if (layout.unreadPaths.contains(file)) return found;
      const FileId id = file.empty() ? FileId() : fileNamed(in, file);
      if (id && std::ranges::count(found, id) == 0) found.push_back(id);
    }
  }
  // Without a build's word, any file may be meant that is not in some other part of src/main.
  const auto mayBeMeant = [&](std::string_view name) {
    const std::string_view plain = name.substr(1);
    const bool isOpen =
        own == nullptr || own->hasOpenClassPath || layout.moduleOf(plain) == nullptr;
    if (!isOpen) return false;
    if (conventionalModuleOf(plain)) return name.ends_with("/src/main/resources/" + resource);
    return name.ends_with("/" + resource) || ("/" + resource).ends_with(name);
  };
  if (const FileId file = found.empty() ? nearestFile(in, mayBeMeant) : FileId())
    found.push_back(file);
  // Once read, a JAR's resource is among the files above too.
  const FileId packed = in.runtime.findResource ? in.runtime.findResource(resource) : FileId();
  if (packed && std::ranges::count(found, packed) == 0) found.push_back(packed);
  return found;
}

FileId findInputFile(Invocation& in, std::string_view path, FileKind kind) {
  if (kind == FileKind::Resource) {
    const std::vector<FileId> found = findResources(in, path);
    return found.empty() ? FileId() : found[0];
  }
  const std::string relative = relativePath(path);
  const FileId file = relative.empty() ? FileId() : findOnDisk(in, relative);
  return file || !in.runtime.findResource ? file : in.runtime.findResource(relative);
}

Filtering filteringOf(Invocation& in, FileId file) {
  const std::string_view path = file ? std::string_view(in.runtime.sources[file].name()) : "";
  const ProjectModule* module = layoutOf(in).moduleOf(path);
  if (!file || module == nullptr) return Filtering::Unknown;
  for (const ResourceRoot& root : module->resources) {
    if (path.starts_with(root.folder) &&
        root.pathOf(concat({root.target, path.substr(root.folder.size())})) == path)
      return root.filtering;
  }
  return Filtering::Unknown;
}

std::string bytesOfFile(Invocation& in, FileId file, std::string_view text) {
  if (!layoutOf(in).latin1Files.contains(file)) return std::string(text);
  std::string bytes;
  for (size_t at = 0; at < text.size(); ++at) {
    const bool isPair = (text[at] & 0xfe) == 0xc2 && at + 1 < text.size();
    bytes += isPair ? static_cast<char>(text[at] << 6 | (text[at + 1] & 0x3f)) : text[at];
    at += isPair ? 1 : 0;
  }
  return bytes;
}

}  // namespace joblens::library
