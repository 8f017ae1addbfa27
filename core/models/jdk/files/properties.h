#pragma once

// Properties files, as Properties.load reads them.

#include "models/jdk/collections/contents.h"
#include "models/jdk/files/opened_files.h"

namespace joblens::library {

// Puts a file's entries into a map. The keys of a file that is not in the input are assumptions.
void loadProperties(Invocation& in, Container& target, const FileText& file);

}  // namespace joblens::library
