#include "project/builds/pom.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

// Properties may name each other, and parents too, in a circle.
constexpr int kMostExpansions = 32;
constexpr size_t kMostParents = 16;

const DocumentNode& ownOrInherited(const DocumentNode& project, std::string_view name) {
  return project.find(name) != nullptr ? project[name] : project["parent"][name];
}

// 8 of "1.8.0", and 11 of "11.0.2".
int64_t javaReleaseOf(std::string_view version) {
  version = trim(version);
  if (version.starts_with("1.")) version.remove_prefix(2);
  return parseInteger(version.substr(0, version.find('.'))).value_or(0);
}

// A prefix such as "1.8", its negation, or a range such as "[9,)".
bool matchesJdk(std::string_view wanted, std::string_view jdk) {
  if (wanted.starts_with('!')) return !jdk.starts_with(wanted.substr(1));
  const size_t comma = wanted.find(',');
  if (comma == kNowhere || comma == 0) return jdk.starts_with(wanted);
  const std::string_view upper = wanted.substr(comma + 1, wanted.size() - comma - 2);
  // A real JDK's version has more digits than a bound, so it lies above that of its own release.
  return javaReleaseOf(jdk) >= javaReleaseOf(wanted.substr(1, comma - 1)) &&
         (javaReleaseOf(upper) == 0 || javaReleaseOf(jdk) < javaReleaseOf(upper));
}

bool asksEnvironment(const DocumentNode& condition) {
  return startsWithAny(condition["name"].text, {"env.", "!env."});
}

bool matchesProperty(const DocumentNode& condition, BuildMachine machine,
                     const DocumentNode& properties) {
  const std::string_view name = condition["name"].text;
  const std::string_view wanted = condition["value"].text;
  std::string_view value = properties[name.substr(name.starts_with('!') ? 1 : 0)].text;
  if (machine.matchesAll && asksEnvironment(condition))
    value = wanted.empty() ? "set" : wanted.substr(wanted.starts_with('!') ? 1 : 0);
  if (wanted.empty()) return value.empty() == name.starts_with('!');
  return wanted.starts_with('!') ? value != wanted.substr(1) : value == wanted;
}

// For a plain `mvn package`, which sets only these properties.
bool isActivated(const DocumentNode& activation, BuildMachine machine,
                 const DocumentNode& properties) {
  bool hasCondition = false;
  for (const DocumentNode& condition : activation.items) {
    if (condition.key == "activeByDefault") continue;
    hasCondition = true;
    const bool holds = condition.key == "jdk" ? matchesJdk(condition.text, machine.jdk)
                       : condition.key == "property"
                           ? matchesProperty(condition, machine, properties)
                           : machine.matchesAll;
    if (!holds) return false;
  }
  return hasCondition;
}

}  // namespace

Poms::Poms(const Sources& sources) {
  for (size_t index = 0; index < sources.size(); ++index) {
    const SourceFile& file = sources[FileId(index)];
    if (isMavenOptionsFile(file.name())) {
      options_[file.name().substr(0, file.name().size() - kMavenOptionsFile.size())] =
          readMavenOptions(file.text(), FileId(index));
    }
    if (baseName(file.name()) != "pom.xml") continue;
    Pom pom{FileId(index), std::string(folderOf(file.name()))};
    try {
      pom.project = parseXml(file.text(), pom.file);
    } catch (const MalformedDocument& fault) {
      pom.fault = fault;
    }
    const Pom& kept = byFolder_.try_emplace(pom.folder, std::move(pom)).first->second;
    byArtifact_.emplace(kept.project["artifactId"].text, &kept);
  }
}

const Pom* Poms::inFolder(std::string_view folder) const {
  const auto found = byFolder_.find(folder);
  return found == byFolder_.end() ? nullptr : &found->second;
}

const Pom* Poms::find(std::string_view group, std::string_view artifact, const Pom& from) const {
  const Pom* best = nullptr;
  ptrdiff_t longest = -1;
  for (auto [each, end] = byArtifact_.equal_range(artifact); each != end; ++each) {
    const Pom& pom = *each->second;
    const std::string& own = ownOrInherited(pom.project, "groupId").text;
    const ptrdiff_t shared =
        std::ranges::mismatch(from.folder, pom.folder).in1 - from.folder.begin();
    if (&pom == &from || (own != group && !contains(own, "${")) || shared <= longest) continue;
    best = &pom;
    longest = shared;
  }
  return artifact.empty() ? nullptr : best;
}

