#include "frontend/java/names/lombok.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::java {
namespace {

struct Plural {
  std::string_view ending;
  std::string_view singular;
  // It must be the last word of the name, and not merely its last letters.
  bool isWord = true;
};

// The first that fits counts.
constexpr Plural kPlurals[] = {
    {"children", "child"},  {"indices", "index"},     {"vertices", "vertex"},
    {"matrices", "matrix"}, {"statuses", "status"},   {"aliases", "alias"},
    {"buses", "bus"},       {"analyses", "analysis"}, {"movies", "movie"},
    {"shoes", "shoe"},      {"leaves", "leaf"},       {"ies", "y", false},
    {"oes", "o", false},    {"axes", "axe", false},   {"sses", "ss", false},
    {"ches", "ch", false},  {"shes", "sh", false},    {"xes", "x", false},
    {"lves", "lf", false},  {"rves", "rf", false},    {"s", "", false}};

bool isLowerCase(char letter) { return letter >= 'a' && letter <= 'z'; }

std::string_view folderOfFile(std::string_view path) {
  return path.substr(0, path.size() - baseName(path).size());
}

// A field's own @Accessors counts first, then those of the classes around it. Null where none of
// them has this argument.
const Node* findAccessors(const FieldInfo& field, std::string_view argument) {
  const auto has = [&](const Node* style) {
    return style != nullptr && findAnnotation(style->children, argument) != nullptr;
  };
  const Node* style = fieldAnnotation(field, "Accessors");
  for (const ClassInfo* info = field.owner; !has(style) && info != nullptr; info = info->enclosing)
    style = classAnnotation(*info, "Accessors");
  return has(style) ? style : nullptr;
}

std::vector<std::string_view> prefixesFor(const FieldInfo& field, const LombokConfig& config) {
  const Node* style = findAccessors(field, "prefix");
  const std::span<const std::string> configured = config.list("accessors.prefix");
  if (style == nullptr) return {configured.begin(), configured.end()};
  const Node& given = operandOf(*findAnnotation(style->children, "prefix"));
  std::vector<std::string_view> prefixes;
  for (const Node& prefix : given.is(Syntax::List) ? given.children : NodeSpan(&given, 1))
    prefixes.push_back(prefix.text);
  return prefixes;
}

std::string withoutPrefix(std::string_view name, std::span<const std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (prefix.empty()) return std::string(name);
    if (!name.starts_with(prefix) || name.size() == prefix.size()) continue;
    const std::string_view rest = name.substr(prefix.size());
    const bool endsInLetter = isLowerCase(toLower(prefix).back());
    if (!endsInLetter || !isLowerCase(rest[0]))
      return concat({toLower(rest.substr(0, 1)), rest.substr(1)});
  }
  return std::string(prefixes.empty() ? name : "");
}

}  // namespace

LombokConfig::LombokConfig(const Sources& sources, std::span<const FileId> files,
                           std::string_view source) {
  std::vector<FileId> above(files.begin(), files.end());
  std::erase_if(
      above, [&](FileId file) { return !source.starts_with(folderOfFile(sources[file].name())); });
  std::ranges::sort(above, {}, [&](FileId file) { return sources[file].name().size(); });
  for (const FileId file : above) {
    const std::vector<std::string_view> lines = split(sources[file].text(), '\n');
    for (const std::string_view line : lines) apply(trim(line));
    if (!isOn("config.stopbubbling")) continue;
    values_.clear();
    for (const std::string_view line : lines) apply(trim(line));
    values_.erase("config.stopbubbling");
  }
}

// A line is `key = value`, `key += value`, `key -= value` or `clear key`.
void LombokConfig::apply(std::string_view line) {
  const auto keyOf = [](std::string_view written) {
    const std::string key = toLower(trim(written));
    return key.starts_with("lombok.") ? key.substr(7) : key;
  };
  if (line.starts_with("clear ")) values_.erase(keyOf(line.substr(6)));
  const size_t equals = line.find('=');
  if (line.starts_with('#') || equals == std::string_view::npos || equals == 0) return;
  const char sign = line[equals - 1];
  const bool changesList = sign == '+' || sign == '-';
  std::vector<std::string>& values = values_[keyOf(line.substr(0, equals - (changesList ? 1 : 0)))];
  std::string value(trim(line.substr(equals + 1)));
  if (isOneOf(toLower(value), {"true", "false"})) value = toLower(value);
  if (!changesList) values.clear();
  std::erase(values, value);
  if (sign != '-') values.push_back(std::move(value));
}

std::span<const std::string> LombokConfig::list(std::string_view key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? found->second : std::span<const std::string>();
}

std::string_view LombokConfig::text(std::string_view key, std::string_view standard) const {
  return list(key).empty() ? standard : list(key).back();
}

const Node* classAnnotation(const ClassInfo& info, std::string_view name) {
  return info.node != nullptr ? findAnnotation(ClassSyntax(*info.node).annotations, name) : nullptr;
}

const Node* fieldAnnotation(const FieldInfo& field, std::string_view name) {
  if (field.node == nullptr || !field.node->is(Syntax::Variable)) return nullptr;
  return findAnnotation(VariableSyntax(*field.node).annotations, name);
}

std::string_view annotationArgument(const Node* annotation, std::string_view name) {
  const Node* argument =
      annotation != nullptr ? findAnnotation(annotation->children, name) : nullptr;
  if (argument == nullptr) return "";
  const Node& value = operandOf(*argument);
  return value.is(Syntax::Chain) ? value.children.back().text : value.text;
}

bool isUtilityClass(const ClassInfo& info) {
  return classAnnotation(info, "UtilityClass") != nullptr;
}

