#include "frontend/classfile/class_path.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"

namespace joblens::classfile {
namespace {

constexpr std::string_view kManifest = "META-INF/MANIFEST.MF";
constexpr std::string_view kVersions = "META-INF/versions/";
constexpr std::string_view kClassSuffix = ".class";

// The value of a key in the main section. A line that starts with a space goes on the last one.
std::string manifestValue(std::string_view manifest, std::string_view key) {
  std::string value;
  bool isInside = false;
  for (std::string_view line : split(manifest, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.empty()) break;
    if (!line.starts_with(' ')) isInside = toLower(line).starts_with(toLower(key) + ":");
    if (isInside) value += line.substr(line.starts_with(' ') ? 1 : key.size() + 1);
  }
  return std::string(trim(value));
}

Found parse(std::string bytes, std::string_view name, std::string_view container) {
  try {
    return {std::make_unique<const ClassFile>(std::move(bytes)), std::string(container)};
  } catch (const MalformedBytes&) {
    throw malformedClass(name, container);
  }
}

}  // namespace

bool isCompiledCode(const BinaryFile& file) {
  const std::string extension = toLower(afterLast(file.name, "."));
  return isOneOf(extension, {"jar", "class"}) || file.head(4) == kClassFileMagic ||
         file.head(2) == "PK";
}

BadInput malformedClass(std::string_view name, std::string_view container) {
  return {Message("jar.malformed-class", {{"class", name}, {"jar", container}})};
}

ClassPath::ClassPath(std::span<const BinaryFile> files, Sources& sources)
    : sources_(sources), givenSources_(sources.size()) {
  for (const BinaryFile& file : files) {
    if (!isCompiledCode(file)) continue;
    if (!file.name.ends_with(kClassSuffix) && file.head(4) != kClassFileMagic) {
      addJar(file);
      addNestedJars(*jars_.back().archive);
      continue;
    }
    enforce(limits::kJarEntryBytes, static_cast<size_t>(std::min<uint64_t>(file.size, SIZE_MAX)));
    enforce(limits::kUnpackedBytes, unpackedBytes_ += static_cast<size_t>(file.size));
    Found found = parse(file.head(static_cast<size_t>(file.size)), baseName(file.name), file.name);
    looseClasses_.push_back(found.file->name);
    classes_.try_emplace(looseClasses_.back(), std::move(found));
  }
}

void ClassPath::addJar(BinaryFile file) {
  Jar& jar = jars_.emplace_back(Jar{std::make_unique<Archive>(std::move(file))});
  if (jar.archive->has(kManifest))
    jar.manifest = unpack(*jar.archive, kManifest, limits::kJarEntryBytes);
  if (toLower(manifestValue(jar.manifest, "Multi-Release")) != "true") return;
  for (const std::string& path : jar.archive->paths()) {
    int version = 0;
    if (path.starts_with(kVersions))
      std::from_chars(path.data() + kVersions.size(), path.data() + path.size(), version);
    if (version > 0) jar.versions.insert(version);
  }
}

// Flink's client puts the JARs in a job's lib/ on the class path.
void ClassPath::addNestedJars(const Archive& outer) {
  for (const std::string& path : outer.paths()) {
    if (!path.starts_with("lib/") || !path.ends_with(".jar")) continue;
    const auto bytes =
        std::make_shared<const std::string>(unpack(outer, path, limits::kUnpackedBytes));
    addJar({concat({outer.name(), "!/", path}), bytes->size(),
            [bytes](uint64_t offset, std::span<char> into) {
              return bytes->copy(into.data(), into.size(), static_cast<size_t>(offset)) ==
                     into.size();
            }});
  }
}

std::string ClassPath::unpack(const Archive& archive, std::string_view path, const Limit& limit) {
  std::string bytes = archive.read(path, limit);
  enforce(limits::kUnpackedBytes, unpackedBytes_ += bytes.size());
  return bytes;
}

void ClassPath::useJava(int release) { java_ = release; }

const Archive* ClassPath::locate(std::string& path) const {
  for (const Jar& jar : jars_) {
    for (const int version : jar.versions) {
      std::string versioned = concat({kVersions, std::to_string(version), "/", path});
      if (version > java_ || !jar.archive->has(versioned)) continue;
      path = std::move(versioned);
      break;
    }
    if (jar.archive->has(path)) return jar.archive.get();
  }
  return nullptr;
}

// It has no file where there is no such class.
Found ClassPath::readClass(std::string_view name) {
  std::string path(name);
  std::ranges::replace(path, '.', '/');
  const Archive* archive = locate(path += kClassSuffix);
  if (archive == nullptr) return {};
  Found found = parse(unpack(*archive, path, limits::kJarEntryBytes), name, archive->name());
  // The JVM does not find a class in the wrong folder either.
  return found.file->name == name ? std::move(found) : Found();
}

const Found* ClassPath::find(std::string_view name) {
  if (const auto known = classes_.find(name); known != classes_.end()) return &known->second;
  Found found = readClass(name);
  return found.file ? &classes_.emplace(name, std::move(found)).first->second : nullptr;
}

bool ClassPath::peek(std::string_view name, bool (*test)(const ClassFile&)) {
  if (const auto known = classes_.find(name); known != classes_.end())
    return test(*known->second.file);
  const Found found = readClass(name);
  return found.file && test(*found.file);
}

std::string ClassPath::textOf(std::string path) {
  const Archive* archive = locate(path);
  return archive != nullptr ? unpack(*archive, path, limits::kJarEntryBytes) : "";
}

FileId ClassPath::resource(std::string_view path) {
  std::string entry(path);
  const Archive* archive = locate(entry);
  if (archive == nullptr) return {};
  const std::string name = concat({archive->name(), "!/", entry});
  if (const auto known = files_.find(name); known != files_.end()) return known->second;
  return files_[name] = sources_.add(name, unpack(*archive, entry, limits::kFileBytes));
}

FileId ClassPath::sourceFile(const std::string& path) {
  FileId& file = files_[path];
  // Scala and Kotlin need not keep a file in the folder of its package.
  for (const std::string_view end : {std::string_view(path), baseName(path)}) {
    for (size_t index = 0; !file && index < givenSources_; ++index) {
      if (("/" + sources_[FileId(index)].name()).ends_with(concat({"/", end})) &&
          (end == path || !path.ends_with(".java")))
        file = FileId(index);
    }
  }
  return file ? file : file = sources_.add(path, "");
}

std::string ClassPath::mainClass() const {
  if (jars_.empty()) return {};
  const std::string named = manifestValue(jars_[0].manifest, "program-class");
  return named.empty() ? manifestValue(jars_[0].manifest, "Main-Class") : named;
}

std::vector<std::string> ClassPath::ownPaths(std::string_view prefix,
                                             std::string_view suffix) const {
  std::vector<std::string> found;
  if (jars_.empty()) return found;
  std::ranges::copy_if(
      jars_[0].archive->paths(), std::back_inserter(found),
      [&](const std::string& path) { return path.starts_with(prefix) && path.ends_with(suffix); });
  return found;
}

std::vector<std::string> ClassPath::ownClasses() const {
  if (!looseClasses_.empty()) return looseClasses_;
  std::vector<std::string> names = ownPaths("", kClassSuffix);
  std::erase_if(names, [](const std::string& path) { return path.starts_with("META-INF/"); });
  for (std::string& name : names) {
    name.resize(name.size() - kClassSuffix.size());
    std::ranges::replace(name, '/', '.');
  }
  return names;
}

}  // namespace joblens::classfile