const Pom* Poms::parentOf(const Pom& pom) const {
  const DocumentNode* parent = pom.project.find("parent");
  if (parent == nullptr) return nullptr;
  const std::string& artifact = (*parent)["artifactId"].text;
  const DocumentNode* relative = parent->find("relativePath");
  const std::string_view path = relative != nullptr ? std::string_view(relative->text) : "..";
  const Pom* there = inFolder(
      normalPath(concat({pom.folder, path.ends_with(".xml") ? folderOf(path) : path, "/"})));
  if (there == nullptr || (!there->fault && there->project["artifactId"].text != artifact))
    there = find((*parent)["groupId"].text, artifact, pom);
  if (there == nullptr || there->fault) return there;
  // Another version of the parent comes from a repository.
  const std::string& asked = (*parent)["version"].text;
  const std::string& own = ownOrInherited(there->project, "version").text;
  return asked == own || asked.empty() || contains(asked + own, "${") ? there : nullptr;
}

const MavenOptions& Poms::optionsFor(const Pom& pom) const {
  return std::find_if(options_.rbegin(), options_.rend(),
                      [&](const auto& each) { return pom.folder.starts_with(each.first); })
      ->second;
}

EffectivePom::EffectivePom(const Poms& poms, const Pom& pom, BuildMachine machine)
    : options_(&poms.optionsFor(pom)) {
  for (const Pom* next = &pom; next != nullptr && lineage_.size() < kMostParents;
       next = poms.parentOf(*next)) {
    lineage_.push_back(next);
    addLayers(*next, machine);
  }
}

// The profiles that are active by default give way to any other of the same POM.
void EffectivePom::addLayers(const Pom& pom, BuildMachine machine) {
  std::vector<const DocumentNode*> activated;
  std::vector<const DocumentNode*> defaults;
  for (const DocumentNode& profile : pom.project["profiles"].items) {
    const DocumentNode& activation = profile["activation"];
    if (options_->disabledProfiles.contains(profile["id"].text)) continue;
    if (options_->enabledProfiles.contains(profile["id"].text) ||
        isActivated(activation, machine, options_->properties))
      activated.push_back(&profile);
    if (activation["activeByDefault"].text == "true") defaults.push_back(&profile);
    for (const DocumentNode& condition : activation.items)
      dependsOnMachine_ |=
          isOneOf(condition.key, {"jdk", "os", "file"}) || asksEnvironment(condition);
  }
  const std::vector<const DocumentNode*>& active = activated.empty() ? defaults : activated;
  layers_.insert(layers_.end(), active.rbegin(), active.rend());
  layers_.push_back(&pom.project);
}

const DocumentNode* EffectivePom::findProperty(std::string_view name) const {
  const DocumentNode& project = lineage_[0]->project;
  const std::string_view field = afterLast(name, ".");
  if (isOneOf(field, {"version", "groupId", "artifactId"})) {
    const std::string_view owner = name.substr(0, name.size() - field.size());
    if (isOneOf(owner, {"project.", "pom."})) return &ownOrInherited(project, field);
    if (isOneOf(owner, {"project.parent.", "parent."})) return &project["parent"][field];
  }
  if (const DocumentNode* given = options_->properties.find(name)) return given;
  for (const DocumentNode* layer : layers_) {
    const DocumentNode* last = nullptr;
    for (const DocumentNode& each : (*layer)["properties"].items) {
      if (each.key == name) last = &each;
    }
    if (last != nullptr) return last;
  }
  return nullptr;
}

