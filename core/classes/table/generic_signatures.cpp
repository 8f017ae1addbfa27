#include "classes/table/generic_signatures.h"

#include "base/text.h"

namespace joblens::jvm {
namespace {

std::string_view textAfter(std::string_view text, char mark) {
  const size_t at = text.find(mark);
  return at == std::string_view::npos ? std::string_view() : text.substr(at + 1);
}

std::vector<Type> readTypeList(Classes& classes, std::string_view list, char separator = ',') {
  std::vector<Type> types;
  while (!list.empty()) types.push_back(readTableType(classes, takeTableType(list, separator)));
  return types;
}

Type withArgumentsIn(Classes& classes, Type type, std::string_view text) {
  if (const std::string_view list = textAfter(text, '<'); !list.empty())
    type.arguments = classes.keep(readTypeList(classes, list.substr(0, list.size() - 1)));
  return type;
}

std::vector<TypeParameter> readTypeParameters(Classes& classes, std::string_view list) {
  std::vector<TypeParameter> parameters;
  while (!list.empty()) {
    const std::string_view text = takeTableType(list);
    parameters.push_back(
        {text.substr(0, text.find(':')), readTypeList(classes, textAfter(text, ':'), '&')});
  }
  return parameters;
}

}  // namespace

Type readTableType(Classes& classes, std::string_view text) {
  if (text == "*" || text.starts_with('+') || text.starts_with('-')) {
    Type bound = readTableType(classes, text.substr(1));
    bound.wildcard = text[0] == '-' ? Type::Wildcard::Super : Type::Wildcard::Extends;
    return bound;
  }
  Type type = typeNamed(classes, resolveTableType(text));
  if (text.starts_with('%')) {
    type.form = Type::Form::Variable;
    type.variable = text.substr(1, text.find(':') - 1);
  } else if (type.base && type.is(Type::Form::Vague)) {
    type.form = Type::Form::Exact;
  }
  return withArgumentsIn(classes, type, text);
}

Signature readTableSignature(Classes& classes, const Method& method) {
  const std::string_view parameters = textAfter(method.tableText, '(');
  const std::string_view rest = textAfter(parameters, ')');
  const std::string_view result = rest.substr(0, rest.find_first_of("/^"));
  Signature signature{readTypeParameters(classes, textAfter(rest, '^')),
                      readTypeList(classes, parameters.substr(0, parameters.find(')')))};
  if (result.starts_with('~')) {
    signature.returns = withArgumentsIn(classes, typeNamed(classes, method.returns), result);
  } else if (!result.empty()) {
    signature.returns = readTableType(classes, result);
  }
  return signature;
}

void readTableGenerics(Classes& classes, ClassId id, const Release& release) {
  const std::optional<LibraryClass> facts = findLibraryClass(classes[id].name, release);
  if (!facts) return;
  classes[id].typeParameters = readTypeParameters(classes, facts->typeParameters);
  for (const std::string_view text : facts->genericSupertypes)
    classes[id].genericSupertypes.push_back(readTableType(classes, text));
}

}  // namespace joblens::jvm
