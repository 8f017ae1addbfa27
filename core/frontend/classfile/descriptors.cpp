#include "frontend/classfile/descriptors.h"

#include <algorithm>

#include "base/bytes.h"
#include "base/limits.h"

namespace joblens::classfile {
namespace {

using jvm::Type;

constexpr std::string_view kObjectClass = "java.lang.Object";

const jvm::Primitive& primitiveFor(char descriptor) {
  const auto* found = std::ranges::find(jvm::kPrimitives, descriptor, &jvm::Primitive::descriptor);
  if (found == std::end(jvm::kPrimitives)) throw MalformedBytes{};
  return *found;
}

std::string takeErasedType(std::string_view& text) {
  const size_t dimensions = text.find_first_not_of('[');
  if (dimensions > UINT8_MAX) throw MalformedBytes{};
  const size_t end = text[dimensions] == 'L' ? text.find(';') : dimensions;
  if (end == std::string_view::npos) throw MalformedBytes{};
  std::string name = end > dimensions
                         ? binaryNameOf(text.substr(dimensions + 1, end - dimensions - 1))
                     : text[0] == 'V' ? "void"
                                      : std::string(primitiveFor(text[end]).name);
  for (size_t i = 0; i < dimensions; ++i) name += "[]";
  text.remove_prefix(end + 1);
  return name;
}

}  // namespace

std::string binaryNameOf(std::string_view internalName) {
  if (internalName.empty() || internalName.find_first_of("[;") != std::string_view::npos)
    throw MalformedBytes{};
  std::string name(internalName);
  std::ranges::replace(name, '/', '.');
  return name;
}

std::string erasedTypeOf(std::string_view descriptor) { return takeErasedType(descriptor); }

size_t wordsOf(std::string_view erased) {
  if (erased == "void") return 0;
  return erased == "long" || erased == "double" ? 2 : 1;
}

MethodShape::MethodShape(std::string_view descriptor) {
  if (!descriptor.starts_with('(')) throw MalformedBytes{};
  descriptor.remove_prefix(1);
  while (!descriptor.starts_with(')')) parameters.push_back(takeErasedType(descriptor));
  returns = erasedTypeOf(descriptor.substr(1));
}

bool SignatureReader::accept(char expected) {
  const bool isNext = rest_.starts_with(expected);
  if (isNext) rest_.remove_prefix(1);
  return isNext;
}

std::string_view SignatureReader::takeUntil(std::string_view stops) {
  const size_t end = rest_.find_first_of(stops);
  if (end == std::string_view::npos) throw MalformedBytes{};
  const std::string_view taken = rest_.substr(0, end);
  rest_.remove_prefix(end);
  return taken;
}

std::vector<jvm::TypeParameter> SignatureReader::typeParameters() {
  std::vector<jvm::TypeParameter> parameters;
  if (!accept('<')) return parameters;
  while (!accept('>')) {
    jvm::TypeParameter& parameter = parameters.emplace_back(jvm::TypeParameter{takeUntil(":")});
    while (accept(':')) {
      if (!rest_.starts_with(':')) parameter.bounds.push_back(type());
    }
    visible_.push_back(parameter);
  }
  return parameters;
}

Type SignatureReader::type() {
  const DepthGuard guard(depth_, limits::kNesting, {});
  if (rest_.empty()) throw MalformedBytes{};
  const char first = rest_.front();
  rest_.remove_prefix(1);
  if (first == 'V') return {};
  if (first == 'L') return classType();
  if (first == 'T') return variable();
  if (first != '[') return jvm::typeOf(classes_, primitiveFor(first).kind);
  Type array = type();
  ++array.dimensions;
  return array;
}

// As in "a/Outer<TT;>.Inner<TU;>;", of which only the last arguments are kept.
Type SignatureReader::classType() {
  std::string name;
  std::vector<Type> arguments;
  do {
    name += (name.empty() ? "" : "$") + binaryNameOf(takeUntil("<.;"));
    arguments.clear();
    if (accept('<')) {
      while (!accept('>')) arguments.push_back(argument());
    }
  } while (accept('.'));
  if (!accept(';')) throw MalformedBytes{};
  Type named = jvm::typeOf(classes_, classes_.require(name));
  if (!arguments.empty()) named.arguments = classes_.keep(std::move(arguments));
  return named;
}

Type SignatureReader::argument() {
  const bool isAny = accept('*');
  const Type::Wildcard wildcard = isAny || accept('+') ? Type::Wildcard::Extends
                                  : accept('-')        ? Type::Wildcard::Super
                                                       : Type::Wildcard::No;
  Type bound = isAny ? jvm::typeOf(classes_, classes_.require(kObjectClass)) : type();
  bound.wildcard = wildcard;
  return bound;
}

Type SignatureReader::variable() {
  const std::string_view name = takeUntil(";");
  accept(';');
  const auto declared =
      std::ranges::find(visible_.rbegin(), visible_.rend(), name, &jvm::TypeParameter::name);
  const bool isBounded = declared != visible_.rend() && !declared->bounds.empty();
  Type result =
      jvm::typeOf(classes_, isBounded ? declared->bounds[0].base : classes_.require(kObjectClass));
  result.form = Type::Form::Variable;
  result.variable = name;
  return result;
}

jvm::Signature SignatureReader::method() {
  jvm::Signature signature{typeParameters()};
  if (!accept('(')) throw MalformedBytes{};
  while (!accept(')')) signature.parameters.push_back(type());
  signature.returns = type();
  return signature;
}

}  // namespace joblens::classfile
