#pragma once

// HOCON, the format of Typesafe Config: its syntax, how one document lies over another, and what
// its references come to. Each function declines where the library would throw.

#include "models/helpers/documents/datum.h"
#include "models/jdk/files/opened_files.h"

namespace joblens::library {

using HoconPath = std::vector<std::string>;

// A properties file too, by its name. A file that the input lacks gives a map with gaps.
Datum readHocon(Invocation& in, const FileText& file);
HoconPath parseHoconPath(Invocation& in, std::string_view expression);
// A map that has only this value, at this path.
Datum nestUnder(std::span<const std::string> path, Datum value);

// `over`, with what it lacks taken from `under`. Both lie at `path`.
Datum layOver(Invocation& in, Datum over, const Datum& under, const std::string& path = "");
// The same document without references.
Datum resolveReferences(Invocation& in, const Datum& root);

}  // namespace joblens::library
