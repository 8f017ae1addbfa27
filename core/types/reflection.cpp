#include "types/reflection.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::types {

Reflected Reflected::argument(size_t index) const {
  const std::span<const jvm::Type> arguments = type.typeArguments();
  return {index < arguments.size() ? arguments[index] : jvm::Type(), scope};
}

Reflected Reflected::raw() const {
  Reflected erased = *this;
  erased.type.arguments = nullptr;
  return erased;
}

bool isSameVariable(const Reflected& left, const Reflected& right) {
  return left.isVariable() && right.isVariable() && left.scope == right.scope &&
         left.type.variable == right.type.variable;
}

Reflected materialize(jvm::Classes& classes, const Hierarchy& hierarchy, Reflected type) {
  for (size_t i = hierarchy.size(); i-- > 0 && type.isVariable();) {
    const Reflected& user = hierarchy[i];
    if (!user.isParameterized()) continue;
    const auto& parameters = classes.withGenerics(user.type.base).typeParameters;
    for (size_t at = 0; at < parameters.size(); ++at) {
      if (type.isVariable() && type.scope == user.type.base &&
          parameters[at].name == type.type.variable)
        type = user.argument(at);
    }
  }
  return type;
}

Reflected genericSupertype(jvm::Classes& classes, jvm::ClassId id, jvm::ClassId supertype) {
  const std::vector<jvm::Type>& written = classes.withGenerics(id).genericSupertypes;
  const auto found = std::ranges::find(written, supertype, &jvm::Type::base);
  return {found != written.end() ? *found : jvm::typeOf(classes, supertype), id};
}

Hierarchy withSuperclasses(jvm::Classes& classes, Reflected type) {
  Hierarchy chain;
  // Broken input can make inheritance circular.
  const size_t most = classes.ancestors(type.plainClass()).size();
  while (chain.size() < most && type.plainClass() &&
         classes[type.type.base].name != "java.lang.Object") {
    chain.push_back(type);
    type = genericSupertype(classes, type.type.base, classes[type.type.base].superclass);
  }
  return chain;
}

std::vector<jvm::FieldId> instanceFields(jvm::Classes& classes, jvm::ClassId id) {
  std::vector<jvm::FieldId> fields;
  for (const Reflected& owner : withSuperclasses(classes, {jvm::typeOf(classes, id)})) {
    for (const jvm::FieldId field : classes.withMembers(owner.type.base).fields) {
      if (!classes[field].isStatic && !classes[field].isTransient) fields.push_back(field);
    }
  }
  return fields;
}

std::string sourceText(const jvm::Classes& classes, const jvm::Type& type) {
  const Reflected whole{type};
  if (whole.isVague() || whole.isWildcard() || type.is(jvm::Type::Form::Variable)) return "";
  std::string text = canonicalName(classes, type);
  if (text == "null") return "";
  std::vector<std::string> arguments;
  for (const jvm::Type& argument : type.typeArguments()) {
    if (arguments.emplace_back(sourceText(classes, argument)).empty()) return "";
  }
  if (arguments.empty()) return text;
  return text.insert(std::min(text.find('['), text.size()), "<" + join(arguments, ", ") + ">");
}

std::string canonicalName(const jvm::Classes& classes, const jvm::Type& type) {
  std::string name = jvm::erasedName(classes, type);
  if (type.is(jvm::Type::Form::Primitive)) return name;
  if (classes[type.base].origin != jvm::Origin::User) std::ranges::replace(name, '$', '.');
  for (jvm::ClassId id = type.base; classes[id].enclosing; id = classes[id].enclosing) {
    const size_t dollar = classes[classes[id].enclosing].name.size();
    if (dollar + 1 >= name.size() || (name[dollar + 1] >= '0' && name[dollar + 1] <= '9'))
      return "null";
    name[dollar] = '.';
  }
  return name;
}

}  // namespace joblens::types
