#pragma once

// Jackson's tree, as far as a job reads it. A change to a tree is not followed, so all that is
// read from it afterwards is in doubt.

#include "models/helpers/documents/datum.h"

namespace joblens::library {

// `package` is Jackson's, with its last dot.
Value makeJsonNode(Invocation& in, Datum datum, std::string_view package);
// What a node holds, or else what maps and lists of the job's do.
Datum datumOfTree(Invocation& in, Value tree);

}  // namespace joblens::library
