#include "models/notes.h"

namespace joblens::library {
namespace {

// A note is a transient field of this class, which no object is an instance of.
constexpr std::string_view kNotesClass = "(notes)";

}  // namespace

void writeNote(jvm::Runtime& runtime, jvm::Value holder, std::string_view name, jvm::Value value) {
  const jvm::ClassId notes = runtime.classes.require(kNotesClass);
  jvm::FieldId field = runtime.classes.findOwnField(notes, name);
  if (!field) {
    field = runtime.classes.addField({.name = std::string(name),
                                      .owner = notes,
                                      .type = "java.lang.Object",
                                      .isTransient = true});
  }
  runtime.store(holder, field, value, {});
}

jvm::Value readNote(jvm::Runtime& runtime, jvm::Value holder, std::string_view name) {
  const jvm::FieldId field =
      runtime.classes.findOwnField(runtime.classes.require(kNotesClass), name);
  return field && holder.isObject() ? runtime.heap.get(holder.object(), field) : jvm::Value();
}

std::vector<std::pair<std::string_view, jvm::Value>> notesOf(jvm::Runtime& runtime,
                                                             jvm::Value holder) {
  std::vector<std::pair<std::string_view, jvm::Value>> notes;
  for (const jvm::Slot& slot : runtime.heap[holder.object()].slots) {
    if (isNote(runtime.classes, slot.field))
      notes.emplace_back(runtime.classes[slot.field].name, slot.value);
  }
  return notes;
}

bool isNote(const jvm::Classes& classes, jvm::FieldId field) {
  return classes[classes[field].owner].name == kNotesClass;
}

}  // namespace joblens::library
