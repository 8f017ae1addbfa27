// The first step of an analysis: looks at all the files together, and decides which front end gets
// which of them and which release they ask for.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/project_layout.h"
#include "base/source.h"
#include "project/skipped.h"

namespace joblens::formats {

enum class InputKind : uint8_t { Java, Description, OperatorPlan, JobPlan, Unsupported, Savepoint };

struct Detection {
  InputKind kind = InputKind::Java;
  // The description, the plan or the unsupported file.
  FileId file;
  // For Java: the files to read as Java, by name where there are .java files, else by content.
  std::vector<FileId> javaFiles;
  // Those of them that may hold a job, or the entry that the request names.
  std::vector<FileId> jobFiles;
  std::vector<ProjectModule> modules;
  // The release that a description or the project's build file asks for, as written, and where.
  std::string flink;
  Location flinkLocation;
  // Why the build files do not settle the release.
  std::optional<Note> releaseDoubt;
  // Files with job code whose own module is built against another release, in order.
  std::vector<FileId> onOtherRelease;
  // The version of Flink for each Java file whose own build settles on another one.
  std::map<FileId, std::string> otherVersions;
  // Descriptions and plans that stand beside what is analysed.
  std::vector<FileId> unreadFiles;
  // Code that is not read: templates, and other languages.
  std::vector<Skipped> skipped;
  // The Java release that a description asks for.
  std::optional<int> java;
  // For Unsupported: what the text is, and how to get a plan from it.
  Message advice;
};

// `main` is the entry class that the request names, whose module then decides on the release.
Detection detect(const Sources& sources, std::string_view main = {});

}  // namespace joblens::formats
