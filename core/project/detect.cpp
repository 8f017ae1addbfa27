#include <algorithm>

#include "base/json/json.h"
#include "base/text.h"
#include "frontend/description/format.h"
#include "frontend/text/scanning.h"
#include "frontend/text/text_kind.h"
#include "project/builds/builds.h"
#include "project/detect.h"

namespace joblens::formats {
namespace {

Message adviceFor(TextKind kind, std::string_view file) {
  switch (kind) {
    case TextKind::Scala:
      return Message("unsupported.scala", {{"file", file}});
    case TextKind::Kotlin:
      return Message("unsupported.kotlin", {{"file", file}});
    case TextKind::Python:
      return Message("unsupported.python", {{"file", file}});
    case TextKind::ExplainText:
      return Message("unsupported.explain", {{"file", file}});
    case TextKind::Sql:
      return Message("unsupported.sql", {{"file", file}});
    case TextKind::Archive:
      return Message("unsupported.binary",
                     {{"file", file}, {"kind", Message("unsupported.kind.jar")}});
    case TextKind::ClassFile:
      return Message("unsupported.binary",
                     {{"file", file}, {"kind", Message("unsupported.kind.class-file")}});
    case TextKind::StackTrace:
      return Message("unsupported.stack-trace", {{"file", file}});
    case TextKind::Yaml:
      return Message("unsupported.yaml", {{"file", file}});
    case TextKind::OtherJson:
      return Message("unsupported.json", {{"file", file}});
    default:
      return Message("unsupported.binary",
                     {{"file", file}, {"kind", Message("unsupported.kind.other")}});
  }
}

bool mentionsJob(const SourceFile& file) {
  return containsAny(file.text(), {"ExecutionEnvironment", "DataStream", "ClosureCleaner"});
}

void readDescribedRelease(const Sources& sources, Detection& detection) {
  const std::string& text = sources[detection.file].text();
  if (!findJsonMember(text, "flink") && !findJsonMember(text, "java")) return;
  try {
    const Json document = parseJson(text, detection.file, findJsonDocument(text).value_or(0));
    const Json* java = document.find("java");
    if (java != nullptr && java->number >= kOldestJava && java->number <= kNewestJava)
      detection.java = static_cast<int>(java->number);
    const Json* release = document.find("flink");
    if (release == nullptr) return;
    // As a number, 1.20 would read 1.2.
    if (release->kind == Json::Kind::Number) detection.flink = sources.text(release->location);
    if (release->kind == Json::Kind::String) detection.flink = release->text;
    detection.flinkLocation = release->location;
  } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): the reader reports it.
  }
}

// The files that are named after the class, else all that have job code.
std::vector<FileId> entryFiles(const Sources& sources, std::vector<FileId> files,
                               std::string_view main) {
  std::string path = concat({"/", main.substr(0, main.find('$'))});
  std::ranges::replace(path, '.', '/');
  path += ".java";
  const auto isOther = [&](FileId file) { return !("/" + sources[file].name()).ends_with(path); };
  if (!std::ranges::all_of(files, isOther)) {
    std::erase_if(files, isOther);
  } else {
    std::erase_if(files, [&](FileId file) { return !mentionsJob(sources[file]); });
  }
  return files;
}

Detection javaDetection(const Sources& sources, std::vector<FileId> files,
                        std::string_view main = {}) {
  std::vector<FileId> jobFiles = entryFiles(sources, files, main);
  Builds builds = readBuilds(sources, jobFiles.empty() ? files : jobFiles);
  return {.javaFiles = std::move(files),
          .jobFiles = std::move(jobFiles),
          .modules = std::move(builds.modules),
          .flink = std::move(builds.release.version.text),
          .flinkLocation = builds.release.version.location,
          .releaseDoubt = std::move(builds.release.doubt),
          .onOtherRelease = std::move(builds.release.dissenters),
          .otherVersions = std::move(builds.release.otherVersions)};
}

Detection detectByContent(const Sources& sources, const std::vector<FileId>& candidates) {
  TextKind best = TextKind::Prose;
  std::vector<FileId> files;
  for (const FileId file : candidates) {
    const TextKind kind = classify(sources[file]);
    if (kind < best) files.clear();
    best = std::min(best, kind);
    if (kind == best) files.push_back(file);
  }
  if (best == TextKind::Java || best == TextKind::Prose) return javaDetection(sources, files);
  Detection detection{.kind = InputKind::Unsupported, .file = files.front()};
  if (best == TextKind::Description) {
    detection.kind = InputKind::Description;
    readDescribedRelease(sources, detection);
  } else if (best == TextKind::OperatorPlan) {
    detection.kind = InputKind::OperatorPlan;
  } else if (best == TextKind::JobPlan) {
    detection.kind = InputKind::JobPlan;
  } else {
    detection.advice = adviceFor(best, sources[detection.file].name());
  }
  return detection;
}

