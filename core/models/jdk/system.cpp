#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/files/supplied_files.h"
#include "models/jdk/value_methods.h"

// What a job learns from outside: its arguments, system properties and environment variables.
namespace joblens::library {
namespace {

Assumption outsideAssumption(const OutsideSource& source, const std::string& name) {
  switch (source.kind) {
    case Outside::Argument:
      return {.id = "arg:" + name, .message = Message("library.assume-argument", {{"name", name}})};
    case Outside::Environment:
      return {.id = "env:" + name, .message = Message("library.assume-variable", {{"name", name}})};
    default:
      return {.id = "property:" + name,
              .message = source.file.empty() ? Message("library.assume-property", {{"name", name}})
                                             : Message("library.assume-property-of-file",
                                                       {{"name", name}, {"path", source.file}})};
  }
}

Value makeOutsideMap(Invocation& in, std::string_view className, OutsideSource source) {
  const Value map = Container::create(in, className, Layout::Map, {});
  Container(in, map).addSource(std::move(source));
  return map;
}

Value systemMap(Invocation& in, Outside kind) {
  const bool isEnvironment = kind == Outside::Environment;
  return in.singleton(isEnvironment ? "System.getenv()" : "System.getProperties()", [&] {
    const Value map = makeOutsideMap(
        in, isEnvironment ? "java.util.Collections$UnmodifiableMap" : "java.util.Properties",
        {kind});
    // The variables' own map does not serialize.
    if (isEnvironment)
      in.store(map, "m", in.make("java.lang.ProcessEnvironment$StringEnvironment"));
    return map;
  });
}

Value systemProperty(Invocation& in) {
  const std::string& name = in.text(in[0]);
  if (name == "line.separator") return in.string("\n");
  if (name == "file.separator") return in.string("/");
  const Value value = in.send(systemMap(in, Outside::Property), "getProperty", {in[0], in[1]});
  // Every JVM has these, so they are unknown and not absent.
  const bool isStandard =
      name.starts_with("user.") || name.starts_with("os.") || name.starts_with("java.");
  return isStandard && value.basis
             ? in.heap.unknown({name, in.location, in.classes.require("java.lang.String")},
                               value.basis)
             : value;
}

// Integer.getInteger, Long.getLong and Boolean.getBoolean.
template <Kind kKind>
Value typedSystemProperty(Invocation& in) {
  const Value text = in.known(in.send(systemMap(in, Outside::Property), "getProperty", {in[0]}));
  if (kKind == Kind::Boolean)
    return parsePrimitive(in, text.isNull() ? "" : in.text(text), Kind::Boolean);
  return text.isNull() ? in[1] : parsePrimitive(in, in.text(text), kKind);
}

constexpr Row kSystemMethods[] = {
    {"exit",
     [](Invocation& in) -> Value {
       throw jvm::ProgramExit{in.location, in.runtime.control};
     }},
    {"getProperty", systemProperty},
    {"getProperties", [](Invocation& in) { return systemMap(in, Outside::Property); }},
    {"setProperty",
     [](Invocation& in) {
       return Container(in, systemMap(in, Outside::Property)).put(in[0], in[1]);
     }},
    {"clearProperty",
     [](Invocation& in) { return Container(in, systemMap(in, Outside::Property)).put(in[0], {}); }},
    {"getenv",
     [](Invocation& in) {
       const Value variables = systemMap(in, Outside::Environment);
       return in.count() == 0 ? variables : in.send(variables, "get", {in[0]});
     }},
    {"lineSeparator", [](Invocation& in) { return in.string("\n"); }},
};

constexpr Row kTypedPropertyMethods[] = {
    {"getInteger", typedSystemProperty<Kind::Int>},
    {"getLong", typedSystemProperty<Kind::Long>},
    {"getBoolean", typedSystemProperty<Kind::Boolean>},
};

constexpr Row kOutputMethods[] = {
    {"print println printf format flush trace debug info warn warning error fatal severe fine log",
     returnNothing},
};

constexpr Row kThreadMethods[] = {{"sleep", returnNothing}};

constexpr Table kSystemTables[] = {
    {"java.lang.System", kSystemMethods},
    {"java.lang.Integer java.lang.Long java.lang.Boolean", kTypedPropertyMethods},
    {"java.io.PrintStream .Logger .log4j.Category .logging.Log", kOutputMethods},
    {"java.lang.Thread java.util.concurrent.TimeUnit", kThreadMethods},
};

// A job asks for the groups that it is deployed with, so a group is taken to be there.
std::optional<Value> askForGroup(Invocation& in, std::string_view name) {
  const std::string id = concat({"property:", name});
  const Basis basis =
      in.runtime.assumptions.add({.id = id,
                                  .message = Message("library.assume-group", {{"name", name}}),
                                  .location = in.location,
                                  .assumed = "present",
                                  .choices = {"present", "absent"}});
  const std::string* answer = in.runtime.assumptions.answer(id);
  if (answer != nullptr && *answer == "absent") return std::nullopt;
  return in.runtime.restingOn(
      makeOutsideMap(in, "java.util.Properties", {Outside::Property, concat({name, "."})}), basis);
}

Basis assumeNoArguments(Invocation& in) {
  return in.runtime.assumptions.add({.id = "args",
                                     .kind = AssumptionKind::Input,
                                     .message = Message("library.assume-no-arguments"),
                                     .assumed = "none"});
}

}  // namespace

std::optional<Value> askOutside(Invocation& in, const OutsideSource& source, std::string_view key) {
  if (source.kind == Outside::PropertyGroup) return askForGroup(in, key);
  // These tune a language's own library, and change none of its results.
  if (source.kind == Outside::Property && (key.starts_with("scala.") || key.starts_with("kotlin.")))
    return std::nullopt;
  Assumption assumption = outsideAssumption(source, concat({source.prefix, key}));
  assumption.location = in.location;
  assumption.assumed = kAbsent;
  assumption.mayBeAbsent = true;
  const std::string* answer = in.runtime.assumptions.answer(assumption.id);
  in.read(in.runtime.assumptions.add(std::move(assumption)));
  // The whole file is another way to answer.
  if (answer == nullptr && !source.file.empty()) in.read(assumeMissing(in, source.file));
  // Answering with what was assumed confirms it.
  return answer == nullptr || *answer == kAbsent ? std::nullopt : std::optional(in.string(*answer));
}

Basis assumeNoMoreKeys(Invocation& in, const OutsideSource& source) {
  if (source.kind == Outside::Argument) return assumeNoArguments(in);
  return in.runtime.assumptions.add(
      {.id = source.kind == Outside::Environment ? "variables" : "properties",
       .kind = AssumptionKind::Input,
       .message = Message("library.assume-no-more-keys"),
       .location = in.location,
       .assumed = "none",
       .choices = {"none"}});
}

Value jobArguments(Invocation& in) {
  Values words;
  Basis basis;
  if (const auto& given = in.runtime.settings.arguments) {
    for (const std::string& word : *given) words.push_back(in.string(word));
  } else {
    basis = assumeNoArguments(in);
    const std::string* answer = in.runtime.assumptions.answer("args");
    for (const std::string_view word :
         split(answer == nullptr || *answer == "none" ? std::string_view() : *answer, ' ')) {
      if (!word.empty()) words.push_back(in.string(word));
    }
  }
  const Value array = in.heap.createArray("java.lang.String", std::move(words), {});
  in.heap.change(array.object()).basis = basis;
  return array;
}

const Area kSystemArea{kSystemTables};

}  // namespace joblens::library
