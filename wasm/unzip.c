// miniz as a module of its own, since the package lists and unpacks zips without a loaded core. An
// instance reads one zip, through the host's callback for byte ranges. src/input/archive.ts drives
// it.

#include <emscripten/emscripten.h>
#include <miniz.h>
#include <stdlib.h>

__attribute__((import_name("readRange"))) int readRange(double offset, void* into, size_t count);

static mz_zip_archive zip;
static mz_zip_archive_file_stat entry;
static void* unpacked;

static size_t readFromHost(void* opaque, mz_uint64 offset, void* into, size_t count) {
  (void)opaque;
  return readRange((double)offset, into, count) ? count : 0;
}

// The number of entries, or -1. A directory that counts from further in belongs to a zip inside
// this one, whose own end is cut off.
EMSCRIPTEN_KEEPALIVE int openZip(double size) {
  zip.m_pRead = readFromHost;
  if (!mz_zip_reader_init(&zip, (mz_uint64)size, MZ_ZIP_FLAG_DO_NOT_SORT_CENTRAL_DIRECTORY) ||
      mz_zip_get_archive_file_start_offset(&zip) != 0)
    return -1;
  return (int)mz_zip_reader_get_num_files(&zip);
}

// The functions below speak of the entry that was selected last.
EMSCRIPTEN_KEEPALIVE int selectEntry(mz_uint index) {
  return mz_zip_reader_file_stat(&zip, index, &entry);
}
EMSCRIPTEN_KEEPALIVE const char* entryPath(void) { return entry.m_filename; }
EMSCRIPTEN_KEEPALIVE double entrySize(void) { return (double)entry.m_uncomp_size; }
EMSCRIPTEN_KEEPALIVE int isEncrypted(void) { return entry.m_is_encrypted; }

// Null unless the bytes have the stated size and checksum. They last until the next call.
EMSCRIPTEN_KEEPALIVE void* unpackEntry(void) {
  free(unpacked);
  unpacked = mz_zip_reader_extract_to_heap(&zip, entry.m_file_index, NULL, 0);
  return unpacked;
}
