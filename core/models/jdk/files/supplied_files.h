// The assumption "file:PATH". It names a file that the job reads and that could not be found, and
// its answer names one of the input's files to read instead.
#pragma once

#include <string_view>

#include "models/jdk/files/opened_files.h"

namespace joblens::library {

Basis assumeMissing(Invocation& in, std::string_view path);
// No ID where the question has no answer. Throws BadInput where the answer names no file.
FileId findSupplied(Invocation& in, std::string_view path);
// Whether this file of the input is such an answer.
bool isSupplied(const Settings& settings, std::string_view name);

}  // namespace joblens::library
