#include "frontend/savepoint/metadata.h"

#include <algorithm>
#include <unordered_set>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/text.h"
#include "frontend/savepoint/data_input.h"

namespace joblens::savepoint {
namespace {

// The tags of MetadataV2V3SerializerBase.
enum HandleTag : uint8_t {
  kNoHandle = 0,
  kInlinedStream = 1,
  kFileStream = 2,
  kKeyGroups = 3,
  kOperatorState = 4,
  kIncremental = 5,
  kRelativeFileStream = 6,
  kCanonicalKeyGroups = 7,
  kChangelogBackend = 8,
  kChangesInMemory = 9,
  kChangesInFiles = 10,
  kIncrementalV2 = 11,
  kKeyGroupsV2 = 12,
  kChangesInFilesV2 = 13,
  kChangelogBackendV2 = 14,
  kSegmentStream = 15,
  kEmptySegmentStream = 16,
  kMergedOperatorState = 17,
};

constexpr uint32_t kFirstWithProperties = 4;
constexpr uint32_t kFirstWithNames = 5;
constexpr uint32_t kFirstWithMergedChannels = 6;
constexpr uint32_t kMasterStateMagic = 0xc96b1696;
constexpr int kMostKeyGroups = 32768;
constexpr size_t kKeyGroupRangeBytes = 8;

std::string hexOfId(std::string_view bytes) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string hex;
  for (const char each : bytes) {
    const auto byte = static_cast<uint8_t>(each);
    hex.append({kDigits[byte >> 4], kDigits[byte & 15]});
  }
  return hex;
}

class MetadataReader {
 public:
  MetadataReader(std::string_view bytes, ByteReader& in) : bytes_(bytes), in_(in) {}

  Metadata read(uint32_t version) && {
    metadata_.version = version;
    metadata_.checkpointId = in_.read<int64_t>();
    for (uint32_t left = in_.u32(); left > 0; --left) {
      expectFormat(in_.u32() == kMasterStateMagic);
      readBlock(in_);
    }
    std::unordered_set<std::string> ids;
    for (uint32_t left = in_.u32(); left > 0; --left) {
      enforce(limits::kOperators, metadata_.operators.size() + 1);
      SavedOperator& saved = metadata_.operators.emplace_back();
      readOperator(saved);
      expectFormat(ids.insert(saved.id).second);
    }
    if (version >= kFirstWithProperties) readProperties();
    return std::move(metadata_);
  }

 private:
  void readOperator(SavedOperator& saved) {
    if (metadata_.version >= kFirstWithNames) {
      saved.name = readUtf(in_);
      saved.uid = readUtf(in_);
    }
    saved.id = hexOfId(in_.take(16));
    saved.parallelism = in_.read<int32_t>();
    saved.maxParallelism = in_.read<int32_t>();
    expectFormat(saved.parallelism > 0 && saved.parallelism <= kMostKeyGroups &&
                 saved.maxParallelism > 0 && saved.maxParallelism <= kMostKeyGroups);
    const uint8_t coordinator = in_.u8();
    readStream(coordinator);
    saved.hasState = coordinator != kNoHandle;
    // A negative count stands for a finished operator, and a negative index for such a subtask.
    for (auto left = in_.read<int32_t>(); left > 0; --left) {
      if (in_.read<int32_t>() >= 0) readSubtask(saved);
    }
  }

  void readSubtask(SavedOperator& saved) {
    // Raw state has no header: the operator writes those bytes itself.
    SavedOperator raw;
    if (in_.u32() != 0) readOperatorHandle(saved);
    if (in_.u32() != 0) readOperatorHandle(raw);
    readKeyedHandle(saved);
    const chaining::Backend backend = metadata_.backend;
    readKeyedHandle(raw);
    metadata_.backend = backend;
    const bool hasInput = readChannels();
    const bool hasOutput = readChannels();
    saved.hasState = saved.hasState || raw.hasState || hasInput || hasOutput;
  }

