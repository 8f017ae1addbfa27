// SnakeYAML's Yaml.

#include "models/areas.h"
#include "models/helpers/documents/data_binder.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/files/opened_files.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

// On a Yaml and on its constructor: the class to load, or true for maps and lists. Without it, the
// object was set up in a way that is not modelled.
constexpr std::string_view kRootNote = "root class";

bool isOfSnakeYaml(Invocation& in, Value value, std::initializer_list<std::string_view> names) {
  return value.isObject() && in.classes[in.heap.classOf(value)].origin != jvm::Origin::User &&
         isOneOf(in.classes.simpleName(in.heap.classOf(value)), names);
}

Value constructLoader(Invocation& in) {
  callUnmodelled(in);
  if (in.heap.classOf(in.self) != in.call.owner) return {};
  Value root = Value::ofBoolean(true);
  for (const Value argument : in.call.arguments) {
    if (isOfSnakeYaml(in, argument, {"Constructor", "SafeConstructor"})) {
      root = readNote(in.runtime, argument, kRootNote);
    } else if (in.is(argument, "java.lang.Class")) {
      root = argument;
    } else if (!isOfSnakeYaml(in, argument, {"LoaderOptions", "DumperOptions", "Representer"})) {
      return {};
    }
  }
  writeNote(in.runtime, in.self, kRootNote, root);
  return {};
}

Value changeLoader(Invocation& in) {
  if (in.self.isObject()) writeNote(in.runtime, in.self, kRootNote, {});
  return {};
}

Values loadDocuments(Invocation& in) {
  Value root = in.known(readNote(in.runtime, in.self, kRootNote));
  if (root.isNull()) throw Declined{};
  if (in.count() == 2) root = in[1];
  const jvm::Type type =
      root.isBoolean() ? jvm::Type() : jvm::typeOf(in.classes, classNamedBy(in, root));
  Values documents;
  for (const Datum& datum : readYamlData(in, textToParse(in, in[0]), YamlReader::SnakeYaml))
    documents.push_back(DataBinder(in).bind(datum, type));
  return documents;
}

Value loadDocument(Invocation& in) {
  const Values documents = loadDocuments(in);
  if (documents.size() > 1) throw Declined{};
  return documents.empty() ? Value() : documents[0];
}

constexpr Row kYamlMethods[] = {
    {"<init>", constructLoader},
    {"addImplicitResolver addTypeDescription setBeanAccess setPropertyUtils", changeLoader},
    {"load loadAs", loadDocument},
    {"loadAll", [](Invocation& in) { return makeList(in, loadDocuments(in)); }},
};

constexpr Table kYamlTables[] = {
    {".snakeyaml.Yaml .snakeyaml.constructor.Constructor .snakeyaml.constructor.SafeConstructor",
     kYamlMethods},
};

}  // namespace

const Area kSnakeYamlArea{kYamlTables};

}  // namespace joblens::library