bool hasBuilder(const ClassInfo& info) {
  return classAnnotation(info, "Builder") != nullptr ||
         classAnnotation(info, "SuperBuilder") != nullptr;
}

uint32_t impliedFieldFlags(const ClassInfo& info, const Node& field, const LombokConfig& config) {
  if (info.node->has(kInterface)) return kStatic | kFinal | kPublic;
  if (isUtilityClass(info)) return kStatic;
  if (field.has(kStatic) || field.text.starts_with('$')) return 0;
  const auto isMarked = [&](std::string_view name) {
    return findAnnotation(VariableSyntax(field).annotations, name) != nullptr;
  };
  const Node* defaults = classAnnotation(info, "FieldDefaults");
  const bool isValue = classAnnotation(info, "Value") != nullptr;
  const std::string_view makeFinal = annotationArgument(defaults, "makeFinal");
  const bool isFinal = makeFinal.empty() ? isValue || config.isOn("fielddefaults.defaultfinal")
                                         : makeFinal == "true";
  std::string_view level = annotationArgument(defaults, "level");
  if (level.empty() && (isValue || config.isOn("fielddefaults.defaultprivate"))) level = "PRIVATE";
  if (field.has(kPrivate | kProtected | kPublic) || isMarked("PackagePrivate")) level = "";
  return (isFinal && !isMarked("NonFinal") ? kFinal : 0U) | (level == "PUBLIC" ? kPublic : 0U) |
         (level == "PRIVATE" ? kPrivate : 0U);
}

bool refusesNull(const Unit& unit, const Node& variable, const LombokConfig& config) {
  if (!variable.is(Syntax::Variable) ||
      findAnnotation(VariableSyntax(variable).annotations, "NonNull") == nullptr ||
      !isOneOf(toLower(config.text("nonnull.exceptiontype")),
               {"", "nullpointerexception", "jdk", "guava"}))
    return false;
  // Other libraries have an annotation of this name, which does nothing.
  const auto named = std::ranges::find_if(
      unit.imports, [](const Node* import) { return import->text.ends_with(".NonNull"); });
  return named != unit.imports.end() ? (*named)->text == "lombok.NonNull"
                                     : std::ranges::count(unit.imports, "lombok", &Node::text) > 0;
}

bool isLazy(const Node& field) {
  if (!field.is(Syntax::Variable)) return false;
  const VariableSyntax variable(field);
  return variable.initializer &&
         annotationArgument(findAnnotation(variable.annotations, "Getter"), "lazy") == "true";
}

bool hasBuilderDefault(const FieldInfo& field) {
  return fieldAnnotation(field, "Default") != nullptr && hasBuilder(*field.owner) &&
         VariableSyntax(*field.node).initializer;
}

bool isLeftOutOfHash(const FieldInfo& field) {
  const Node* choice = classAnnotation(*field.owner, "EqualsAndHashCode");
  const auto picksFields = [](const Node& argument) {
    return isOneOf(argument.text, {"of", "exclude", "onlyExplicitlyIncluded"});
  };
  return field.node == nullptr || fieldAnnotation(field, "Exclude") != nullptr ||
         (choice != nullptr && std::ranges::any_of(choice->children, picksFields));
}

bool hasOwnToStringStyle(const ClassInfo& info) {
  const Node* style = classAnnotation(info, "ToString");
  return (style != nullptr && style->size() > 0) ||
         std::ranges::any_of(info.fields, [](const FieldInfo& field) {
           return fieldAnnotation(field, "Exclude") != nullptr ||
                  fieldAnnotation(field, "Include") != nullptr ||
                  (field.node != nullptr && isLazy(*field.node));
         });
}

AccessorStyle::AccessorStyle(const FieldInfo& field, const LombokConfig& config)
    : property(withoutPrefix(field.node->text, prefixesFor(field, config))), config_(config) {
  const auto setting = [&](std::string_view key) {
    const Node* style = findAccessors(field, key);
    return style != nullptr ? annotationArgument(style, key)
                            : config.text(concat({"accessors.", key}));
  };
  isFluent = setting("fluent") == "true";
  isChained = setting("chain").empty() ? isFluent : setting("chain") == "true";
}

std::string AccessorStyle::getter(bool isBoolean) const {
  const bool saysIs = isBoolean && !config_.isOn("getter.noisprefix");
  return isFluent ? property : prefixed(saysIs ? "is" : "get", saysIs);
}

std::string AccessorStyle::setter(bool isBoolean) const {
  return isFluent ? property : prefixed("set", isBoolean && !config_.isOn("getter.noisprefix"));
}

std::string AccessorStyle::prefixed(std::string_view verb, bool isBoolean) const {
  std::string_view stem = property;
  if (isBoolean && stem.size() > 2 && stem.starts_with("is") && !isLowerCase(stem[2]))
    stem.remove_prefix(2);
  const bool keepsCase = toLower(config_.text("accessors.capitalization")) == "beanspec" &&
                         stem.size() > 1 && stem[1] >= 'A' && stem[1] <= 'Z';
  return keepsCase ? concat({verb, stem}) : withVerb(verb, stem);
}

std::string withVerb(std::string_view verb, std::string_view name) {
  if (verb.empty() || name.empty()) return std::string(name);
  return concat({verb, toUpper(name.substr(0, 1)), name.substr(1)});
}

std::string singularOf(std::string_view plural) {
  const std::string lower = toLower(plural);
  for (const auto& [ending, singular, isWord] : kPlurals) {
    if (!lower.ends_with(ending)) continue;
    const size_t start = plural.size() - ending.size();
    if (!isWord) return concat({plural.substr(0, start), singular});
    if (start == 0 || !isLowerCase(plural[start]))
      return concat({plural.substr(0, start + 1), singular.substr(1)});
  }
  return std::string(plural);
}

}  // namespace joblens::java
