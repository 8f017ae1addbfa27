#include "runtime/heap.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "classes/primitives.h"

namespace joblens::jvm {

Value Heap::create(ClassId type, Location location) {
  enforce(limits::kObjects, cells_.size() + 1, location);
  cells_.push_back({{.type = type, .location = location, .createdUnder = control_},
                    {journals_.empty() ? 0 : journals_.back().number}});
  return Value::ofObject(ObjectId(cells_.size() - 1));
}

Value Heap::create(std::string_view className, Location location) {
  return create(classes_.require(className, location), location);
}

Value Heap::createArray(std::string_view element, std::vector<Value> elements, Location location) {
  reserveElements(elements.size(), location);
  const Value array = create(classes_.arrayOf(element), location);
  cells_.back().object.elements = std::move(elements);
  return array;
}

void Heap::reserveElements(size_t count, Location location) {
  enforce(limits::kElements, count, location);
  enforce(limits::kElements, elementCount_ + count, location);
  elementCount_ += count;
}

void Heap::fillArray(ObjectId array, size_t count, Location location) {
  const size_t stored = (*this)[array].elements.size();
  count = std::min(count, (*this)[array].length());
  if (count <= stored) return;
  reserveElements(count - stored, location);
  Object& object = change(array);
  object.elements.resize(count, unsetElement(array));
  object.unsetElements -= static_cast<uint32_t>(count - stored);
}

Value Heap::unsetElement(ObjectId array) const {
  const std::string& name = classes_[(*this)[array].type].name;
  const auto* primitive = std::ranges::find(kPrimitives, name[1], &Primitive::descriptor);
  return primitive != std::end(kPrimitives) ? defaultValue(primitive->name) : Value();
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
    cells_.back().object.label = classes_[type].name;
    keepForGood(known);
  }
  return known;
}

Value Heap::enumConstant(ClassId type, std::string_view name) {
  Value& known = singletons_[concat({classes_[type].name, "#", name})];
  if (known.isNull()) {
    known = create(type, {});
    cells_.back().object.label = name;
    // Serialization writes only an enum's name, but the cleaner before Flink 1.18 enters its
    // fields.
    if (classes_.inherits(type, "org.apache.flink.configuration.DescribedEnum")) {
      set(known.object(), "description",
          keepForGood(create("org.apache.flink.configuration.description.TextElement", {})), {});
    }
    keepForGood(known);
  }
  return known;
}

ClassId Heap::classOf(Value value) {
  if (value.isObject()) return (*this)[value.object()].type;
  if (value.isUnknown()) return facts(value).type;
  return classes_.classOf(value.kind);
}

bool Heap::isInstance(Value value, std::string_view className) {
  return classes_.inherits(classOf(value), className);
}

Value Heap::get(ObjectId object, FieldId field) const {
  const Slot* found = slot(object, field);
  return found != nullptr ? found->value : defaultValue(classes_[field].type);
}

void Heap::set(ObjectId object, FieldId field, Value value, Location location) {
  std::vector<Slot>& slots = change(object).slots;
  const auto place = std::ranges::lower_bound(slots, field, {}, &Slot::field);
  if (place != slots.end() && place->field == field) {
    *place = {field, value, location};
  } else {
    reserveElements(1, location);
    slots.insert(place, {field, value, location});
  }
}

Value Heap::get(ObjectId object, std::string_view field) {
  const FieldId id = libraryField(object, field);
  return id ? get(object, id) : Value();
}

void Heap::set(ObjectId object, std::string_view field, Value value, Location location) {
  set(object, requireField(object, field), value, location);
}

FieldId Heap::requireField(ObjectId object, std::string_view name) {
  if (const FieldId known = libraryField(object, name)) return known;
  return classes_.addField(
      {.name = std::string(name), .owner = libraryBase(object), .type = "java.lang.Object"});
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
