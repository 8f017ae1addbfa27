#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "classes/members.h"

// Facts about library classes, generated from real jars. Every view points into static data. Names
// are binary names ("java.util.Map$Entry"). Types are erased: "int", "java.lang.String[]".
namespace joblens::jvm {

struct LibraryField {
  std::string_view name;
  std::string_view type;
  bool isStatic = false;
  bool isTransient = false;
  bool isFinal = false;
  // Also for a package-private field, since user code inherits neither.
  bool isPrivate = false;
  // As java.lang.reflect.Modifier has them.
  uint16_t modifiers = 0;
  // For a static field: a constant's text or a ConfigOption's key, and the class of the object in
  // it where that is not its type. Each is empty where it is not known.
  std::string_view constant;
  std::string_view heldClass;
  std::string_view tableText;
};

struct LibraryClass {
  std::string_view name;
  ClassKind kind = ClassKind::Class;
  // Empty for java.lang.Object and interfaces.
  std::string_view superclass;
  std::vector<std::string_view> interfaces;
  // In declaration order. Only those that can change a verdict, and public static ones.
  std::vector<LibraryField> fields;
  SerializationHooks hooks;
  bool isAbstract = false;
  // A constructor without arguments that subclasses may call, as deserialization needs.
  bool hasDefaultConstructor = true;
  // It does not serialize, and no sample has shown whether something inside it fails first.
  bool hasUnseenParts = false;
  bool isGenericToFlink = false;
  // As the table writes them: see generic_signatures.h.
  std::string_view typeParameters;
  std::vector<std::string_view> genericSupertypes;
  // The Flink releases that have it. Classes from elsewhere are in all.
  ReleaseSet releases = kEveryRelease;
};

// The class as `release` has it, else as the nearest release that has it does.
std::optional<LibraryClass> findLibraryClass(std::string_view name, const Release& release);
// Top-level classes with this simple name, the one that a Flink job most likely means first.
std::vector<std::string_view> libraryClassesNamed(std::string_view simpleName);
// The public and protected methods with this name that the class itself declares, in any release.
// Constructors are "<init>". Many classes list only some of their methods, or none.
std::vector<Method> libraryMethods(std::string_view className, std::string_view name);
// The abstract methods that the class itself declares. An interface that a lambda can implement
// always lists its own.
std::vector<Method> abstractLibraryMethods(std::string_view className);

// The erased name of a type as the table writes it.
std::string_view resolveTableType(std::string_view reference);
// Takes the first of a list of such types, and leaves what follows its separator.
std::string_view takeTableType(std::string_view& list, char separator = ',');

// What every instance of a class holds that does not serialize.
struct HeldObject {
  // Empty where serialization reaches the object and the cleaner does not.
  std::string_view field;
  std::string_view className;
  // The array or collection that the field holds and the object is in, if there is one.
  std::string_view container;
};
std::optional<HeldObject> heldObject(std::string_view className);

// The class of what a method was seen to return when it was called. Empty where it was not.
std::string_view factoryResult(std::string_view className, std::string_view method,
                               size_t argumentCount);

}  // namespace joblens::jvm
