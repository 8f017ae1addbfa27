// A _metadata file, as MetadataV3Serializer and its successors write it: the operators, and where
// the headers that describe their states are. It points into the file's bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "chaining/stream_graph.h"
#include "types/state/operator_state.h"

namespace joblens::savepoint {

inline constexpr std::string_view kMetadataMagic = "\x49\x60\x67\x2d";
inline constexpr uint32_t kOldestMetadata = 3;
inline constexpr uint32_t kNewestMetadata = 6;

// Flink's StreamStateHandle: bytes inside _metadata, or a range of another file.
struct StoredBytes {
  std::string_view inlined;
  // As the job wrote it. Empty for inlined bytes.
  std::string path;
  uint64_t offset = 0;
  uint64_t size = 0;
};

// One subtask's operator state. _metadata has its names and kinds, and the header its serializers.
struct OperatorHandle {
  std::vector<types::NamedState> states;
  StoredBytes bytes;
};

struct SavedOperator {
  std::string id;
  // Both are empty before Flink 2.0.
  std::string name;
  std::string uid;
  int parallelism = 0;
  int maxParallelism = 0;
  // Flink refuses to drop it.
  bool hasState = false;
  // A changelog can declare states that no header lists.
  bool hasChangelog = false;
  std::vector<StoredBytes> keyedHandles;
  std::vector<OperatorHandle> operatorHandles;
};

enum class SavedAs : uint8_t { Unknown, Savepoint, Checkpoint };

struct Metadata {
  uint32_t version = 0;
  int64_t checkpointId = 0;
  SavedAs savedAs = SavedAs::Unknown;
  // The backend whose own format the keyed state has. Unset for the canonical format, and Other
  // where the file does not tell which.
  chaining::Backend backend = chaining::Backend::Unset;
  std::vector<SavedOperator> operators;
  // Every range of another file, with a header or without.
  std::vector<StoredBytes> fileRanges;
};

// Throws BadInput, which names `file`, or LimitExceeded.
Metadata readMetadata(std::string_view bytes, std::string_view file);

}  // namespace joblens::savepoint
