#include "models/jdk/files/properties.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/json/json.h"
#include "models/areas.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

// A logical line: one that ends in a backslash goes on with the next.
std::string takePropertyLine(std::string_view& text) {
  std::string line;
  for (bool continues = true; continues && !text.empty();) {
    std::string_view part = text.substr(0, text.find_first_of("\r\n"));
    const size_t lineEnd = text.substr(part.size()).starts_with("\r\n") ? 2 : 1;
    text.remove_prefix(std::min(text.size(), part.size() + lineEnd));
    part.remove_prefix(std::min(part.size(), part.find_first_not_of(" \t\f")));
    if (line.empty() && (part.starts_with('#') || part.starts_with('!'))) return {};
    continues = (part.size() - (part.find_last_not_of('\\') + 1)) % 2 == 1;
    line += part.substr(0, part.size() - (continues ? 1 : 0));
  }
  return line;
}

char16_t takeUnicodeEscape(Invocation& in, std::string_view digits) {
  uint16_t unit = 0;
  const char* end = digits.data() + std::min<size_t>(digits.size(), 4);
  if (digits.size() < 4 || std::from_chars(digits.data(), end, unit, 16).ptr != end)
    in.fail("java.lang.IllegalArgumentException", "Malformed \\uxxxx encoding.");
  return unit;
}

// Takes the text up to the first of `stops` that is not escaped.
std::string takeUnescaped(Invocation& in, std::string_view& line, std::string_view stops) {
  std::string text;
  size_t i = 0;
  for (; i < line.size() && stops.find(line[i]) == std::string_view::npos; ++i) {
    if (line[i] != '\\' || i + 1 == line.size()) {
      text += line[i];
    } else if (line[++i] == 'u') {
      std::u16string units(1, takeUnicodeEscape(in, line.substr(i + 1)));
      // Two escapes in a row may be one character.
      for (i += 4; line.substr(i + 1).starts_with("\\u"); i += 6)
        units += takeUnicodeEscape(in, line.substr(i + 3));
      text += toUtf8(units);
    } else {
      const size_t control = std::string_view("tnrf").find(line[i]);
      text += control == std::string_view::npos ? line[i] : "\t\n\r\f"[control];
    }
  }
  line.remove_prefix(i);
  return text;
}

bool isValidUtf8(std::string_view bytes) { return toUtf8(toUtf16(bytes)) == bytes; }

// What the build may fill in. Of a build that is not known, only a whole value is suspect.
bool isPlaceholder(std::string_view value, Filtering filtering) {
  if (filtering == Filtering::No) return false;
  return (filtering == Filtering::Yes ? contains(value, "${") : value.starts_with("${")) ||
         (value.size() > 2 && value.starts_with('@') && value.ends_with('@'));
}

void parseProperties(Invocation& in, Container& target, const FileText& file) {
  const std::string bytes = bytesOfFile(in, file.file, *file.text);
  in.spend(bytes.size() / 16);
  const Charset charset = !file.file       ? Charset::Utf8
                          : file.isDecoded ? file.charset
                                           : Charset::Latin1;
  const bool isUtf8 = charset == Charset::Utf8 && isValidUtf8(bytes);
  std::string decoded = isUtf8 ? bytes : "";
  for (const char byte : isUtf8 ? std::string_view() : bytes)
    appendUtf8(decoded, static_cast<uint8_t>(byte));
  const Filtering filtering = filteringOf(in, file.file);
  for (std::string_view text = decoded; !text.empty();) {
    const std::string whole = takePropertyLine(text);
    if (whole.empty()) continue;
    std::string_view line = whole;
    const auto skipSpaces = [&] {
      line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\f")));
    };
    const Value key = in.string(takeUnescaped(in, line, "=: \t\f"));
    skipSpaces();
    if (line.starts_with('=') || line.starts_with(':')) line.remove_prefix(1);
    skipSpaces();
    const bool isUndecoded = !isUtf8 && charset != Charset::Latin1 &&
                             std::ranges::any_of(line, [](char c) { return (c & 0x80) != 0; });
    const std::string value = takeUnescaped(in, line, "");
    // What is not known is asked for, as a missing file's key is.
    if (isUndecoded || isPlaceholder(value, filtering)) {
      const std::optional<Value> given = askOutside(in, {Outside::Property}, in.text(key));
      target.put(key, given.value_or(in.heap.string(value, std::exchange(in.basis, {}))));
    } else {
      target.put(key, in.heap.string(value, file.basis));
    }
  }
  target.mightChange(file.basis);
}

constexpr Row kPropertiesMethods[] = {
    {"load",
     [](Invocation& in) {
       Container properties(in, in.self);
       loadProperties(in, properties, findText(in, in[0]));
       return Value();
     }},
};

// The file lists {"PropertyGroupId": ..., "PropertyMap": {...}}.
void readPropertyGroups(Invocation& in, Container& groups, FileId file) {
  for (const Json& group : parseJson(in.runtime.sources[file].text(), file).items) {
    const Json* id = group.find("PropertyGroupId");
    const Json* entries = group.find("PropertyMap");
    if (id == nullptr || entries == nullptr) continue;
    Values items;
    for (const Json& entry : entries->items) {
      const bool isText = entry.kind == Json::Kind::String;
      items.insert(items.end(),
                   {in.string(entry.key),
                    in.string(isText ? entry.text : in.runtime.sources.text(entry.location))});
    }
    groups.put(in.string(id->text),
               Container::create(in, "java.util.Properties", Layout::Map, items));
  }
}

// Amazon's Managed Service for Apache Flink hands a job its properties in named groups.
constexpr Row kManagedServiceMethods[] = {
    {"getApplicationProperties",
     [](Invocation& in) {
       const Value map = Container::create(in, "java.util.HashMap", Layout::Map, {});
       Container groups(in, map);
       if (const FileId file = findText(in, in[0]).file) {
         in.read(in[0].basis);
         readPropertyGroups(in, groups, file);
       } else {
         groups.addSource({Outside::PropertyGroup});
       }
       return map;
     }},
};

constexpr Row kBundleMethods[] = {
    {"getBundle",
     [](Invocation& in) {
       const Value bundle = in.make("java.util.PropertyResourceBundle");
       Container entries = Container::initialize(in, bundle, Layout::Map);
       std::string path = in.text(in[0]);
       std::ranges::replace(path, '.', '/');
       FileText file = findText(in, path + ".properties", FileKind::Resource);
       // Since Java 9 a bundle is UTF-8, unless it cannot be.
       file.isDecoded = in.runtime.settings.java > 8 &&
                        isValidUtf8(bytesOfFile(in, file.file, file.text.value_or("")));
       loadProperties(in, entries, file);
       return bundle;
     }},
    {"getString",
     [](Invocation& in) {
       const std::optional<Value> value = Container(in, in.self).get(in[0]);
       if (!value) in.fail("java.util.MissingResourceException");
       return *value;
     }},
};

constexpr Table kPropertiesTables[] = {
    {"java.util.Properties", kPropertiesMethods},
    {"java.util.ResourceBundle", kBundleMethods},
    {".KinesisAnalyticsRuntime", kManagedServiceMethods},
};

}  // namespace

void loadProperties(Invocation& in, Container& target, const FileText& file) {
  if (file.text) {
    parseProperties(in, target, file);
  } else {
    target.addSource({.kind = Outside::Property, .file = file.path});
  }
}

const Area kPropertiesArea{kPropertiesTables};

}  // namespace joblens::library
