// Which of the input's files is the cluster's configuration, and what Flink reads from it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/settings.h"
#include "project/skipped.h"
#include "runtime/assumptions.h"

namespace joblens::formats {

struct ClusterConfiguration {
  // No ID where none is used.
  FileId file;
  // Without those that `settings` override.
  StringMap keys;
  // Where another file, or none, could be the cluster's. Every job rests on it if it matters.
  std::optional<Assumption> assumption;
  // The files of such a name that the cluster does not read.
  std::vector<Skipped> skipped;

  bool isOpen() const { return assumption && assumption->matters; }
};

// `settings` are the request's, with the release and the layout filled in. Throws BadInput.
ClusterConfiguration readClusterConfiguration(const Sources& sources, const Settings& settings,
                                              std::span<const FileId> jobFiles);

}  // namespace joblens::formats