  void readOperatorHandle(SavedOperator& saved) {
    constexpr types::StateKind kModes[] = {types::StateKind::SplitList, types::StateKind::UnionList,
                                           types::StateKind::Broadcast};
    const uint8_t tag = in_.u8();
    if (tag == kNoHandle) return;
    expectFormat(tag == kOperatorState || tag == kMergedOperatorState);
    OperatorHandle handle;
    for (uint32_t left = in_.u32(); left > 0; --left) {
      expectFormat(handle.states.size() < UINT16_MAX);
      std::string name = readUtf(in_);
      const uint8_t mode = in_.u8();
      expectFormat(mode < std::size(kModes));
      skipLongs(in_);
      handle.states.push_back({.name = std::move(name), .kind = kModes[mode]});
    }
    if (tag == kMergedOperatorState) {
      // Two folders, and whether it is empty.
      skipUtf(in_);
      skipUtf(in_);
      in_.u8();
    }
    handle.bytes = readStream();
    saved.hasState = true;
    if (!handle.states.empty()) saved.operatorHandles.push_back(std::move(handle));
  }

  void readKeyedHandle(SavedOperator& saved) {
    const DepthGuard guard(depth_, limits::kNesting, {});
    const uint8_t tag = in_.u8();
    switch (tag) {
      case kNoHandle:
        return;
      case kKeyGroups:
      case kKeyGroupsV2:
      case kCanonicalKeyGroups:
        saved.keyedHandles.push_back(readStream(kKeyGroups));
        if (tag == kKeyGroupsV2) skipUtf(in_);
        if (tag != kCanonicalKeyGroups) metadata_.backend = backendOfKeyGroups();
        break;
      case kIncremental:
      case kIncrementalV2:
        readIncremental(saved, tag == kIncrementalV2);
        break;
      case kChangelogBackend:
      case kChangelogBackendV2:
        readChangelogBackend(saved, tag == kChangelogBackendV2);
        break;
      case kChangesInMemory:
      case kChangesInFiles:
      case kChangesInFilesV2:
        skipChanges(tag);
        saved.hasChangelog = true;
        break;
      default:
        throw MalformedBytes{};
    }
    saved.hasState = true;
  }

  // In Flink 1.15, a full checkpoint of RocksDB has the same handle as one of the heap.
  chaining::Backend backendOfKeyGroups() const {
    return metadata_.version == kOldestMetadata ? chaining::Backend::Other
                                                : chaining::Backend::Heap;
  }

  void readIncremental(SavedOperator& saved, bool isV2) {
    in_.read<int64_t>();
    skipUtf(in_);
    in_.take(kKeyGroupRangeBytes);
    if (isV2) in_.read<int64_t>();
    saved.keyedHandles.push_back(readStream());
    // RocksDB's shared files, then its private ones.
    for (int list = 0; list < 2; ++list) {
      for (uint32_t left = in_.u32(); left > 0; --left) {
        skipUtf(in_);
        readStream();
      }
    }
    if (isV2) skipUtf(in_);
    metadata_.backend = chaining::Backend::RocksDb;
  }

  void readChangelogBackend(SavedOperator& saved, bool isV2) {
    in_.take(kKeyGroupRangeBytes + sizeof(int64_t));
    // The materialized handles, then the changes since.
    for (int list = 0; list < 2; ++list) {
      for (uint32_t left = in_.u32(); left > 0; --left) readKeyedHandle(saved);
    }
    in_.read<int64_t>();
    if (isV2) in_.read<int64_t>();
    skipUtf(in_);
  }

  void skipChanges(uint8_t tag) {
    in_.take(kKeyGroupRangeBytes);
    if (tag == kChangesInMemory) {
      in_.take(2 * sizeof(int64_t));
      for (uint32_t left = in_.u32(); left > 0; --left) {
        in_.u32();
        readBlock(in_);
      }
    } else {
      for (uint32_t left = in_.u32(); left > 0; --left) {
        in_.read<int64_t>();
        readStream();
      }
      in_.take(2 * sizeof(int64_t));
    }
    skipUtf(in_);
    if (tag == kChangesInFilesV2) skipUtf(in_);
  }

