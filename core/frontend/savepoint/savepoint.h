// The way into this folder: a savepoint or a checkpoint as a job without edges, with one operator
// for each entry of its _metadata. Of the state files, only the headers are read.
#pragma once

#include <optional>
#include <span>

#include "base/bytes.h"
#include "base/release.h"
#include "models/flink/job.h"

namespace joblens::savepoint {

struct SavedJob {
  flink::Findings findings;
  // A savepoint does not name its release. This is the newest that writes its format.
  const Release* release = nullptr;
  Message releaseReason;
};

// The version of _metadata that it writes. It reads the earlier ones too.
uint32_t metadataVersionOf(const Release& release);

// Empty where the files hold no savepoint. Throws BadInput or LimitExceeded.
std::optional<SavedJob> readSavepoint(std::span<const BinaryFile> files);

}  // namespace joblens::savepoint
