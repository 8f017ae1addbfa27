#include "project/builds/gradle_values.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

using Tokens = std::span<const ScriptToken>;

// A variable may be built from others, so its length could double with each line.
constexpr size_t kLongestValue = 512;

// Without the holders through which a script reaches it, and the calls that unwrap a provider.
std::string_view plainName(std::string_view name) {
  for (const std::string_view holder : {"rootProject.", "project.", "ext.", "extra."}) {
    if (name.starts_with(holder)) name.remove_prefix(holder.size());
  }
  for (const std::string_view end : {"()", ".get", "()", ".asProvider", ".toString"}) {
    if (name.ends_with(end)) name.remove_suffix(end.size());
  }
  return name;
}

std::string accessorOf(std::string alias) {
  std::ranges::replace(alias, '-', '.');
  std::ranges::replace(alias, '_', '.');
  return alias;
}

bool isNamedAfterFlink(std::string_view variable) {
  std::string letters = toLower(variable);
  std::erase_if(letters, [](char c) { return !isLower(c); });
  return isOneOf(letters, {"flink", "versionflink", "flinkversion"}) ||
         letters.ends_with("versionsflink");
}

// The version is what is asked for, so the place is that of the last part.
void appendPart(StatedVersion& whole, const StatedVersion& part) {
  if (whole.text.size() + part.text.size() > kLongestValue) return void(whole.text = "$");
  if (whole.text.empty() || (whole.text.ends_with(':') && !part.text.empty()))
    whole.location = part.location;
  whole.text += part.text;
}

StatedVersion catalogVersion(const DocumentNode& catalog, const DocumentNode& version) {
  const DocumentNode* found =
      version.find("ref") != nullptr ? &catalog["versions"][version["ref"].text] : &version;
  for (const std::string_view bound : {"strictly", "require", "prefer"}) {
    if (minorReleaseOf((*found)[bound].text).empty()) continue;
    return {(*found)[bound].text + (bound == "strictly" ? "!!" : ""), (*found)[bound].location};
  }
  return {found->text, found->location};
}

StatedVersion catalogLibrary(const DocumentNode& catalog, const DocumentNode& library) {
  if (library.kind == DocumentNode::Kind::Scalar) return {library.text, library.location};
  StatedVersion whole{library.find("module") != nullptr
                          ? library["module"].text + ":"
                          : concat({library["group"].text, ":", library["name"].text, ":"}),
                      library.location};
  appendPart(whole, catalogVersion(catalog, library["version"]));
  return whole;
}

}  // namespace

void GradleValues::addProperties(const SourceFile& file, FileId id) {
  for (const std::string_view line : linesOf(file.text())) {
    const size_t separator = line.find_first_of("=: \t", line.find_first_not_of(" \t"));
    if (separator == kNowhere || startsWithAny(trim(line), {"#", "!"})) continue;
    std::string_view value = trim(line.substr(separator));
    if (startsWithAny(value, {"=", ":"})) value = trim(value.substr(1));
    const auto begin = static_cast<uint32_t>(line.data() - file.text().data());
    variables_[std::string(trim(line.substr(0, separator)))] = {
        std::string(value), {id, begin, begin + static_cast<uint32_t>(line.size())}};
  }
}

void GradleValues::addCatalog(std::string name, const DocumentNode& catalog) {
  name += '.';
  for (const DocumentNode& version : catalog["versions"].items)
    variables_[name + "versions." + accessorOf(version.key)] = catalogVersion(catalog, version);
  for (const DocumentNode& library : catalog["libraries"].items)
    libraries_[name + accessorOf(library.key)] = {catalogLibrary(catalog, library)};
  for (const DocumentNode& bundle : catalog["bundles"].items) {
    std::vector<StatedVersion> members;
    for (const DocumentNode& alias : bundle.items) {
      const std::vector<StatedVersion> library = librariesAt(name + accessorOf(alias.text));
      if (!library.empty()) members.push_back(library[0]);
    }
    libraries_[name + "bundles." + accessorOf(bundle.key)] = std::move(members);
  }
}

void GradleValues::assign(std::string_view name, Tokens value, bool isConditional) {
  StatedVersion result = evaluate(value);
  // `condition ? a : b`, and whatever else was not understood.
  const bool hasMore = !value.empty() && !isOneOf(value[0].text, {")", "]", ",", "as"});
  if (hasMore || (isConditional && lookUp(name).text != result.text)) result.text = "$";
  variables_[std::string(plainName(name))] = std::move(result);
}

