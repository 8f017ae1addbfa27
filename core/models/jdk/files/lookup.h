#pragma once

// Finds the input's file that a job asks for.

#include "base/project_layout.h"
#include "models/invocation.h"

namespace joblens::library {

enum class FileKind : uint8_t { Resource, Disk };

// No ID where the input has none, or has several that could be meant.
FileId findInputFile(Invocation& in, std::string_view path, FileKind kind);
// Every resource of this name that the entry's class path has, in its order.
std::vector<FileId> findResources(Invocation& in, std::string_view path);

Filtering filteringOf(Invocation& in, FileId file);
// What a file with this text holds on the disk.
std::string bytesOfFile(Invocation& in, FileId file, std::string_view text);

}  // namespace joblens::library
