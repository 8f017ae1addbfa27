#include "frontend/savepoint/saved_files.h"

#include <algorithm>
#include <memory>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/text.h"
#include "frontend/classfile/archive.h"
#include "frontend/savepoint/metadata.h"

namespace joblens::savepoint {
namespace {

bool isNamedMetadata(std::string_view path) { return baseName(path) == "_metadata"; }

// "JOB/chk-7/_metadata" is checkpoint 7 of "JOB/".
struct Checkpoint {
  std::string_view job;
  std::optional<int64_t> number;
};

Checkpoint checkpointAt(std::string_view path) {
  constexpr std::string_view kPrefix = "chk-";
  const std::string_view folder = path.substr(0, path.rfind('/'));
  const std::string_view name = baseName(folder);
  if (!name.starts_with(kPrefix)) return {};
  return {folder.substr(0, folder.size() - name.size()), parseInteger(name.substr(kPrefix.size()))};
}

SavedFile looseFile(const BinaryFile& file) {
  return {.name = file.name, .size = file.size, .read = [&file](uint64_t offset, size_t count) {
            std::string bytes(count, '\0');
            if (count > 0 && !file.read(offset, bytes))
              throw BadInput{Message("request.unreadable-file", {{"file", file.name}})};
            return bytes;
          }};
}

}  // namespace

SavedFiles::SavedFiles(std::span<const BinaryFile> files) {
  const bool isFolder = std::ranges::any_of(files, isNamedMetadata, &BinaryFile::name);
  for (const BinaryFile& file : files) {
    if (isFolder) {
      add(looseFile(file), isNamedMetadata(file.name));
    } else if (const std::string head = file.head(kMetadataMagic.size()); head == kMetadataMagic) {
      add(looseFile(file), true);
    } else if (head.starts_with("PK") && toLower(afterLast(file.name, ".")) != "jar") {
      addZip(file);
    }
  }
}

void SavedFiles::addZip(const BinaryFile& zip) {
  const auto archive = std::make_shared<const classfile::Archive>(zip);
  if (std::ranges::none_of(archive->paths(), isNamedMetadata)) return;
  for (const std::string& path : archive->paths()) {
    add({.name = concat({zip.name, "!/", path}),
         .size = archive->sizeOf(path),
         .isPacked = true,
         .read = [archive, &path](uint64_t offset,
                                  size_t count) { return archive->readPart(path, offset, count); }},
        isNamedMetadata(path));
  }
}

void SavedFiles::add(SavedFile file, bool isMetadata) {
  if (!isMetadata) {
    std::string name(baseName(file.name));
    stateFiles_.try_emplace(std::move(name), std::move(file));
    return;
  }
  if (metadata_) {
    const Checkpoint held = checkpointAt(metadata_->name);
    const Checkpoint other = checkpointAt(file.name);
    if (!held.number || !other.number || held.job != other.job) {
      throw BadInput{
          Message("savepoint.several", {{"first", metadata_->name}, {"second", file.name}})};
    }
    if (other.number < held.number) return;
  }
  metadata_ = std::move(file);
}

const SavedFile* SavedFiles::find(std::string_view path) const {
  const auto found = stateFiles_.find(std::string(baseName(path)));
  return found != stateFiles_.end() ? &found->second : nullptr;
}

std::string SavedFiles::read(const SavedFile& file, uint64_t offset, uint64_t count) {
  const uint64_t work = std::min<uint64_t>(count + (file.isPacked ? offset : 0), INT32_MAX);
  enforce(limits::kUnpackedBytes, bytesRead_ += static_cast<size_t>(work));
  return file.read(offset, static_cast<size_t>(count));
}

}  // namespace joblens::savepoint