void GradleValues::addAssignments(const ScriptStatement& statement) {
  const Tokens tokens = statement.tokens;
  const bool isConditional = statement.isWithin({"if", "else", "when", "switch"});
  const auto matches = [&](size_t at, std::string_view text) {
    return at < tokens.size() && (tokens[at].is(text) || afterLast(tokens[at].text, ".") == text);
  };
  std::string map;
  for (size_t at = 0; at + 2 < tokens.size(); ++at) {
    const std::string_view name = tokens[at].text;
    if (tokens[at].kind == ScriptToken::Kind::Mark) continue;
    if (matches(at + 1, "=") && matches(at + 2, "[")) {
      map = concat({plainName(name), "."});
    } else if (!map.empty()) {
      if (matches(at + 1, ":")) assign(concat({map, name}), tokens.subspan(at + 2), isConditional);
    } else if (matches(at + 1, ":") && matches(at + 2, "String") && matches(at + 3, "=")) {
      return assign(name, tokens.subspan(at + 4), isConditional);
    } else if (matches(at + 1, "=") && !matches(at + 2, "=")) {
      return assign(name, tokens.subspan(at + 2), isConditional);
    } else if ((matches(at + 1, "]") && matches(at + 2, "=")) ||
               (at == 2 && matches(0, "set") && matches(at + 1, ","))) {
      return assign(name, tokens.subspan(at + (matches(at + 1, "]") ? 3 : 2)), isConditional);
    } else if (matches(at + 1, "by") && matches(at + 2, "extra") && matches(at + 3, "(")) {
      return assign(name, tokens.subspan(at + 4), isConditional);
    }
  }
}

StatedVersion GradleValues::lookUp(std::string_view name) const {
  const auto found = variables_.find(plainName(name));
  return found != variables_.end() ? found->second : StatedVersion{"$"};
}

StatedVersion GradleValues::interpolate(const ScriptToken& string) const {
  StatedVersion whole;
  for (std::string_view rest = string.text; !rest.empty();) {
    const size_t dollar = std::min(rest.find('$'), rest.size());
    appendPart(whole, {std::string(rest.substr(0, dollar)), string.location});
    if (dollar == rest.size()) break;
    rest.remove_prefix(dollar + 1);
    size_t end = rest.starts_with('{') ? std::min(rest.find('}'), rest.size()) : 0;
    std::string_view name = end > 0 ? trim(rest.substr(1, end - 1)) : "";
    if (end == 0) {
      while (end < rest.size() && (isNameCharacter(rest[end]) || rest[end] == '.')) ++end;
      name = rest.substr(0, end--);
    }
    // As in ${property("flinkVersion")}.
    const size_t quote = name.find_first_of("\"'");
    if (quote != kNowhere) name = name.substr(quote + 1, name.rfind(name[quote]) - quote - 1);
    appendPart(whole, lookUp(name));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  if (!whole.location) whole.location = string.location;
  return whole;
}

StatedVersion GradleValues::evaluateTerm(Tokens& tokens) const {
  const ScriptToken& first = tokens.front();
  tokens = tokens.subspan(1);
  if (first.kind == ScriptToken::Kind::String) return interpolate(first);
  const bool takesName =
      tokens.size() >= 3 && tokens[1].kind == ScriptToken::Kind::String &&
      isOneOf(afterLast(first.text, "."), {"findProperty", "property", "getProperty",
                                           "gradleProperty", "extra", "ext", "properties"});
  StatedVersion value = lookUp(takesName ? tokens[1].text : first.text);
  if (takesName) tokens = tokens.subspan(3);
  while (!tokens.empty() && isOneOf(tokens[0].text, {".", "get", "toString", "as", "String"}))
    tokens = tokens.subspan(tokens.size() >= 3 && tokens[1].is("(") ? 3 : 1);
  if (tokens.size() >= 2 && tokens[0].is("(") && tokens[1].is(")")) tokens = tokens.subspan(2);
  // A property that no file sets is not set, as in a plain `gradle build`.
  if (takesName && tokens.size() >= 3 && tokens[0].is("?") && tokens[1].is(":")) {
    if (value.text == "$" && tokens[2].kind == ScriptToken::Kind::String)
      value = interpolate(tokens[2]);
    tokens = tokens.subspan(3);
  }
  if (!value.location) value.location = first.location;
  return value;
}

StatedVersion GradleValues::evaluate(Tokens& tokens) const {
  StatedVersion whole;
  while (!tokens.empty()) {
    appendPart(whole, evaluateTerm(tokens));
    if (tokens.empty() || !tokens[0].is("+")) break;
    tokens = tokens.subspan(1);
  }
  return whole;
}

std::vector<StatedVersion> GradleValues::librariesAt(std::string_view accessor) const {
  const auto found = libraries_.find(plainName(accessor));
  return found != libraries_.end() ? found->second : std::vector<StatedVersion>();
}

StatedVersion GradleValues::flinkVariable() const {
  for (const auto& [name, value] : variables_) {
    if (isNamedAfterFlink(name) && !minorReleaseOf(value.text).empty()) return value;
  }
  return {};
}

}  // namespace joblens::formats
