// The files of one savepoint, given loose or in a zip. A state file is known by its last name,
// which Flink makes unique, so a copy is found wherever it was written. A path in _metadata never
// leads to a file that was not given.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/bytes.h"

namespace joblens::savepoint {

struct SavedFile {
  std::string name;
  uint64_t size = 0;
  // To reach an offset, all before it has to be unpacked.
  bool isPacked = false;
  // The range must lie in the file. Throws BadInput.
  std::function<std::string(uint64_t offset, size_t count)> read;
};

class SavedFiles {
 public:
  // Throws BadInput where the files hold several savepoints. Of a job's checkpoints, it takes the
  // latest.
  explicit SavedFiles(std::span<const BinaryFile> files);

  // Empty where the files hold no savepoint.
  const std::optional<SavedFile>& metadata() const { return metadata_; }
  // Null where it was not given.
  const SavedFile* find(std::string_view path) const;
  // Throws BadInput, or LimitExceeded once too much was read in all.
  std::string read(const SavedFile& file, uint64_t offset, uint64_t count);

 private:
  void add(SavedFile file, bool isMetadata);
  void addZip(const BinaryFile& zip);

  std::optional<SavedFile> metadata_;
  std::unordered_map<std::string, SavedFile> stateFiles_;
  size_t bytesRead_ = 0;
};

}  // namespace joblens::savepoint
