#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/release.h"

// Facts about library classes, generated from real jars. Every view points into static data. Names
// are binary names ("java.util.Map$Entry"). Types are erased: "int", "java.lang.String[]".
namespace joblens::jvm {

enum class ClassKind : uint8_t { Class, Interface, Enum, Record, Array, Lambda };

// What a class itself declares. Inherited methods do not count.
struct SerializationHooks {
  bool writeObject = false;
  bool readObject = false;
  bool writeReplace = false;
  bool readResolve = false;
};

struct LibraryField {
  std::string_view name;
  std::string_view type;
  bool isStatic = false;
  bool isTransient = false;
  bool isFinal = false;
  bool isPrivate = false;
};

struct LibraryMethod {
  std::string_view name;
  std::vector<std::string_view> parameters;
  std::string_view returns;
  bool isStatic = false;
  bool isAbstract = false;
  bool isVarargs = false;
  ReleaseSet releases = kEveryRelease;
};

struct LibraryClass {
  std::string_view name;
  ClassKind kind = ClassKind::Class;
  // Empty for java.lang.Object and interfaces.
  std::string_view superclass;
  std::vector<std::string_view> interfaces;
  // In declaration order.
  std::vector<LibraryField> fields;
  SerializationHooks hooks;
  bool isAbstract = false;
  // A constructor without arguments that subclasses may call, as deserialization needs.
  bool hasDefaultConstructor = true;
  // The Flink releases that have it. Classes from elsewhere are in all.
  ReleaseSet releases = kEveryRelease;
};

// The class as `release` has it, else as the nearest release that has it does.
std::optional<LibraryClass> findLibraryClass(std::string_view name, const Release& release);
// Top-level classes with this simple name, the one that a Flink job most likely means first.
std::vector<std::string_view> libraryClassesNamed(std::string_view simpleName);
// The public and protected methods with this name that the class itself declares, in any release.
// Constructors are "<init>".
std::vector<LibraryMethod> libraryMethods(std::string_view className, std::string_view name);

}  // namespace joblens::jvm
