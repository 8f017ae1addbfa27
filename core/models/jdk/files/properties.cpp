#include "models/jdk/files/properties.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/json/json.h"
#include "models/areas.h"

namespace joblens::library {
namespace {

// A logical line: one that ends in a backslash goes on with the next.
std::string takePropertyLine(std::string_view& text) {
  std::string line;
  for (bool continues = true; continues && !text.empty();) {
    std::string_view part = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    if (part.ends_with('\r')) part.remove_suffix(1);
    part.remove_prefix(std::min(part.size(), part.find_first_not_of(" \t\f")));
    if (line.empty() && (part.starts_with('#') || part.starts_with('!'))) return {};
    continues = (part.size() - (part.find_last_not_of('\\') + 1)) % 2 == 1;
    line += part.substr(0, part.size() - (continues ? 1 : 0));
  }
  return line;
}

// Takes the text up to the first of `stops` that is not escaped.
std::string takeUnescaped(std::string_view& line, std::string_view stops) {
  std::string text;
  size_t i = 0;
  for (; i < line.size() && stops.find(line[i]) == std::string_view::npos; ++i) {
    if (line[i] != '\\' || i + 1 == line.size()) {
      text += line[i];
    } else if (line[++i] == 'u' && i + 4 < line.size()) {
      appendUtf8(text,
                 std::strtoul(std::string(line.substr(i + 1, 4)).c_str(), nullptr, 16) & 0xffff);
      i += 4;
    } else {
      const size_t control = std::string_view("tnrf").find(line[i]);
      text += control == std::string_view::npos ? line[i] : "\t\n\r\f"[control];
    }
  }
  line.remove_prefix(i);
  return text;
}

void parseProperties(Invocation& in, Container& target, std::string_view text, Basis basis) {
  in.spend(text.size() / 16);
  while (!text.empty()) {
    const std::string whole = takePropertyLine(text);
    if (whole.empty()) continue;
    std::string_view line = whole;
    const auto skipSpaces = [&] {
      line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t\f")));
    };
    const Value key = in.string(takeUnescaped(line, "=: \t\f"));
    skipSpaces();
    if (line.starts_with('=') || line.starts_with(':')) line.remove_prefix(1);
    skipSpaces();
    const std::string value = takeUnescaped(line, "");
    // The build may fill in a placeholder, so it is asked for as a missing file's key is.
    if (value.starts_with("${") || (value.starts_with('@') && value.ends_with('@'))) {
      const std::optional<Value> given = askOutside(in, {Outside::Property}, in.text(key));
      target.put(key, given.value_or(in.heap.string(value, std::exchange(in.basis, {}))));
    } else {
      target.put(key, in.heap.string(value, basis));
    }
  }
  target.mightChange(basis);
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
       loadProperties(in, entries, findText(in, path + ".properties", FileKind::Resource));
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
    parseProperties(in, target, *file.text, file.basis);
  } else {
    target.addSource({.kind = Outside::Property, .file = file.path});
  }
}

const Area kPropertiesArea{kPropertiesTables};

}  // namespace joblens::library
