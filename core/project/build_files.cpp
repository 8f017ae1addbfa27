#include "project/build_files.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

// Properties may name each other, and parents too, in a circle.
constexpr int kMostIndirections = 16;

// Connectors and flink-shaded have version numbers of their own.
bool hasFlinksVersion(std::string_view artifact) {
  return startsWithAny(artifact, {"flink-streaming-", "flink-clients", "flink-java", "flink-core",
                                  "flink-runtime", "flink-table-", "flink-cep"});
}

bool isVersion(std::string_view text) {
  return text.size() >= 3 && isDigit(text[0]) && text[1] == '.' && isDigit(text[2]);
}

// The contents of the <tag> elements, outside comments.
std::vector<std::string_view> xmlElements(std::string_view xml, std::string_view tag) {
  const std::string open = concat({"<", tag, ">"});
  const std::string close = concat({"</", tag, ">"});
  std::vector<std::string_view> found;
  size_t start = kNowhere;
  for (size_t at = xml.find('<'); at != kNowhere; at = xml.find('<', at + 1)) {
    const std::string_view rest = xml.substr(at);
    if (rest.starts_with("<!--")) {
      at = xml.find("-->", at);
      if (at == kNowhere) break;
    } else if (rest.starts_with(open)) {
      start = at + open.size();
    } else if (start != kNowhere && rest.starts_with(close)) {
      found.push_back(trim(xml.substr(start, at - start)));
      start = kNowhere;
    }
  }
  return found;
}

std::string_view xmlElement(std::string_view xml, std::string_view tag) {
  const auto all = xmlElements(xml, tag);
  return all.empty() ? std::string_view() : all.front();
}

std::string_view pomArtifact(std::string_view pom) {
  const std::string_view inherited = xmlElement(xmlElement(pom, "parent"), "artifactId");
  for (const std::string_view artifact : xmlElements(pom, "artifactId")) {
    if (artifact.data() != inherited.data()) return artifact;
  }
  return {};
}

// A module's POM and then its parents'.
using PomChain = std::vector<std::string_view>;

std::string_view resolveProperty(const PomChain& poms, std::string_view value) {
  for (int step = 0; step < kMostIndirections && value.starts_with("${"); ++step) {
    const std::string_view name = value.substr(2, value.find('}') - 2);
    value = {};
    for (const std::string_view pom : poms) {
      if (value.empty()) value = xmlElement(pom, name);
    }
  }
  return isVersion(value) ? value : std::string_view();
}

std::string_view mavenVersion(const PomChain& poms) {
  for (const std::string_view pom : poms) {
    for (const std::string_view dependency : xmlElements(pom, "dependency")) {
      if (!hasFlinksVersion(xmlElement(dependency, "artifactId"))) continue;
      const std::string_view version = resolveProperty(poms, xmlElement(dependency, "version"));
      if (!version.empty()) return version;
    }
  }
  return resolveProperty(poms, "${flink.version}");
}

// Names and numbers. A comment has none.
std::vector<std::string_view> gradleWords(std::string_view line) {
  std::vector<std::string_view> words;
  if (startsWithAny(trim(line), {"//", "#", "*", "/*"})) return words;
  for (size_t at = 0; at < line.size(); ++at) {
    const size_t start = at;
    while (at < line.size() && isKeyCharacter(line[at])) ++at;
    if (at > start) words.push_back(line.substr(start, at - start));
  }
  return words;
}

bool namesFlinkVersion(std::string_view word) {
  std::string letters = toLower(word);
  std::erase_if(letters, [](char c) { return !isLower(c); });
  return letters == "flink" || letters == "versionflink" || letters.ends_with("flinkversion");
}

// A dependency's own version, or the value of a variable that is named after Flink.
std::string_view gradleVersion(std::string_view script) {
  std::string_view variable;
  for (const std::string_view line : linesOf(script)) {
    const auto words = gradleWords(line);
    const auto version = std::ranges::find_if(words, isVersion);
    if (version == words.end()) continue;
    if (std::any_of(words.begin(), version, hasFlinksVersion)) return *version;
    if (variable.empty() && std::any_of(words.begin(), version, namesFlinkVersion)) {
      variable = *version;
    }
  }
  return variable;
}

