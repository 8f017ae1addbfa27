#pragma once

// The members that a class has without their being written. lowering/generated_code.h has their
// code.

#include "frontend/java/names/declarations.h"

namespace joblens::java {

// Adds what javac writes for a class, a record or an enum, and what Lombok's annotations ask for.
void addGeneratedMembers(Declarations& declarations, ClassInfo& info);

// A method to write.
struct Recipe {
  std::string name;
  Generated generated = Generated::No;
  std::vector<Type> parameters;
  Type returns;
  std::vector<FieldId> fields;
  bool isStatic = false;
  bool isPublic = true;
  bool isPrivate = false;
  const jvm::Method* maker = nullptr;
  std::vector<BuilderProperty> properties;
  // A constructor's, for frameworks that call it.
  std::vector<jvm::Parameter> parameterNames;
  std::vector<jvm::Annotation> annotations;
};

// Does nothing where the user has written such a method.
void addGeneratedMethod(Declarations& declarations, ClassInfo& owner, Recipe recipe);
// The fields that a constructor with all arguments, or a builder, sets.
std::vector<const FieldInfo*> settableFields(const jvm::Classes& classes, const ClassInfo& owner);
// The builder sets the class's fields, or else the parameters of `maker`.
void addBuilder(Declarations& declarations, ClassInfo& info, const Node& annotation,
                const MethodInfo* maker = nullptr);
// The method that computes the first value of a lazy field, or of one with a builder's default.
std::string valueMethodOf(std::string_view field);

}  // namespace joblens::java
