#pragma once

// Finds the input's file that a job asks for.

#include "models/invocation.h"

namespace joblens::library {

enum class FileKind : uint8_t { Resource, Disk };

// No ID where the input has none.
FileId findInputFile(Invocation& in, std::string_view path, FileKind kind);
// Every resource of this name that the asking code's class path has, in its order.
std::vector<FileId> findResources(Invocation& in, std::string_view path);

}  // namespace joblens::library
