#include "classes/classes.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/text.h"
#include "classes/primitives.h"
#include "classes/table/generic_signatures.h"

namespace joblens::jvm {
ClassId Classes::add(Class definition) {
  const ClassId id(classes_.size());
  if (definition.kind != ClassKind::Lambda) byName_[definition.name] = id;
  if (const Primitive* boxed = findBoxed(definition.name)) definition.valueKind = boxed->kind;
  if (definition.name == "java.lang.String") definition.valueKind = Kind::String;
  classes_.emplace_back(std::move(definition));
  memos_.emplace_back();
  return id;
}

FieldId Classes::addField(Field field) {
  const FieldId id(fields_.size());
  (*this)[field.owner].fields.push_back(id);
  fields_.emplace_back(std::move(field));
  return id;
}

ClassId Classes::find(std::string_view name) {
  if (const auto known = byName_.find(name); known != byName_.end()) return known->second;
  for (ClassLoader* loader : loaders_) {
    if (const ClassId loaded = loader->load(name)) return loaded;
  }
  if (const std::optional<LibraryClass> facts = findLibraryClass(name, release_))
    return load(*facts);
  byName_.emplace(name, ClassId());
  return {};
}

ClassId Classes::require(std::string_view name, Location firstUse) {
  if (name.ends_with("[]")) return arrayOf(name.substr(0, name.size() - 2));
  if (const ClassId known = find(name)) return known;
  if (const Primitive* primitive = findPrimitive(name)) return require(primitive->box);
  return add({.name = std::string(name), .origin = Origin::Unknown, .location = firstUse});
}

ClassId Classes::classOf(Kind kind) {
  if (kind == Kind::Null || kind > Kind::String) return {};
  ClassId& known = byKind_[static_cast<size_t>(kind)];
  if (!known) known = require(kind == Kind::String ? "java.lang.String" : findPrimitive(kind)->box);
  return known;
}

const Class& Classes::withMembers(ClassId id) {
  if (ClassLoader* loader = (*this)[id].loader) loader->loadMembers(id);
  return (*this)[id];
}

const Class& Classes::linked(ClassId id) {
  if (ClassLoader* loader = (*this)[id].loader) loader->link(id);
  return (*this)[id];
}

const Class& Classes::withGenerics(ClassId id) {
  if ((*this)[id].origin == Origin::Library && !std::exchange(memos_[id.index].hasGenerics, true))
    readTableGenerics(*this, id, release_);
  return withMembers(id);
}

const Type& Classes::genericTypeOf(FieldId id) {
  Field& field = (*this)[id];
  if (field.genericType.base) return field.genericType;
  if (field.tableText.empty()) return field.genericType = typeNamed(*this, field.type);
  ClassLoader* loader = (*this)[field.owner].loader;
  return field.genericType =
             loader != nullptr ? loader->readType(field) : readTableType(*this, field.tableText);
}

ClassId Classes::load(const LibraryClass& facts) {
  const ClassId id = add({.name = std::string(facts.name),
                          .kind = facts.kind,
                          .origin = Origin::Library,
                          .hooks = facts.hooks,
                          .isAbstract = facts.isAbstract,
                          .hasDefaultConstructor = facts.hasDefaultConstructor,
                          .hasUnseenParts = facts.hasUnseenParts,
                          .isGenericToFlink = facts.isGenericToFlink,
                          .releases = facts.releases});
  if (!facts.superclass.empty()) (*this)[id].superclass = require(facts.superclass);
  for (const std::string_view name : facts.interfaces) {
    const ClassId interface = require(name);
    (*this)[id].interfaces.push_back(interface);
  }
  for (const LibraryField& field : facts.fields) {
    addField({.name = std::string(field.name),
              .owner = id,
              .type = std::string(field.type),
              .isStatic = field.isStatic,
              .isTransient = field.isTransient,
              .isFinal = field.isFinal,
              .isPrivate = field.isPrivate,
              .isPublic = (field.modifiers & 1U) != 0,
              .tableText = field.tableText});
  }
  return id;
}

ClassId Classes::arrayOf(std::string_view element) {
  std::string name = "[";
  for (; element.ends_with("[]"); element.remove_suffix(2)) name += '[';
  const Primitive* primitive = findPrimitive(element);
  name +=
      primitive != nullptr ? std::string(1, primitive->descriptor) : concat({"L", element, ";"});
  if (const auto known = byName_.find(name); known != byName_.end() && known->second)
    return known->second;
  return add({.name = std::move(name),
              .kind = ClassKind::Array,
              .origin = Origin::Library,
              .superclass = require("java.lang.Object"),
              .interfaces = {require("java.io.Serializable")}});
}

void Classes::setInterfaces(ClassId id, std::vector<ClassId> interfaces) {
  (*this)[id].interfaces = std::move(interfaces);
  memos_[id.index] = {};
}

const std::vector<ClassId>& Classes::ancestors(ClassId id) {
  static const std::vector<ClassId> kNone;
  if (!id) return kNone;
  std::vector<ClassId>& found = memos_[id.index].ancestors;
  if (!found.empty()) return found;
  // Broken input can make inheritance circular.
  std::unordered_set<ClassId> seen;
  for (ClassId type = id; type && seen.insert(type).second; type = (*this)[type].superclass)
    found.push_back(type);
  for (size_t i = 0; i < found.size(); ++i) {
    for (const ClassId interface : (*this)[found[i]].interfaces) {
      if (seen.insert(interface).second) found.push_back(interface);
    }
  }
  return found;
}

bool Classes::inherits(ClassId id, std::string_view name) {
  return std::ranges::any_of(ancestors(id),
                             [&](ClassId type) { return (*this)[type].name == name; });
}

bool Classes::inherits(ClassId id, ClassId supertype) {
  const std::vector<ClassId>& all = ancestors(id);
  return std::ranges::find(all, supertype) != all.end();
}

ClassId Classes::unknownAncestor(ClassId id) {
  for (const ClassId type : ancestors(id)) {
    if ((*this)[type].origin == Origin::Unknown) return type;
  }
  return {};
}

void Classes::setFields(ClassId id, std::vector<FieldId> fields) {
  (*this)[id].fields = std::move(fields);
  memos_[id.index].fieldIndex = {};
}

FieldId Classes::findOwnField(ClassId id, std::string_view name) {
  const std::vector<FieldId>& fields = (*this)[id].fields;
  if (fields.empty()) return {};
  const std::vector<uint32_t> found = memos_[id.index].fieldIndex.find(
      name, fields.size(), [&](size_t at) -> std::string_view { return (*this)[fields[at]].name; });
  return found.empty() ? FieldId() : fields[found[0]];
}

FieldId Classes::findField(ClassId id, std::string_view name) {
  if (id) withMembers(id);
  for (const ClassId type : ancestors(id)) {
    if (const FieldId field = findOwnField(type, name)) return field;
  }
  return {};
}

std::string_view Classes::simpleName(ClassId id) const {
  if (!id) return {};
  const Class& type = (*this)[id];
  if (type.kind == ClassKind::Lambda) return afterLast(type.name, ".");
  std::string_view name =
      afterLast(type.name, type.origin == Origin::User && !type.enclosing ? "." : ".$");
  name.remove_prefix(std::min(name.find_first_not_of("0123456789"), name.size()));
  return name;
}

}  // namespace joblens::jvm