std::string_view parentFolder(std::string_view folder) {
  return folderOf(folder.substr(0, folder.size() - 1));
}

class Builds {
 public:
  explicit Builds(const Sources& sources) : sources_(sources) {
    for (size_t index = 0; index < sources.size(); ++index) {
      const SourceFile& file = sources[FileId(index)];
      if (!isBuildFile(file.name())) continue;
      std::string_view folder = folderOf(file.name());
      // A version catalog belongs to the folder above it.
      if (file.name().ends_with("gradle/libs.versions.toml")) folder = parentFolder(folder);
      files_.emplace(folder, FileId(index));
      if (file.name().ends_with(".xml")) poms_.emplace(pomArtifact(file.text()), FileId(index));
    }
  }

  // The version in the nearest build file at or above the folder that has one.
  Location versionFor(std::string_view folder) {
    for (;; folder = parentFolder(folder)) {
      const auto [first, last] = files_.equal_range(folder);
      for (auto entry = first; entry != last; ++entry) {
        if (const Location version = versionIn(entry->second)) return version;
      }
      if (folder.empty()) return {};
    }
  }

  Location anyVersion() {
    for (const auto& [folder, file] : files_) {
      if (const Location version = versionIn(file)) return version;
    }
    return {};
  }

 private:
  Location versionIn(FileId file) {
    const auto [known, isNew] = versions_.try_emplace(file);
    if (isNew) known->second = readVersion(file);
    return known->second;
  }

  Location readVersion(FileId file) const {
    std::vector<FileId> chain{file};
    PomChain texts{sources_[file].text()};
    if (!sources_[file].name().ends_with(".xml")) return locate(gradleVersion(texts[0]), chain);
    while (chain.size() < kMostIndirections) {
      const std::string_view name = xmlElement(xmlElement(texts.back(), "parent"), "artifactId");
      const auto parent = poms_.find(name);
      if (name.empty() || parent == poms_.end()) break;
      chain.push_back(parent->second);
      texts.emplace_back(sources_[parent->second].text());
    }
    return locate(mavenVersion(texts), chain);
  }

  // `part` points into one of the files.
  Location locate(std::string_view part, const std::vector<FileId>& files) const {
    for (const FileId file : files) {
      const std::string& text = sources_[file].text();
      if (part.empty() || std::less<>()(part.data(), text.data()) ||
          !std::less<>()(part.data(), text.data() + text.size())) {
        continue;
      }
      const auto begin = static_cast<uint32_t>(part.data() - text.data());
      return {file, begin, begin + static_cast<uint32_t>(part.size())};
    }
    return {};
  }

  const Sources& sources_;
  std::multimap<std::string_view, FileId> files_;
  std::map<std::string_view, FileId> poms_;
  std::map<FileId, Location> versions_;
};

}  // namespace

bool isBuildFile(std::string_view path) {
  const std::string_view name = baseName(path);
  return isOneOf(name, {"pom.xml", "gradle.properties"}) || name.ends_with(".gradle") ||
         name.ends_with(".gradle.kts") || name.ends_with(".versions.toml");
}

BuildRelease findBuildRelease(const Sources& sources, std::span<const FileId> jobFiles) {
  Builds builds(sources);
  struct Camp {
    Location version;
    std::vector<FileId> files;
  };
  std::map<std::string_view, Camp> camps;
  for (const FileId file : jobFiles) {
    const Location version = builds.versionFor(folderOf(sources[file].name()));
    if (!version) continue;
    const std::string_view text = sources.text(version);
    const std::string_view minor = text.substr(0, text.find_first_of(".-", 2));
    camps.try_emplace(minor, Camp{version}).first->second.files.push_back(file);
  }
  if (camps.empty()) return {builds.anyVersion()};
  const auto largest = std::ranges::max_element(
      camps, {}, [](const auto& camp) { return camp.second.files.size(); });
  BuildRelease result{largest->second.version};
  camps.erase(largest);
  for (const auto& [minor, camp] : camps)
    result.dissenters.insert(result.dissenters.end(), camp.files.begin(), camp.files.end());
  std::ranges::sort(result.dissenters);
  return result;
}

}  // namespace joblens::formats
