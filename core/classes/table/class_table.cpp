#include "classes/table/class_table.h"

#include <algorithm>
#include <unordered_map>

#include "base/embedded.h"
#include "base/text.h"

// data/classes.txt has a line for each class, sorted by name. A line is the binary name, with as
// many "[]" as any array of it needs, and then facts with spaces between:
//
//   #2                     a job is likelier to mean two other classes of this simple name
//   @3f                    the releases that have the class, as a ReleaseSet in hexadecimal
//   =flags                 i interface, e enum, a abstract, n no default constructor,
//                          w writeObject, p writeReplace, v readResolve, u unseen parts,
//                          y not shown to be a generic type to Flink
//   ^K,V:Type&Type         type parameters, with their bounds
//   <Type  +Type  *NAME    the superclass, an interface, an enum constant
//   .name:Type/flags       a field: s static, t transient, f final, l volatile, p private,
//                          o protected, k package-private; a static one may go on with
//                          =constant or >Type; an option's constant is key,default,older keys
//   !field:Type:Type       a HeldObject, with its container if it has one
//   name(A,B)Type/flags    a method: s static, a abstract, v varargs, c cleans; a constructor has
//                          no name, void is left out, and ~ is the class itself; its type
//                          parameters follow the flags
//
// A fact that ends in @3f holds only in those releases. A Type is a primitive, "?" and a binary
// name, or a name without its package, with "#2" for the third class of that name. A type
// variable is "%T", or "%T:Type" with its erasure. Then come "[]" and type arguments, as in
// "Map<-%K,+List<*;;" for Map<? super K, ? extends List<?>>.
namespace joblens::jvm {
namespace {

// Takes the text up to the first of `separators`, and leaves what follows that.
std::string_view takeUntil(std::string_view& text, std::string_view separators) {
  const size_t end =
      separators.size() == 1 ? text.find(separators[0]) : text.find_first_of(separators);
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

std::string_view tableLineName(std::string_view line) {
  const auto end = std::ranges::find_if(line, [](char c) { return c == ' ' || c == '['; });
  return line.substr(0, static_cast<size_t>(end - line.begin()));
}

size_t rankOf(std::string_view digits) {
  return static_cast<size_t>(parseInteger(digits).value_or(0));
}

// The lines for each name without its package, the likeliest first.
class ClassLines {
 public:
  ClassLines() {
    for (std::string_view rest = embeddedText("classes/table/classes.txt"); !rest.empty();) {
      const std::string_view line = takeUntil(rest, "\n");
      std::string_view facts = line;
      takeUntil(facts, " ");
      const size_t rank = facts.starts_with('#') ? rankOf(takeUntil(facts, " ").substr(1)) : 0;
      std::vector<std::string_view>& lines = byName_[afterLast(tableLineName(line), ".")];
      lines.resize(std::max(lines.size(), rank + 1));
      lines[rank] = line;
    }
  }

  static std::span<const std::string_view> named(std::string_view simpleName) {
    static const ClassLines table;
    const auto found = table.byName_.find(simpleName);
    return found != table.byName_.end() ? found->second : std::span<const std::string_view>();
  }

 private:
  std::unordered_map<std::string_view, std::vector<std::string_view>, TextHash> byName_;
};

ReleaseSet parseReleaseSet(std::string_view digits) {
  unsigned set = 0;
  for (const char digit : digits) set = set * 16 + (digit <= '9' ? digit - '0' : digit - 'a' + 10);
  return static_cast<ReleaseSet>(set);
}

// Reads one class's facts in turn. Its name is empty where the table lacks the class.
struct TableEntry {
  explicit TableEntry(std::string_view className) {
    for (const std::string_view line : ClassLines::named(afterLast(className, "."))) {
      if (tableLineName(line) != className) continue;
      name = tableLineName(line);
      rest = line;
      takeUntil(rest, " ");
      if (rest.starts_with('#')) takeUntil(rest, " ");
      if (rest.starts_with('@')) releases = parseReleaseSet(takeUntil(rest, " ").substr(1));
      return;
    }
  }

  bool next() {
    std::string_view word = takeUntil(rest, " ");
    fact = takeUntil(word, "@");
    factReleases = word.empty() ? releases : parseReleaseSet(word);
    return !fact.empty();
  }

  std::string_view name;
  ReleaseSet releases = kEveryRelease;
  std::string_view rest;
  std::string_view fact;
  ReleaseSet factReleases = kEveryRelease;
};

unsigned nearestReleaseBit(ReleaseSet available, unsigned wanted) {
  for (unsigned distance = 0; distance < releases().size(); ++distance) {
    for (const unsigned bit : {wanted >> distance, wanted << distance}) {
      if ((available & bit) != 0) return bit;
    }
  }
  return wanted;
}

void readClassFlags(std::string_view flags, LibraryClass& result) {
  if (contains(flags, "i")) result.kind = ClassKind::Interface;
  if (contains(flags, "e")) result.kind = ClassKind::Enum;
  result.isAbstract = contains(flags, "a") || contains(flags, "i");
  result.hasDefaultConstructor = !contains(flags, "n");
  result.hasUnseenParts = contains(flags, "u");
  result.isGenericToFlink = !contains(flags, "y") && result.kind != ClassKind::Enum;
  result.hooks = {contains(flags, "w"), contains(flags, "p"), contains(flags, "v")};
}

LibraryField readTableField(std::string_view text) {
  LibraryField field{takeUntil(text, ":")};
  const bool isConstant = contains(text, "=");
  std::string_view flags = takeUntil(text, "=>");
  field.tableText = takeUntil(flags, "/");
  field.type = resolveTableType(field.tableText);
  field.isStatic = contains(flags, "s");
  field.isTransient = contains(flags, "t");
  field.isFinal = contains(flags, "f");
  field.isPrivate = contains(flags, "p") || contains(flags, "k");
  // Each letter stands at the place of its modifier's bit.
  for (const char flag : flags) {
    if (flag != 'k') field.modifiers |= 1U << std::string_view("-posf-lt").find(flag);
  }
  if (!field.isPrivate && !contains(flags, "o")) field.modifiers |= 1U;
  if (isConstant) field.constant = text;
  if (!isConstant && !text.empty()) field.heldClass = resolveTableType(text);
  return field;
}

Method readTableMethod(const TableEntry& entry) {
  std::string_view text = entry.fact;
  Method method{takeUntil(text, "(")};
  if (method.name.empty()) method.name = "<init>";
  for (std::string_view list = takeUntil(text, ")"); !list.empty();)
    method.parameters.push_back(resolveTableType(takeTableType(list)));
  text = takeUntil(text, "^");
  const std::string_view result = takeUntil(text, "/");
  if (result.empty()) {
    method.returns = "void";
  } else {
    method.returns = result.starts_with('~') ? entry.name : resolveTableType(result);
  }
  method.isStatic = contains(text, "s");
  method.isAbstract = contains(text, "a");
  method.isVarargs = contains(text, "v");
  method.cleans = contains(text, "c");
  method.releases = entry.factReleases;
  method.tableText = entry.fact;
  return method;
}

}  // namespace

std::string_view takeTableType(std::string_view& list, char separator) {
  size_t end = 0;
  for (int depth = 0; end < list.size() && (depth > 0 || list[end] != separator); ++end)
    depth += list[end] == '<' ? 1 : list[end] == ';' ? -1 : 0;
  const std::string_view taken = list.substr(0, end);
  list.remove_prefix(std::min(list.size(), end + 1));
  return taken;
}

std::string_view resolveTableType(std::string_view reference) {
  reference = takeUntil(reference, "<");
  if (reference.starts_with('%')) takeUntil(reference, ":");
  if (reference.empty()) return "java.lang.Object";
  if (reference.starts_with('?')) return reference.substr(1);
  const size_t brackets = reference.size() - std::min(reference.find('['), reference.size());
  std::string_view rank = reference.substr(0, reference.size() - brackets);
  const std::span<const std::string_view> lines = ClassLines::named(takeUntil(rank, "#"));
  if (lines.empty()) return reference;
  const std::string_view line = lines[rankOf(rank)];
  return line.substr(0, tableLineName(line).size() + brackets);
}

std::optional<LibraryClass> findLibraryClass(std::string_view name, const Release& release) {
  TableEntry entry(name);
  if (entry.name.empty()) return std::nullopt;
  LibraryClass result{.name = entry.name, .isGenericToFlink = true, .releases = entry.releases};
  const unsigned bit = nearestReleaseBit(entry.releases, release.bit);
  while (entry.next()) {
    if ((entry.factReleases & bit) == 0) continue;
    const std::string_view text = entry.fact.substr(1);
    switch (entry.fact[0]) {
      case '=':
        readClassFlags(text, result);
        break;
      case '^':
        result.typeParameters = text;
        break;
      case '<':
        result.superclass = resolveTableType(text);
        result.genericSupertypes.push_back(text);
        break;
      case '+':
        result.interfaces.push_back(resolveTableType(text));
        result.genericSupertypes.push_back(text);
        break;
      case '*':
        result.fields.push_back({.name = text,
                                 .type = entry.name,
                                 .isStatic = true,
                                 .isFinal = true,
                                 .modifiers = 0x19});
        break;
      case '.':
        result.fields.push_back(readTableField(text));
        break;
      default:
        break;
    }
  }
  if (result.superclass.empty() && result.kind != ClassKind::Interface &&
      name != "java.lang.Object")
    result.superclass = "java.lang.Object";
  return result;
}

std::vector<std::string_view> libraryClassesNamed(std::string_view simpleName) {
  std::vector<std::string_view> names;
  for (const std::string_view line : ClassLines::named(simpleName))
    names.push_back(tableLineName(line));
  return names;
}

std::vector<Method> libraryMethods(std::string_view className, std::string_view name) {
  const std::string start = concat({name == "<init>" ? "" : name, "("});
  std::vector<Method> methods;
  for (TableEntry entry(className); entry.next();) {
    if (entry.fact.starts_with(start)) methods.push_back(readTableMethod(entry));
  }
  return methods;
}

std::vector<Method> abstractLibraryMethods(std::string_view className) {
  std::vector<Method> methods;
  for (TableEntry entry(className); entry.next();) {
    std::string_view flags = entry.fact;
    if (contains(takeUntil(flags, "/"), "(") && contains(takeUntil(flags, "^"), "a"))
      methods.push_back(readTableMethod(entry));
  }
  return methods;
}

std::optional<HeldObject> heldObject(std::string_view className) {
  for (TableEntry entry(className); entry.next();) {
    if (entry.fact[0] != '!') continue;
    std::string_view text = entry.fact.substr(1);
    const std::string_view field = takeUntil(text, ":");
    const std::string_view className = resolveTableType(takeUntil(text, ":"));
    return HeldObject{field, className, text.empty() ? text : resolveTableType(text)};
  }
  return std::nullopt;
}

// data/factories.txt has sorted lines "Class.method Result", or "Class.method/N Result" where the
// number of arguments matters, or "Class.method:TEXT Result" where the first argument does.
std::string_view factoryResult(std::string_view className, std::string_view method,
                               size_t argumentCount) {
  static const std::vector<std::string_view> lines =
      split(trim(embeddedText("classes/table/factories.txt")), '\n');
  const std::string general = concat({className, ".", method});
  for (const std::string& key : {concat({general, "/", std::to_string(argumentCount)}), general}) {
    const auto line = std::ranges::lower_bound(lines, std::string_view(key), {}, tableLineName);
    if (line != lines.end() && tableLineName(*line) == key) return afterLast(*line, " ");
  }
  return {};
}

}  // namespace joblens::jvm