  // The records in flight that an unaligned checkpoint holds. Tells whether there are any.
  bool readChannels() {
    constexpr uint8_t kFirstMergedTag = 3;
    const uint32_t count = in_.u32();
    for (uint32_t left = count; left > 0; --left) {
      const bool isMerged =
          metadata_.version >= kFirstWithMergedChannels && in_.u8() >= kFirstMergedTag;
      in_.u32();
      if (!isMerged) {
        in_.take(2 * sizeof(int32_t));
        skipLongs(in_);
      }
      in_.read<int64_t>();
      readStream();
      if (isMerged) readBlock(in_);
    }
    return count > 0;
  }

  StoredBytes readStream() { return readStream(in_.u8()); }

  StoredBytes readStream(uint8_t tag) {
    for (; tag == kKeyGroups; tag = in_.u8()) {
      in_.u32();
      skipLongs(in_);
    }
    StoredBytes stored;
    switch (tag) {
      case kNoHandle:
      case kEmptySegmentStream:
        return stored;
      case kInlinedStream:
        skipUtf(in_);
        stored.inlined = readBlock(in_);
        stored.size = stored.inlined.size();
        return stored;
      case kFileStream:
        stored.size = readSize();
        stored.path = readUtf(in_);
        break;
      case kRelativeFileStream:
        stored.path = readUtf(in_);
        stored.size = readSize();
        break;
      case kSegmentStream:
        stored.offset = readSize();
        stored.size = readSize();
        in_.u32();
        stored.path = readUtf(in_);
        skipUtf(in_);
        break;
      default:
        throw MalformedBytes{};
    }
    expectFormat(!stored.path.empty());
    return metadata_.fileRanges.emplace_back(std::move(stored));
  }

  uint64_t readSize() {
    const auto size = in_.read<int64_t>();
    expectFormat(size >= 0);
    return static_cast<uint64_t>(size);
  }

  // CheckpointProperties in Java's serialization. Its last value is a constant of an enum that
  // only savepoints, or only checkpoints, have. The State Processor API writes a null.
  void readProperties() {
    using namespace std::string_view_literals;
    const std::string_view rest = bytes_.substr(in_.position());
    const auto endsWithOneOf = [&](std::initializer_list<std::string_view> constants) {
      return std::ranges::any_of(constants, [&](std::string_view name) {
        return rest.ends_with(
            concat({"t\0"sv, std::string(1, static_cast<char>(name.size())), name}));
      });
    };
    if (endsWithOneOf({"NONE", "SUSPEND", "TERMINATE"})) {
      metadata_.savedAs = SavedAs::Savepoint;
    } else if (endsWithOneOf({"FORWARD_BACKWARD", "FORWARD", "NO_SHARING"})) {
      metadata_.savedAs = SavedAs::Checkpoint;
    } else {
      expectFormat(rest == "\xac\xed\0\5p"sv);
    }
  }

  std::string_view bytes_;
  ByteReader& in_;
  Metadata metadata_;
  size_t depth_ = 0;
};

}  // namespace

Metadata readMetadata(std::string_view bytes, std::string_view file) {
  if (!bytes.starts_with(kMetadataMagic) && !kMetadataMagic.starts_with(bytes))
    throw BadInput{Message("savepoint.not-metadata", {{"file", file}})};
  ByteReader in(bytes);
  try {
    in.take(kMetadataMagic.size());
    const uint32_t version = in.u32();
    if (version < kOldestMetadata || version > kNewestMetadata) {
      throw BadInput{Message("savepoint.unknown-version",
                             {{"file", file}, {"version", static_cast<int64_t>(version)}})};
    }
    return MetadataReader(bytes, in).read(version);
  } catch (const MalformedBytes&) {
    throw BadInput{Message("savepoint.damaged", {{"file", file},
                                                 {"offset", static_cast<int64_t>(in.position())},
                                                 {"size", static_cast<int64_t>(bytes.size())}})};
  }
}

}  // namespace joblens::savepoint
