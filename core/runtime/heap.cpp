#include "runtime/heap.h"

#include "base/limits.h"
#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::jvm {

Value Heap::create(ClassId type, Location location) {
  enforce(limits::kObjects, objects_.size() + 1, location);
  objects_.push_back({type, location});
  return Value::ofObject(ObjectId(objects_.size() - 1));
}

Value Heap::create(std::string_view className, Location location) {
  return create(classes_.require(className, location), location);
}

Value Heap::createArray(std::string_view element, std::vector<Value> elements, Location location) {
  reserveElements(elements.size(), location);
  const Value array = create(classes_.arrayOf(element), location);
  objects_.back().elements = std::move(elements);
  return array;
}

void Heap::reserveElements(size_t count, Location location) {
  enforce(limits::kElements, count, location);
  enforce(limits::kElements, elementCount_ += count, location);
  ++version_;
}

Value Heap::string(std::string text, Basis basis) {
  enforce(limits::kStringBytes, text.size());
  // Even an empty string takes room.
  enforce(limits::kAllStringBytes, stringBytes_ += text.size() + 32);
  strings_.emplace_back(std::move(text));
  return {Kind::String, basis, {static_cast<int64_t>(strings_.size() - 1)}};
}

Value Heap::unknown(Unknown facts, Basis basis) {
  enforce(limits::kObjects, unknowns_.size() + 1, facts.location);
  facts.label = shorten(facts.label, 200);
  unknowns_.emplace_back(std::move(facts));
  return {Kind::Unknown, basis, {static_cast<int64_t>(unknowns_.size() - 1)}};
}

Value Heap::classObject(ClassId type) {
  Value& known = singletons_[classes_[type].name];
  if (known.isNull()) {
    known = create("java.lang.Class", {});
    objects_.back().label = classes_[type].name;
  }
  return known;
}

Value Heap::enumConstant(ClassId type, std::string_view name) {
  Value& known = singletons_[concat({classes_[type].name, "#", name})];
  if (known.isNull()) {
    known = create(type, {});
    objects_.back().label = name;
    // Serialization writes only an enum's name, but the cleaner before Flink 1.18 enters its
    // fields.
    if (classes_.inherits(type, "org.apache.flink.configuration.DescribedEnum")) {
      set(known.object(), "description",
          create("org.apache.flink.configuration.description.TextElement", {}), {});
    }
  }
  return known;
}

ClassId Heap::classOf(Value value) {
  if (value.isObject()) return (*this)[value.object()].type;
  if (value.isUnknown()) return facts(value).type;
  if (value.isString()) return classes_.require("java.lang.String");
  return value.isNull() ? ClassId() : classes_.require(findPrimitive(value.kind)->box);
}

bool Heap::isInstance(Value value, std::string_view className) {
  return classes_.inherits(classOf(value), className);
}

const Slot* Heap::slot(ObjectId object, FieldId field) const {
  for (const Slot& candidate : (*this)[object].slots) {
    if (candidate.field == field) return &candidate;
  }
  return nullptr;
}

Value Heap::get(ObjectId object, FieldId field) const {
  const Slot* found = slot(object, field);
  return found != nullptr ? found->value : defaultValue(classes_[field].type);
}

void Heap::set(ObjectId object, FieldId field, Value value, Location location) {
  ++version_;
  for (Slot& candidate : (*this)[object].slots) {
    if (candidate.field != field) continue;
    candidate = {field, value, location};
    return;
  }
  reserveElements(1, location);
  (*this)[object].slots.push_back({field, value, location});
}

Value Heap::get(ObjectId object, std::string_view field) {
  const FieldId id = libraryField(object, field);
  return id ? get(object, id) : Value();
}

void Heap::set(ObjectId object, std::string_view field, Value value, Location location) {
  FieldId id = libraryField(object, field);
  if (!id)
    id = classes_.addField(
        {.name = std::string(field), .owner = libraryBase(object), .type = "java.lang.Object"});
  set(object, id, value, location);
}

// A user's subclass may hide a library field with one of its own.
FieldId Heap::libraryField(ObjectId object, std::string_view name) {
  const FieldId inherited = classes_.findField(libraryBase(object), name);
  return inherited ? inherited : classes_.findField((*this)[object].type, name);
}

ClassId Heap::libraryBase(ObjectId object) {
  for (const ClassId type : classes_.ancestors((*this)[object].type)) {
    if (classes_[type].name == "java.lang.Object") break;
    if (classes_[type].origin != Origin::User) return type;
  }
  return (*this)[object].type;
}

Value defaultValue(std::string_view type) {
  const Primitive* primitive = findPrimitive(type);
  return primitive != nullptr ? Value::ofIntegral(primitive->kind, 0) : Value();
}

}  // namespace joblens::jvm
