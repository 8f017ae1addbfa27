// The first step of an analysis: looks at all the files together, and decides which front end gets
// which of them and which release they ask for.
#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.h"
#include "base/settings.h"
#include "base/source.h"

namespace joblens::formats {

enum class InputKind : uint8_t { Java, Description, OperatorPlan, JobPlan, Unsupported, Savepoint };

struct Detection {
  InputKind kind = InputKind::Java;
  // The description, the plan or the unsupported file.
  FileId file;
  // For Java: the files to read as Java, by name where there are .java files, else by content.
  std::vector<FileId> javaFiles;
  // The release that a description or the project's build file asks for, as written, and where.
  std::string flink;
  Location flinkLocation;
  // Files with job code whose own module is built against another release, in order.
  std::vector<FileId> onOtherRelease;
  // Descriptions and plans that stand beside what is analysed.
  std::vector<FileId> unreadFiles;
  // The Java release that a description asks for.
  std::optional<int> java;
  // For Unsupported: what the text is, and how to get a plan from it.
  Message advice;
};

// `main` is the entry class that the request names, whose module then decides on the release.
Detection detect(const Sources& sources, std::string_view main = {});

// The project's flink-conf.yaml or config.yaml, if it has one, and its keys.
FileId findFlinkConfiguration(const Sources& sources);
StringMap readFlinkConfiguration(const Sources& sources);

}  // namespace joblens::formats
