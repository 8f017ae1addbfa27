// Reads serializer snapshots as TypeSerializerSnapshot.writeVersionedSnapshot writes them. Nothing
// says how long a snapshot is, so after one whose format only its class knows, the reader has lost
// its place until its caller finds the next landmark.
#pragma once

#include <string_view>

#include "base/bytes.h"
#include "types/state/snapshot.h"

namespace joblens::savepoint {

class SnapshotReader {
 public:
  SnapshotReader(std::string_view bytes, types::KryoFormat kryo, size_t depth = 0)
      : in(bytes), bytes_(bytes), kryo_(kryo), depth_(depth) {}

  // An unknown snapshot while the place is lost. Throws MalformedBytes or LimitExceeded.
  types::SnapshotRef read();

  std::string_view rest() const { return bytes_.substr(in.position()); }
  bool isLost() const { return isLost_; }
  void resumeAfter(size_t skipped) {
    in.take(skipped);
    isLost_ = false;
  }

  ByteReader in;

 private:
  void readComposite(types::Snapshot& snapshot);
  void readPojo(types::Snapshot& snapshot);
  void readKryo(types::Snapshot& snapshot);
  void readEnum(types::Snapshot& snapshot);
  void readAvro(types::Snapshot& snapshot, uint32_t version);
  std::vector<types::SnapshotPart> readParts();

  std::string_view bytes_;
  types::KryoFormat kryo_;
  size_t depth_;
  bool isLost_ = false;
};

}  // namespace joblens::savepoint
