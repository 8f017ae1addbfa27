// The part of the class model that finds methods.

#include <algorithm>

#include "classes/classes.h"
#include "classes/table/generic_signatures.h"

namespace joblens::jvm {
namespace {

const Methods kNoMethods;

// An interface has more ancestors than any that it extends, whose default methods it overrides.
void putSubinterfacesFirst(Classes& classes, Methods& methods) {
  const auto first = std::ranges::find(methods, ClassKind::Interface, [&](const Method* method) {
    return classes[method->owner].kind;
  });
  std::ranges::stable_sort(first, methods.end(), std::greater(), [&](const Method* method) {
    return classes.ancestors(method->owner).size();
  });
}

}  // namespace

void SerializationHooks::note(const Method& method) {
  writeObject |= method.name == "writeObject" && method.parameters.size() == 1 &&
                 method.parameters[0].ends_with("ObjectOutputStream");
  writeReplace |= method.name == "writeReplace" && method.parameters.empty();
  readResolve |= method.name == "readResolve" && method.parameters.empty();
}

Method& Classes::addMethod(Method method, Signature signature) {
  method.name = keep(method.name);
  for (const Type& parameter : signature.parameters)
    method.parameters.push_back(keep(erasedName(*this, parameter)));
  method.returns = signature.returns.base ? keep(erasedName(*this, signature.returns)) : "void";
  method.signature = std::move(signature);
  return addMethod(std::move(method));
}

Method& Classes::addMethod(Method method) {
  Method& added = methods_.emplace_back(std::move(method));
  (*this)[added.owner].methods.push_back(&added);
  return added;
}

Methods Classes::ownMethods(ClassId id, std::string_view name) {
  if ((*this)[id].origin == Origin::Library) return tableMethods(id, name);
  const Methods& all = (*this)[id].methods;
  Methods found;
  for (const uint32_t at : memos_[id.index].methodIndex.find(
           name, all.size(), [&](size_t at) { return all[at]->name; }))
    found.push_back(all[at]);
  return found;
}

const Methods& Classes::tableMethods(ClassId id, std::string_view name) {
  ByName<Methods>& known = memos_[id.index].tableMethods;
  if (const auto found = known.find(name); found != known.end()) return found->second;
  Methods methods;
  for (Method& method : jvm::libraryMethods((*this)[id].name, name)) {
    method.owner = id;
    methods.push_back(&methods_.emplace_back(std::move(method)));
  }
  return known.emplace(name, std::move(methods)).first->second;
}

const Methods& Classes::userMethods(ClassId id, std::string_view name) {
  if (!id || (*this)[id].origin != Origin::User) return kNoMethods;
  ByName<Methods>& known = memos_[id.index].userMethods;
  if (const auto found = known.find(name); found != known.end()) return found->second;
  Methods methods;
  // Superclasses come first, so a class's method wins over an interface's, however near that is.
  for (const ClassId type : ancestors(id)) {
    if ((*this)[type].origin != Origin::User || (name == kConstructor && type != id)) continue;
    withMembers(type);
    std::ranges::copy(ownMethods(type, name), std::back_inserter(methods));
  }
  putSubinterfacesFirst(*this, methods);
  return known.emplace(name, std::move(methods)).first->second;
}

const Method* Classes::userMethodTaking(ClassId id, std::string_view name,
                                        std::span<const Type> types) {
  const auto keyOf = [&](std::span<const Type> parameters) {
    std::string key;
    for (const Type& parameter : parameters) key += erasedName(*this, parameter) + ',';
    return key;
  };
  const auto [known, isNew] = memos_[id.index].overloads.try_emplace(std::string(name));
  ByName<const Method*>& byParameters = known->second;
  if (isNew) {
    for (const Method* method : userMethods(id, name))
      byParameters.try_emplace(keyOf(signatureOf(*method).parameters), method);
  }
  const auto found = byParameters.find(keyOf(types));
  return found != byParameters.end() ? found->second : nullptr;
}

const Methods& Classes::libraryMethods(ClassId id, std::string_view name) {
  if (!id) return kNoMethods;
  ByName<Methods>& known = memos_[id.index].libraryMethods;
  if (const auto found = known.find(name); found != known.end()) return found->second;
  Methods methods;
  for (const ClassId type : ancestors(id)) {
    if ((*this)[type].origin != Origin::Library) continue;
    std::ranges::copy(tableMethods(type, name), std::back_inserter(methods));
    if (name == kConstructor) break;
  }
  return known.emplace(name, std::move(methods)).first->second;
}

const Method* Classes::functionalMethod(ClassId id) {
  if ((*this)[id].kind != ClassKind::Interface) return nullptr;
  std::optional<const Method*>& known = memos_[id.index].functionalMethod;
  if (known) return *known;
  for (const ClassId type : ancestors(id)) {
    Methods candidates = withMembers(type).methods;
    if ((*this)[type].origin == Origin::Library) {
      for (const Method& listed : abstractLibraryMethods((*this)[type].name))
        std::ranges::copy(tableMethods(type, listed.name), std::back_inserter(candidates));
    }
    for (const Method* method : candidates) {
      if (method->isAbstract && method->name != "equals") return *(known = method);
    }
  }
  return *(known = nullptr);
}

const Signature& Classes::signatureOf(const Method& method) {
  if (method.signature) return *method.signature;
  if (ClassLoader* loader = (*this)[method.owner].loader)
    return method.signature.emplace(loader->readSignature(method));
  return method.signature.emplace(readTableSignature(*this, method));
}

}  // namespace joblens::jvm