bool isArchetypeTemplate(std::string_view path) {
  return contains(path, "src/main/resources/archetype-resources/");
}

// Why a file of code gives no job. Nothing for a file that is not code.
std::optional<Message> whyNotRead(const SourceFile& file) {
  const std::string& path = file.name();
  const std::string extension = toLower(afterLast(path, "."));
  if (!isOneOf(extension, {"java", "scala", "kt", "py", "sql"})) return std::nullopt;
  if (isArchetypeTemplate(path)) return Message("skipped.template");
  if (extension == "scala") return Message("skipped.jvm-language", {{"language", "Scala"}});
  if (extension == "kt") return Message("skipped.jvm-language", {{"language", "Kotlin"}});
  // Most of a project's Python is scripts around the job.
  if (extension == "py")
    return contains(file.text(), "pyflink") ? std::optional(Message("skipped.python"))
                                            : std::nullopt;
  if (extension == "sql") return Message("skipped.sql");
  return isPackagedResource(path) ? std::optional(Message("skipped.resource")) : std::nullopt;
}

void listSkippedCode(const Sources& sources, Detection& detection) {
  for (size_t index = 0; index < sources.size(); ++index) {
    const FileId file(index);
    if (std::ranges::binary_search(detection.javaFiles, file) ||
        (file == detection.file && detection.kind != InputKind::Unsupported))
      continue;
    if (std::optional<Message> reason = whyNotRead(sources[file]))
      detection.skipped.push_back({.file = sources[file].name(), .reason = std::move(*reason)});
  }
}

// One that only lies in a project's folder was not asked for, and deserves no warning.
void notePassedOver(const Sources& sources, FileId file, Detection& detection) {
  const std::string& name = sources[file].name();
  const auto holdsIt = [&](const ProjectModule& module) { return name.starts_with(module.folder); };
  if (std::ranges::none_of(detection.modules, holdsIt))
    return detection.unreadFiles.push_back(file);
  detection.skipped.push_back({.file = name, .reason = Message("skipped.plan")});
}

Detection chooseInput(const Sources& sources, std::string_view main) {
  std::vector<FileId> java;
  std::vector<FileId> otherJobs;
  std::vector<FileId> others;
  for (size_t index = 0; index < sources.size(); ++index) {
    const FileId file(index);
    const std::string& name = sources[file].name();
    const std::string extension = toLower(afterLast(name, "."));
    if (extension == "java") {
      if (baseName(name) != "module-info.java") java.push_back(file);
    } else if (!isBuildFile(name) && extension != "properties") {
      others.push_back(file);
      const bool isCode = isOneOf(extension, {"scala", "kt", "py"});
      if (isCode && mentionsJob(sources[file])) otherJobs.push_back(file);
    }
  }
  if (java.empty()) return detectByContent(sources, others);
  // Java among the resources is not compiled. It is the program only where there is nothing else.
  const auto isResource = [&](FileId file) { return isPackagedResource(sources[file].name()); };
  const auto isTemplate = [&](FileId file) {
    return sources.size() > 1 && isArchetypeTemplate(sources[file].name());
  };
  if (!std::ranges::all_of(java, isResource)) std::erase_if(java, isResource);
  std::erase_if(java, isTemplate);
  // A project in another language may still have a few Java classes.
  if (!otherJobs.empty() &&
      std::ranges::none_of(java, [&](FileId file) { return mentionsJob(sources[file]); })) {
    return detectByContent(sources, otherJobs);
  }
  // An editor's one tab keeps its name whatever is pasted into it.
  return java.size() == 1 ? detectByContent(sources, java) : javaDetection(sources, java, main);
}

}  // namespace

Detection detect(const Sources& sources, std::string_view main) {
  Detection detection = chooseInput(sources, main);
  for (size_t index = 0; sources.size() > 1 && index < sources.size(); ++index) {
    const FileId file(index);
    const std::string extension = toLower(afterLast(sources[file].name(), "."));
    if (file == detection.file || !isOneOf(extension, {"json", "jsonc", "txt", "log"})) continue;
    const TextKind kind = classify(sources[file]);
    if (kind == TextKind::Description || kind == TextKind::OperatorPlan ||
        kind == TextKind::JobPlan)
      notePassedOver(sources, file, detection);
  }
  listSkippedCode(sources, detection);
  return detection;
}

}  // namespace joblens::formats