void EffectivePom::expand(const DocumentNode& value, StatedVersion& into, int& steps) const {
  if (into.text.empty()) into.location = value.location;
  for (std::string_view rest = value.text; !rest.empty();) {
    const size_t open = rest.find("${");
    const size_t close = rest.find('}', open);
    const DocumentNode* found = close == kNowhere || ++steps > kMostExpansions
                                    ? nullptr
                                    : findProperty(rest.substr(open + 2, close - open - 2));
    const size_t end = close == kNowhere ? rest.size() : close + 1;
    into.text += rest.substr(0, found != nullptr ? open : end);
    if (found != nullptr) expand(*found, into, steps);
    rest.remove_prefix(end);
  }
}

StatedVersion EffectivePom::interpolate(const DocumentNode& value) const {
  StatedVersion result;
  int steps = 0;
  expand(value, result, steps);
  return result;
}

StatedVersion EffectivePom::property(std::string_view name) const {
  const DocumentNode* found = findProperty(name);
  return found != nullptr ? interpolate(*found) : StatedVersion();
}

std::vector<PomDependency> EffectivePom::collect(bool isManaged) const {
  std::vector<PomDependency> all;
  std::map<std::string, size_t> places;
  for (const DocumentNode* layer : layers_) {
    const size_t ofEarlierLayers = all.size();
    const DocumentNode& holder = isManaged ? (*layer)["dependencyManagement"] : *layer;
    for (const DocumentNode& node : holder["dependencies"].items) {
      PomDependency dependency{interpolate(node["groupId"]).text,
                               interpolate(node["artifactId"]).text, interpolate(node["version"]),
                               interpolate(node["scope"]).text, node["optional"].text == "true"};
      if (!dependency.version.location) dependency.version.location = node["artifactId"].location;
      for (const DocumentNode& exclusion : node["exclusions"].items) {
        dependency.exclusions.push_back(concat({interpolate(exclusion["groupId"]).text, ":",
                                                interpolate(exclusion["artifactId"]).text}));
      }
      const bool isMainJar = node["classifier"].text.empty() && node["type"].text != "test-jar";
      if (!isMainJar) continue;
      // A version in brackets is a range that holds nothing else.
      if (std::string& text = dependency.version.text;
          text.starts_with('[') && !contains(text, ","))
        text = text.substr(1, text.size() - 2);
      // Within one POM the last of a name counts, but of those that are managed the first.
      const auto [known, isNew] = places.try_emplace(dependency.key(), all.size());
      if (isNew) all.emplace_back();
      if (isNew || (!isManaged && known->second >= ofEarlierLayers))
        all[known->second] = std::move(dependency);
    }
  }
  return all;
}

std::vector<PomDependency> EffectivePom::dependencies() const { return collect(false); }
std::vector<PomDependency> EffectivePom::managedDependencies() const { return collect(true); }

std::string EffectivePom::folderAt(const DocumentNode& path) const {
  std::string text = interpolate(path).text;
  if (startsWithAny(text, {"${basedir}", "${project.basedir}"}))
    text.replace(0, text.find('}') + 1, ".");
  return normalPath(concat({lineage_[0]->folder, text, "/"}));
}

// A profile adds to its POM's list, and a POM's list replaces its parent's.
std::vector<ResourceRoot> EffectivePom::resources() const {
  const bool knowsAllParents = lineage_.back()->project.find("parent") == nullptr;
  std::vector<ResourceRoot> roots;
  for (const DocumentNode* layer : layers_) {
    for (const DocumentNode& resource : (*layer)["build"]["resources"].items) {
      ResourceRoot& root = roots.emplace_back(ResourceRoot{folderAt(resource["directory"])});
      const std::string target = interpolate(resource["targetPath"]).text;
      if (!target.empty() && !target.starts_with('$')) root.target = normalPath(target + "/");
      for (const DocumentNode& each : resource["includes"].items)
        root.includes.push_back(interpolate(each).text);
      for (const DocumentNode& each : resource["excludes"].items)
        root.excludes.push_back(interpolate(each).text);
      root.filtering = resource["filtering"].text == "true" ? Filtering::Yes : Filtering::No;
    }
    if (layer->key == "project" && !roots.empty()) return roots;
  }
  return {{.folder = lineage_[0]->folder + "src/main/resources/",
           .filtering = knowsAllParents ? Filtering::No : Filtering::Unknown}};
}

}  // namespace joblens::formats
