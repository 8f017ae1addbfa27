#pragma once

// A zip file that is read entry by entry. Only its directory is held in memory.

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/bytes.h"
#include "base/limits.h"

namespace joblens::classfile {

class Archive {
 public:
  // Throws BadInput or LimitExceeded, as `read` does.
  explicit Archive(BinaryFile file);
  Archive(const Archive&) = delete;
  Archive& operator=(const Archive&) = delete;
  ~Archive();

  const std::string& name() const { return file_.name; }
  // In the order of the directory.
  const std::vector<std::string>& paths() const { return paths_; }
  bool has(std::string_view path) const { return indexes_.contains(path); }
  // The entry must be there. Its size is checked before it is unpacked, and its checksum after.
  std::string read(std::string_view path, const Limit& limit) const;
  uint64_t sizeOf(std::string_view path) const;
  // Unpacks the entry only as far as the end of this range, which must lie in it.
  std::string readPart(std::string_view path, uint64_t offset, size_t count) const;

 private:
  struct Zip;

  BinaryFile file_;
  std::unique_ptr<Zip> zip_;
  std::vector<std::string> paths_;
  std::unordered_map<std::string_view, uint32_t> indexes_;
};

}  // namespace joblens::classfile
