// A caller's request once it has been checked: every value has its type and range, and the files
// are within the limits on input. docs/api.md describes the keys.
#pragma once

#include <optional>
#include <string>

#include "analysis/acceptances.h"
#include "base/bytes.h"
#include "base/json/json.h"
#include "base/message.h"
#include "base/settings.h"
#include "base/source.h"

namespace joblens::analysis {

enum class Detail : uint8_t { Auto, Full, None };

struct Focus {
  size_t job = 0;
  std::optional<size_t> edge;
  std::optional<size_t> function;
};

// What the host says of a file besides its text.
struct FileOrigin {
  std::string name;
  // No ID where it could not be read.
  FileId file;
  // Then: why not.
  Message whyUnread;
  // Empty for UTF-8.
  std::string encoding;
  bool isGuessed = false;
};

struct Request {
  Sources sources;
  std::vector<BinaryFile> binaries;
  // Only for files that are not plain UTF-8 text.
  std::vector<FileOrigin> origins;
  // Null where the request names none.
  const Release* release = nullptr;
  std::optional<int> java;
  // Its release and Java release are filled in by the analysis.
  Settings settings;
  std::string main;
  std::string language = "en";
  Detail detail = Detail::Auto;
  std::optional<Focus> focus;
  bool useCache = true;
  std::vector<Acceptance> acceptances;
  // For describe and render.
  std::optional<size_t> job;
  std::string format;
  // The mildest finding that SARIF lists.
  Severity sarifLevel = Severity::Warning;
};

Message unknownRelease(std::string_view version);

// Fills `request` as far as it can. Throws BadInput or LimitExceeded.
void readRequest(Json json, const HostReader& host, Request& request);

}  // namespace joblens::analysis
