#pragma once

// What the models of frameworks need of reflection: annotations, members, and calls of them.

#include <functional>

#include "models/invocation.h"

namespace joblens::library {

using Annotations = std::span<const jvm::Annotation>;

// By its simple name, since frameworks have moved and been shaded. Null where there is none.
const jvm::Annotation* findMark(Annotations annotations, std::string_view name);
Annotations marksOfParameter(const jvm::Method& method, size_t index);
// The values of one element, with the constants that they name. Each declines for any other
// expression.
std::vector<std::string> markTexts(Invocation& in, const jvm::Annotation* annotation,
                                   std::string_view element = "value");
// Empty where there is none.
std::string markText(Invocation& in, const jvm::Annotation* annotation,
                     std::string_view element = "value");
std::vector<ClassId> markClasses(const jvm::Annotation* annotation,
                                 std::string_view element = "value");

// The class and its superclasses in the input, the topmost first, each with its members. Declines
// where a superclass is not known.
std::vector<ClassId> lineageOf(Invocation& in, ClassId type);
jvm::Methods constructorsOf(Invocation& in, ClassId type);
// Null where there is none.
const jvm::Method* plainConstructorOf(Invocation& in, ClassId type);
// What a member's parameter or a field takes, in an object of type `holder`.
jvm::Type typeOfParameter(Invocation& in, const jvm::Type& holder, const jvm::Method& method,
                          size_t index);
jvm::Type typeOfField(Invocation& in, const jvm::Type& holder, jvm::FieldId field);
// A type argument of one of its supertypes. Vague where that is not known.
jvm::Type argumentOf(Invocation& in, const jvm::Type& type, std::string_view supertype,
                     size_t index = 0);
bool isNamed(Invocation& in, const jvm::Type& type, std::string_view simpleName);

// A constructor gives its new object.
Value callMember(Invocation& in, const jvm::Method& method, Value receiver,
                 const Values& arguments);
// One part of a larger result. It alone rests on what is read for it, and where the model declines,
// it alone is unknown.
Value computeApart(Invocation& in, const jvm::Type& type, const std::function<Value()>& compute);

// The system properties that the job has set or the user has given.
std::vector<std::pair<std::string, Value>> givenSystemProperties(Invocation& in);

}  // namespace joblens::library
