#include "frontend/classfile/archive.h"

#include <miniz.h>

#include <algorithm>
#include <array>

#include "base/diagnostics.h"

namespace joblens::classfile {
namespace {

size_t readRange(void* opaque, mz_uint64 offset, void* buffer, size_t count) {
  const auto& file = *static_cast<const BinaryFile*>(opaque);
  if (offset > file.size || count > file.size - offset) return 0;
  return file.read(offset, {static_cast<char*>(buffer), count}) ? count : 0;
}

}  // namespace

struct Archive::Zip {
  Zip() = default;
  Zip(const Zip&) = delete;
  Zip& operator=(const Zip&) = delete;
  ~Zip() { mz_zip_reader_end(&state); }

  mz_zip_archive state{};
};

Archive::Archive(BinaryFile file) : file_(std::move(file)), zip_(std::make_unique<Zip>()) {
  mz_zip_archive& zip = zip_->state;
  zip.m_pRead = readRange;
  zip.m_pIO_opaque = &file_;
  if (mz_zip_reader_init(&zip, file_.size, MZ_ZIP_FLAG_DO_NOT_SORT_CENTRAL_DIRECTORY) == 0)
    throw BadInput{Message("jar.damaged", {{"jar", file_.name}})};
  const mz_uint count = mz_zip_reader_get_num_files(&zip);
  enforce(limits::kJarEntries, count);
  paths_.reserve(count);
  indexes_.reserve(count);
  std::array<char, MZ_ZIP_MAX_ARCHIVE_FILENAME_SIZE> path{};
  for (mz_uint index = 0; index < count; ++index) {
    mz_zip_reader_get_filename(&zip, index, path.data(), path.size());
    indexes_.try_emplace(paths_.emplace_back(path.data()), index);
  }
}

Archive::~Archive() = default;

std::string Archive::read(std::string_view path, const Limit& limit) const {
  mz_zip_archive& zip = zip_->state;
  const uint32_t index = indexes_.at(path);
  mz_zip_archive_file_stat facts{};
  const bool isListed = mz_zip_reader_file_stat(&zip, index, &facts) != 0;
  if (isListed && facts.m_is_encrypted != 0)
    throw BadInput{Message("jar.encrypted", {{"jar", file_.name}, {"entry", path}})};
  enforce(limit, static_cast<size_t>(std::min<uint64_t>(facts.m_uncomp_size, SIZE_MAX)));
  std::string bytes(static_cast<size_t>(facts.m_uncomp_size), '\0');
  if (!isListed || mz_zip_reader_extract_to_mem(&zip, index, bytes.data(), bytes.size(), 0) == 0)
    throw BadInput{Message("jar.damaged-entry", {{"jar", file_.name}, {"entry", path}})};
  return bytes;
}

uint64_t Archive::sizeOf(std::string_view path) const {
  mz_zip_archive_file_stat facts{};
  mz_zip_reader_file_stat(&zip_->state, indexes_.at(path), &facts);
  return facts.m_uncomp_size;
}

std::string Archive::readPart(std::string_view path, uint64_t offset, size_t count) const {
  if (offset == 0 && count == sizeOf(path)) return read(path, limits::kUnpackedBytes);
  constexpr size_t kSkippedAtOnce = 64 << 10;
  std::string bytes(std::max(count, kSkippedAtOnce), '\0');
  auto* entry = mz_zip_reader_extract_iter_new(&zip_->state, indexes_.at(path), 0);
  const auto unpack = [&](size_t wanted) {
    return mz_zip_reader_extract_iter_read(entry, bytes.data(), wanted) == wanted;
  };
  bool isRead = entry != nullptr;
  for (uint64_t left = offset; isRead && left > 0;) {
    const auto step = static_cast<size_t>(std::min<uint64_t>(left, kSkippedAtOnce));
    isRead = unpack(step);
    left -= step;
  }
  isRead = isRead && unpack(count);
  mz_zip_reader_extract_iter_free(entry);
  if (!isRead) throw BadInput{Message("jar.damaged-entry", {{"jar", file_.name}, {"entry", path}})};
  bytes.resize(count);
  return bytes;
}

}  // namespace joblens::classfile
