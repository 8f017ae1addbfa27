#include "models/jdk/files.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "base/json/json.h"
#include "models/areas.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

// Files and resources, which are looked for among the input's files.
namespace joblens::library {
namespace {

// What a path, a URL, a stream or a reader stands for.
struct OpenedFile final : jvm::NativeState<OpenedFile> {
  std::string path;
  // A StringReader has this instead.
  Value text;
};

// Empty where it is not known.
std::string pathOf(Invocation& in, Value file) {
  if (file.isString()) return in.heap.text(file);
  const OpenedFile* opened = in.heap.native<OpenedFile>(file);
  return opened != nullptr ? opened->path : "";
}

// Of several modules' files, the one nearest to the code that asks. Tests' files come last.
FileId findProjectFile(Invocation& in, std::string_view path) {
  while (path.starts_with("./") || path.starts_with('/')) path.remove_prefix(1);
  const Sources& sources = in.runtime.sources;
  const std::string_view asker =
      in.location ? std::string_view(sources[in.location.file].name()) : "";
  FileId best;
  ptrdiff_t bestScore = -1;
  in.spend(sources.size());
  for (size_t i = 0; i < sources.size() && !path.empty(); ++i) {
    const std::string name = "/" + sources[FileId(i)].name();
    if (!name.ends_with(concat({"/", path})) && !concat({"/", path}).ends_with(name)) continue;
    const ptrdiff_t shared =
        std::ranges::mismatch(asker, std::string_view(name).substr(1)).in1 - asker.begin();
    const ptrdiff_t score = contains(name, "/src/test/") ? 0 : shared + 1;
    if (score <= bestScore) continue;
    best = FileId(i);
    bestScore = score;
  }
  return best || !in.runtime.findResource ? best : in.runtime.findResource(path);
}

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

// Gives `made` the path that the call's arguments spell.
Value pointAtFile(Invocation& in, Value made, const Values& parts) {
  in.object(made);
  OpenedFile& opened = in.attach<OpenedFile>(made);
  for (const Value part : parts) {
    if (const OpenedFile* inner = in.heap.native<OpenedFile>(part)) opened.text = inner->text;
    if (pathOf(in, part).empty()) {
      opened.path.clear();
      break;
    }
    opened.path.append(opened.path.empty() ? "" : "/").append(pathOf(in, part));
    const Basis inner = part.isObject() ? in.heap[part.object()].basis : Basis();
    in.doubt(made, in.runtime.assumptions.merge(part.basis, inner));
  }
  return made;
}

Value constructFile(Invocation& in) {
  in.object(in.self);
  if (in.is(in.self, "java.io.StringReader")) {
    in.attach<OpenedFile>(in.self).text = in[0];
    return {};
  }
  addHeldObjects(in, in.self, in.ownerName());
  if (in.ownerName() == "java.io.BufferedReader") in.store(in.self, "in", in[0]);
  return pointAtFile(in, in.self, in.is(in.self, "java.io.File") ? in.rest(0) : Values{in[0]});
}

Value openFile(Invocation& in, std::string_view className) {
  return pointAtFile(in, in.make(className), {in.count() == 0 ? in.self : in[0]});
}

Value filePath(Invocation& in) {
  in.object(in.self);
  if (pathOf(in, in.self).empty()) throw Declined{};
  return in.string(pathOf(in, in.self));
}

constexpr Row kFileMethods[] = {
    {"<init>", constructFile},
    {"getResourceAsStream getSystemResourceAsStream openStream newInputStream",
     [](Invocation& in) { return openFile(in, "java.io.BufferedInputStream"); }},
    {"newBufferedReader", [](Invocation& in) { return openFile(in, "java.io.BufferedReader"); }},
    {"getResource getSystemResource", [](Invocation& in) { return openFile(in, "java.net.URL"); }},
    {"toURI", [](Invocation& in) { return openFile(in, "java.net.URI"); }},
    {"toFile", [](Invocation& in) { return openFile(in, "java.io.File"); }},
    {"toPath", [](Invocation& in) { return openFile(in, "sun.nio.fs.UnixPath"); }},
    {"getPath getFile", filePath},
    {"close", returnNothing},
};

// The cleaner goes on into the writer that is wrapped.
constexpr Row kWriterMethods[] = {
    {"<init>",
     [](Invocation& in) {
       in.object(in.self);
       addHeldObjects(in, in.self, in.ownerName());
       if (in.is(in[0], "java.io.Writer")) in.store(in.self, "out", in[0]);
       return Value();
     }},
};

constexpr Row kPathMethods[] = {
    {"toString", filePath},
    {"get of",
     [](Invocation& in) { return pointAtFile(in, in.make("sun.nio.fs.UnixPath"), in.rest(0)); }},
};

constexpr Row kPropertiesMethods[] = {
    {"load",
     [](Invocation& in) {
       Container properties(in, in.self);
       loadProperties(in, properties, in[0]);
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
       if (const FileId file = findProjectFile(in, pathOf(in, in[0]))) {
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
       loadProperties(in, entries, in.string(path + ".properties"));
       return bundle;
     }},
    {"getString",
     [](Invocation& in) {
       const std::optional<Value> value = Container(in, in.self).get(in[0]);
       if (!value) in.fail("java.util.MissingResourceException");
       return *value;
     }},
};

constexpr Table kFileTables[] = {
    {"java.io.File java.io.InputStream java.io.Reader java.net.URL java.net.URI java.nio.file.Path "
     "java.nio.file.Files java.lang.Class java.lang.ClassLoader",
     kFileMethods},
    {"java.nio.file.Paths java.nio.file.Path java.io.File", kPathMethods},
    {"java.io.BufferedWriter java.io.PrintWriter", kWriterMethods},
    {"java.util.Properties", kPropertiesMethods},
    {"java.util.ResourceBundle", kBundleMethods},
    {".KinesisAnalyticsRuntime", kManagedServiceMethods},
};

}  // namespace

void loadProperties(Invocation& in, Container& target, Value file) {
  if (const OpenedFile* text = in.heap.native<OpenedFile>(file);
      text != nullptr && text->text.isString()) {
    parseProperties(in, target, in.heap.text(text->text), text->text.basis);
  } else if (const FileId found = findProjectFile(in, pathOf(in, file))) {
    const Basis path = file.isObject() ? in.heap[file.object()].basis : Basis();
    parseProperties(in, target, in.runtime.sources[found].text(),
                    in.runtime.assumptions.merge(file.basis, path));
  } else {
    target.addSource({Outside::Property});
  }
}

const Area kFileArea{kFileTables};

}  // namespace joblens::library
