#pragma once

// What the model of ParameterTool asks of the model of files.

#include "models/jdk/collections/contents.h"

namespace joblens::library {

// Puts the entries of the project's properties file that a path, URL, stream or reader stands for
// into a map. The keys of a file that is not in the input are assumptions.
void loadProperties(Invocation& in, Container& target, Value file);

}  // namespace joblens::library
