#include "project/compiled_project.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/classfile/class_file_loader.h"
#include "project/builds/builds.h"

namespace joblens::formats {
namespace {

constexpr std::string_view kMavenFolder = "META-INF/maven/";
// Past this many, a JAR's classes are not all unpacked to look for a main method.
constexpr size_t kMostScannedClasses = 5'000;

// Maven leaves each module's POM in its JAR, and a fat JAR has those of its dependencies too.
struct PackedPom {
  std::string group;
  FileId file;
};

// The job's own is one that depends on Flink, and is not Flink's.
std::vector<PackedPom> findOwnPoms(classfile::ClassPath& classPath) {
  std::vector<PackedPom> poms;
  const std::vector<std::string> paths = classPath.ownPaths(kMavenFolder, "/pom.xml");
  for (const std::string& path : paths) {
    const std::string group(split(std::string_view(path).substr(kMavenFolder.size()), '/').front());
    const bool mayBeOwn = paths.size() == 1 || !group.starts_with("org.apache.flink");
    if (mayBeOwn && contains(classPath.textOf(path), "org.apache.flink"))
      poms.push_back({group, classPath.resource(path)});
  }
  return poms;
}

// Where the JAR bundles Flink itself.
Location findBundledRelease(const Sources& sources, classfile::ClassPath& classPath) {
  constexpr std::string_view kKey = "version=";
  for (const std::string_view module : {"flink-streaming-java", "flink-core"}) {
    const FileId file =
        classPath.resource(concat({kMavenFolder, "org.apache.flink/", module, "/pom.properties"}));
    const std::string_view text = file ? std::string_view(sources[file].text()) : "";
    const size_t key = text.find(kKey);
    if (key == std::string_view::npos) continue;
    const size_t end = std::min(text.find_first_of("\r\n", key), text.size());
    return {file, static_cast<uint32_t>(key + kKey.size()), static_cast<uint32_t>(end)};
  }
  return {};
}

bool hasMain(const classfile::ClassFile& file) {
  return std::ranges::any_of(file.methods, [](const classfile::Declaration& method) {
    return method.name == "main" && method.descriptor == "([Ljava/lang/String;)V" &&
           method.has(classfile::kAccessStatic);
  });
}

}  // namespace

Detection detectCompiled(const Sources& sources, classfile::ClassPath& classPath,
                         std::string_view main) {
  Detection detection;
  bool hasJava = false;
  for (size_t index = 0; index < sources.size(); ++index)
    hasJava |= sources[FileId(index)].name().ends_with(".java");
  if (hasJava) detection = detect(sources, main);
  if (detection.kind != InputKind::Java) detection = {};
  if (!detection.flink.empty() || !detection.javaFiles.empty()) return detection;
  std::vector<PackedPom> poms = findOwnPoms(classPath);
  const std::string entry = main.empty() ? classPath.mainClass() : std::string(main);
  std::stable_partition(poms.begin(), poms.end(),
                        [&](const PackedPom& pom) { return entry.starts_with(pom.group); });
  BuildRelease built =
      poms.empty() ? BuildRelease() : readBuilds(sources, {&poms[0].file, 1}).release;
  if (built.version.text.empty() || built.doubt) {
    if (const Location bundled = findBundledRelease(sources, classPath))
      built = {{{std::string(sources.text(bundled)), bundled}}};
  }
  detection.flink = built.version.text;
  detection.flinkLocation = built.version.location;
  // A JAR seldom has its POM's parent, and the APIs that it links to tell more than source would.
  if (!detection.flink.empty()) detection.releaseDoubt = built.doubt;
  return detection;
}

std::vector<std::string> findMainClasses(classfile::ClassPath& classPath, const Release& release,
                                         std::string_view main) {
  const std::string named = main.empty() ? classPath.mainClass() : std::string(main);
  const classfile::Found* found = named.empty() ? nullptr : classPath.find(named);
  if (found != nullptr && hasMain(*found->file)) return {named};
  if (main.empty() && !named.empty())
    throw BadInput{Message("jar.no-main-class", {{"class", named}})};
  std::vector<std::string> names = classPath.ownClasses();
  std::erase_if(names, [&](const std::string& name) {
    return name.starts_with("scala.") || name.starts_with("kotlin.") ||
           !classfile::isReadFromJar(name, release);
  });
  if (names.size() > kMostScannedClasses) {
    const std::vector<PackedPom> poms = findOwnPoms(classPath);
    std::erase_if(names, [&](const std::string& name) {
      const auto isInGroup = [&](const PackedPom& pom) { return name.starts_with(pom.group); };
      return main.empty() ? std::ranges::none_of(poms, isInGroup)
                          : !name.ends_with(afterLast(main, ".$"));
    });
    if (names.empty() || names.size() > kMostScannedClasses)
      throw BadInput{Message("jar.which-main")};
  }
  std::erase_if(names, [&](const std::string& name) { return !classPath.peek(name, hasMain); });
  return names;
}

}  // namespace joblens::formats
