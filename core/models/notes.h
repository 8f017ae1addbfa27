#pragma once

// Named values that a model keeps on a library object. Neither the cleaner nor serialization sees
// them. Native state is doubted as a whole where a skipped branch would change it, but each note is
// doubted on its own.

#include <utility>
#include <vector>

#include "runtime/runtime.h"

namespace joblens::library {

// The value rests on the branches around the write.
void writeNote(jvm::Runtime& runtime, jvm::Value holder, std::string_view name, jvm::Value value);
// Null where there is none. That null rests on the branches that would have written one.
jvm::Value readNote(jvm::Runtime& runtime, jvm::Value holder, std::string_view name);
std::vector<std::pair<std::string_view, jvm::Value>> notesOf(jvm::Runtime& runtime,
                                                             jvm::Value holder);
bool isNote(const jvm::Classes& classes, jvm::FieldId field);

}  // namespace joblens::library
