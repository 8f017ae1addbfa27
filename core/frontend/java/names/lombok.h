#pragma once

// What Lombok is asked for: by annotations, and where they are silent by the lombok.config files
// above the source file. generated.h writes the members.

#include <map>
#include <string>

#include "frontend/java/names/symbols.h"

namespace joblens::java {

// The settings for one source file. Keys are in lower case and lack "lombok.".
class LombokConfig {
 public:
  // `files` are the input's lombok.config files.
  LombokConfig(const Sources& sources, std::span<const FileId> files, std::string_view source);

  std::string_view text(std::string_view key, std::string_view standard = "") const;
  bool isOn(std::string_view key) const { return text(key) == "true"; }
  std::span<const std::string> list(std::string_view key) const;

 private:
  void apply(std::string_view line);

  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

// Each is null where there is no annotation of this simple name.
const Node* classAnnotation(const ClassInfo& info, std::string_view name);
const Node* fieldAnnotation(const FieldInfo& field, std::string_view name);
// A literal, or the name of an enum constant. Empty where the annotation or the argument is absent.
std::string_view annotationArgument(const Node* annotation, std::string_view name);

// Lombok makes every member of such a class static.
bool isUtilityClass(const ClassInfo& info);
bool hasBuilder(const ClassInfo& info);
// The modifiers that a field has without showing them.
uint32_t impliedFieldFlags(const ClassInfo& info, const Node& field, const LombokConfig& config);
// Whether Lombok has a method throw a NullPointerException where this field or parameter is null.
bool refusesNull(const Unit& unit, const Node& variable, const LombokConfig& config);
// Its initialiser runs in its getter, and the field holds an AtomicReference.
bool isLazy(const Node& field);
// Its initialiser has moved to a static method, which only Lombok's own code calls.
bool hasBuilderDefault(const FieldInfo& field);
// Whether Lombok may leave the field out of equals() and hashCode().
bool isLeftOutOfHash(const FieldInfo& field);
// Whether toString() is told to show other things than each field.
bool hasOwnToStringStyle(const ClassInfo& info);

// How the members for one field are named.
struct AccessorStyle {
  AccessorStyle(const FieldInfo& field, const LombokConfig& config);

  std::string getter(bool isBoolean) const;
  std::string setter(bool isBoolean) const;
  std::string wither(bool isBoolean) const { return prefixed("with", isBoolean); }

  // The field's name without its prefix. Empty where it lacks one, and so gets no accessors.
  std::string property;
  bool isFluent = false;
  bool isChained = false;

 private:
  std::string prefixed(std::string_view verb, bool isBoolean) const;

  const LombokConfig& config_;
};

// "set" and "width" give "setWidth". Without a verb, the name stays as it is.
std::string withVerb(std::string_view verb, std::string_view name);
// The name of a @Singular method that adds one element.
std::string singularOf(std::string_view plural);

}  // namespace joblens::java
