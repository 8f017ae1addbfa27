#include "frontend/description/described_objects.h"

#include <algorithm>

#include "base/text.h"
#include "closure/serialization/hooks.h"
#include "frontend/description/format.h"

namespace joblens::formats {
namespace {

using jvm::Answer;
using jvm::ClassId;
using jvm::ClassKind;
using jvm::Value;

Members objectMembers(const Json& json) {
  return {json,
          {"class", "kind", "serializable", "extends", "implements", "outer", "readsOuter",
           "fields", "inherited", "elements", "customSerialization", "writes", "text"}};
}

const std::string& classNameOf(const Members& members) {
  return asText(members.require("class", "\"com.example.Job$1\""));
}

ClassKind kindOfClass(std::string_view name, const std::optional<jvm::LibraryClass>& library) {
  if (library) return library->kind;
  if (contains(name, "$$Lambda")) return ClassKind::Lambda;
  return name.starts_with('[') || name.ends_with("[]") ? ClassKind::Array : ClassKind::Class;
}

// By the names that javac gives.
jvm::FieldRole roleOfField(std::string_view name) {
  if (name.starts_with("this$")) return jvm::FieldRole::Outer;
  return name.starts_with("val$") || name.starts_with("arg$") ? jvm::FieldRole::Captured
                                                              : jvm::FieldRole::Declared;
}

}  // namespace

DescribedObjects::DescribedObjects(jvm::Runtime& runtime, std::span<const Json> objects)
    : runtime_(runtime), objects_(objects) {
  // The class table is asked first, since a described class hides a library class of its name.
  interfaces_.emplace(kSerializable, runtime.classes.require(kSerializable));
  std::vector<Members> members;
  std::vector<Answer> answers;
  for (const Json& json : objects) {
    members.push_back(objectMembers(json));
    answers.push_back(serializabilityOf(json, members.back()));
  }
  for (size_t i = 0; i < objects.size(); ++i) {
    const ClassId type = defineClass(objects[i], members[i], answers[i]);
    values_.emplace(objects[i].key, runtime.heap.create(type, objects[i].keyLocation));
  }
  for (size_t i = 0; i < objects.size(); ++i) fill(values_[objects[i].key].object(), members[i]);
}

Value DescribedObjects::named(const Json& key) const {
  if (const auto found = values_.find(asText(key)); found != values_.end()) return found->second;
  std::vector<std::string_view> keys;
  for (const Json& object : objects_) keys.emplace_back(object.key);
  throw BadInput{Message("description.unknown-object",
                         {{"key", key.text}, {"hint", suggestionFor(key.text, keys)}}),
                 key.location};
}

Answer DescribedObjects::serializabilityOf(const Json& json, const Members& members) {
  if (const Json* stated = members.find("serializable")) {
    if (toLower(stated->text) == "unknown") return Answer::Unknown;
    return asFlag(*stated) ? Answer::Yes : Answer::No;
  }
  const std::string& name = classNameOf(members);
  const ClassKind kind = members.choice("kind", kClassKindWords, kindOfClass(name, {}));
  if (kind == ClassKind::Array || kind == ClassKind::Enum) return Answer::Yes;
  jvm::Classes& classes = runtime_.classes;
  if (const ClassId library = classes.find(name)) return runtime_.isSerializable(library);
  const auto makesSerializable = [&](const Json& supertype) {
    const ClassId type = classes.find(asText(supertype));
    return type && runtime_.isSerializable(type) == Answer::Yes;
  };
  const Json* superclass = json.find("extends");
  const bool inherits = (superclass != nullptr && makesSerializable(*superclass)) ||
                        std::ranges::any_of(members.list("implements"), makesSerializable);
  return inherits ? Answer::Yes : Answer::Unknown;
}

ClassId DescribedObjects::interfaceNamed(const std::string& name) {
  ClassId& type = interfaces_[name];
  if (!type) type = runtime_.classes.add({.name = name, .kind = ClassKind::Interface});
  return type;
}

ClassId DescribedObjects::defineClass(const Json& json, const Members& members,
                                      Answer serializable) {
  const std::string& name = classNameOf(members);
  const auto library = jvm::findLibraryClass(name, runtime_.release);
  jvm::Class type{.name = name,
                  .kind = members.choice("kind", kClassKindWords, kindOfClass(name, library)),
                  .origin = library ? jvm::Origin::Library : jvm::Origin::User,
                  .statedOuterRead = members.flag("readsOuter", false)
                                         ? std::optional(members.locationOf("readsOuter"))
                                         : std::nullopt,
                  .location = json.keyLocation};
  if (serializable == Answer::Unknown) type.origin = jvm::Origin::Unknown;
  const bool hasHook = (library && (library->hooks.writeObject || library->hooks.writeReplace)) ||
                       (type.kind == ClassKind::Lambda && serializable == Answer::Yes);
  type.hooks.writeObject = members.flag("customSerialization", hasHook);
  // Supertypes only lend their names: "serializable" alone says whether the object is.
  for (const Json& interface : members.list("implements")) {
    if (asText(interface) != kSerializable)
      type.interfaces.push_back(interfaceNamed(interface.text));
  }
  std::vector<ClassId> marker;
  if (serializable == Answer::Yes) marker.push_back(interfaceNamed(std::string(kSerializable)));
  type.interfaces.insert(type.interfaces.end(), marker.begin(), marker.end());
  if (members.find("extends") != nullptr || members.find("inherited") != nullptr) {
    type.superclass = runtime_.classes.add(
        {.name = members.text("extends", name + "Base"), .interfaces = std::move(marker)});
  }
  return runtime_.classes.add(std::move(type));
}

void DescribedObjects::fill(jvm::ObjectId object, const Members& members) {
  const ClassId type = runtime_.heap[object].type;
  for (const Json& field : members.map("fields")) addField(object, type, field.key, field);
  if (const Json* outer = members.find("outer")) addField(object, type, kOuterField, *outer);
  for (const Json& field : members.map("inherited"))
    addField(object, runtime_.classes[type].superclass, field.key, field);
  runtime_.heap.change(object).label = members.text("text");
  if (members.find("writes") != nullptr || members.find("elements") != nullptr)
    stateWrites(object, members);
}

void DescribedObjects::addField(jvm::ObjectId object, ClassId owner, std::string_view name,
                                const Json& value) {
  jvm::Field field{.name = std::string(name),
                   .owner = owner,
                   .type = "java.lang.Object",
                   .role = roleOfField(name),
                   .location = memberLocation(value)};
  if (name.starts_with("val$")) field.sourceName = name.substr(4);
  if (value.kind == Json::Kind::Object) {
    const Members modifiers(value, {"object", "value", "transient", "static"});
    field.isTransient = modifiers.flag("transient", false);
    field.isStatic = modifiers.flag("static", false);
  }
  const jvm::Slot slot{runtime_.classes.addField(std::move(field)), valueOf(value), value.location};
  runtime_.heap.set(object, slot.field, slot.value, slot.location);
}

Value DescribedObjects::valueOf(const Json& value) {
  switch (value.kind) {
    case Json::Kind::Null:
      return {};
    case Json::Kind::Boolean:
      return Value::ofBoolean(value.boolean);
    case Json::Kind::Number: {
      const auto whole = parseInteger(runtime_.sources.text(value.location));
      return whole ? Value::ofLong(*whole) : Value::ofReal(jvm::Kind::Double, value.number);
    }
    case Json::Kind::String:
      return named(value);
    case Json::Kind::Array:
      refuseType(value, Message("description.type.value"));
    case Json::Kind::Object:
      break;
  }
  const Members members(value, {"object", "value", "transient", "static"});
  if (const Json* key = members.find("object")) return named(*key);
  return members.find("value") != nullptr ? runtime_.heap.string(members.text("value")) : Value();
}

void DescribedObjects::stateWrites(jvm::ObjectId object, const Members& members) {
  auto stated = std::make_unique<jvm::StatedWrites>();
  std::vector<jvm::Write>& writes = stated->writes;
  std::vector<std::string_view> names;
  // Without "writes", serialization's own order: inherited fields first, and each class's by name.
  const jvm::Class& type = runtime_.classes[runtime_.heap[object].type];
  for (const ClassId owner : {type.superclass, runtime_.heap[object].type}) {
    if (!owner) continue;
    std::vector<std::string_view> own;
    for (const jvm::FieldId id : runtime_.classes[owner].fields) {
      const jvm::Field& field = runtime_.classes[id];
      if (!field.isStatic && !field.isTransient) own.emplace_back(field.name);
    }
    std::ranges::sort(own);
    names.insert(names.end(), own.begin(), own.end());
  }
  if (members.find("writes") == nullptr) {
    for (const std::string_view name : names) writes.push_back({std::string(name)});
  }
  std::ranges::sort(names);
  for (const Json& write : members.list("writes")) {
    if (write.kind == Json::Kind::Object) {
      const Members item(write, {"object", "name"});
      writes.push_back({item.text("name", "writeObject()"),
                        named(item.require("object", "\"settings\"")), write.location});
    } else if (std::ranges::binary_search(names, std::string_view(asText(write)))) {
      writes.push_back({write.text});
    } else {
      throw BadInput{Message("description.unknown-field",
                             {{"name", write.text}, {"hint", suggestionFor(write.text, names)}}),
                     write.location};
    }
  }
  size_t index = 0;
  for (const Json& element : members.list("elements"))
    writes.push_back(
        {concat({"[", std::to_string(index++), "]"}), valueOf(element), element.location});
  runtime_.heap.change(object).native = std::move(stated);
}

}  // namespace joblens::formats
