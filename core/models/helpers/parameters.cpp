#include <bit>

#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/files/properties.h"
#include "models/jdk/value_methods.h"

// ParameterTool and MultipleParameterTool. The object itself is the map of its parameters.
namespace joblens::library {
namespace {

constexpr std::string_view kNoValue = "__NO_VALUE_KEY";

Value newParameters(Invocation& in, std::string_view className) {
  const Value made = Container::create(in, className, Layout::Map, {});
  Container(in, made).setUp().order = Order::Hashed;
  return made;
}

bool isNegativeNumber(std::string_view word) {
  return word.size() > 1 && word.find_first_not_of("0123456789.", 1) == std::string_view::npos;
}

void parseArguments(Invocation& in, Container& parameters, const Values& words) {
  for (size_t i = 0; i < words.size();) {
    const std::string_view word = in.text(words[i++]);
    if (!word.starts_with('-')) {
      in.fail("java.lang.IllegalArgumentException",
              concat({"Error parsing arguments '[", joinValues(in, words, ", "), "]' on '", word,
                      "'. Please prefix keys with -- or -."}));
    }
    const bool hasValue =
        i < words.size() && (!words[i].isString() || !in.heap.text(words[i]).starts_with('-') ||
                             isNegativeNumber(in.heap.text(words[i])));
    parameters.put(in.string(word.substr(word.starts_with("--") ? 2 : 1)),
                   hasValue ? words[i++] : in.string(kNoValue));
  }
}

Value parametersFromArguments(Invocation& in) {
  const Value made = newParameters(in, in.ownerName());
  Container parameters(in, made);
  // Each key is an assumption of its own, which is of more use than one about all arguments.
  if (!in[0].isObject() ||
      (in.heap[in[0].object()].basis && in.heap[in[0].object()].elements.empty())) {
    parameters.addSource({Outside::Argument});
  } else {
    // Flink fills a map of this size, and copies it.
    const Values words = elementsOf(in, in[0]);
    const Value map = newParameters(in, "java.util.HashMap");
    Container parsed(in, map);
    parsed.setUp().buckets = std::bit_ceil(words.size() / 2);
    parseArguments(in, parsed, words);
    parameters.putAll(map);
  }
  return made;
}

Value copyEntries(Invocation& in, Value target, std::initializer_list<Value> maps) {
  for (const Value map : maps) Container(in, target).putAll(map);
  return target;
}

std::optional<Value> findParameter(Invocation& in) { return Container(in, in.self).get(in[0]); }

[[noreturn]] void failForKey(Invocation& in) {
  for (const std::string& id : in.runtime.assumptions.ids(in.basis)) {
    if (id.ends_with(concat({":", in.text(in[0])}))) in.runtime.assumptions.takeAsUnknown(id);
  }
  in.fail("java.lang.RuntimeException",
          concat({"No data for required key '", in.text(in[0]), "'"}));
}

Value requireParameter(Invocation& in) {
  in.mayThrow("java.lang.RuntimeException");
  const std::optional<Value> value = findParameter(in);
  if (!value) failForKey(in);
  return *value;
}

// getInt and its kin, with or without a default.
template <Kind kKind>
Value typedParameter(Invocation& in) {
  in.mayThrow("java.lang.NumberFormatException");
  const std::optional<Value> value = findParameter(in);
  if (!value && in.count() == 1) failForKey(in);
  return value ? parsePrimitive(in, in.text(*value), kKind) : jvm::convertNumber(in[1], kKind);
}

constexpr Row kParameterMethods[] = {
    {"fromArgs", parametersFromArguments},
    {"fromMap",
     [](Invocation& in) { return copyEntries(in, newParameters(in, in.ownerName()), {in[0]}); }},
    {"fromSystemProperties",
     [](Invocation& in) {
       const Value properties = in.sendStatic("java.lang.System", "getProperties");
       return copyEntries(in, newParameters(in, in.ownerName()), {properties});
     }},
    {"fromPropertiesFile",
     [](Invocation& in) {
       const Value made = newParameters(in, in.ownerName());
       Container parameters(in, made);
       loadProperties(in, parameters, findText(in, in[0]));
       return made;
     }},
    {"mergeWith",
     [](Invocation& in) {
       return copyEntries(in, newParameters(in, in.ownerName()), {in.self, in[0]});
     }},
    {"get", [](Invocation& in) { return findParameter(in).value_or(in[1]); }},
    {"getRequired", requireParameter},
    {"getInt", typedParameter<Kind::Int>},
    {"getLong", typedParameter<Kind::Long>},
    {"getShort", typedParameter<Kind::Short>},
    {"getByte", typedParameter<Kind::Byte>},
    {"getFloat", typedParameter<Kind::Float>},
    {"getDouble", typedParameter<Kind::Double>},
    {"getBoolean", typedParameter<Kind::Boolean>},
    {"has", [](Invocation& in) { return Value::ofBoolean(findParameter(in).has_value()); }},
    {"getNumberOfParameters",
     [](Invocation& in) {
       return Value::ofInt(static_cast<int64_t>(Container(in, in.self).size()));
     }},
    {"toMap",
     [](Invocation& in) {
       return copyEntries(in, newParameters(in, "java.util.HashMap"), {in.self});
     }},
    {"getProperties",
     [](Invocation& in) {
       return copyEntries(in, Container::create(in, "java.util.Properties", Layout::Map, {}),
                          {in.self});
     }},
    {"getConfiguration",
     [](Invocation& in) {
       return copyEntries(in, newParameters(in, "org.apache.flink.configuration.Configuration"),
                          {in.self});
     }},
};

template <Kind kKind>
Value typedProperty(Invocation& in) {
  const Value text = in.known(in.send(in[0], "getProperty", {in[1]}));
  return text.isNull() ? jvm::convertNumber(in[2], kKind)
                       : parsePrimitive(in, in.text(text), kKind);
}

constexpr Row kPropertiesUtilMethods[] = {
    {"getInt", typedProperty<Kind::Int>},
    {"getLong", typedProperty<Kind::Long>},
    {"getBoolean", typedProperty<Kind::Boolean>},
};

constexpr Row kCopiedParameterMethods[] = {
    {"toMap",
     [](Invocation& in) {
       return in.send(in.heap.get(in.known(in.self).object(), "parameters"), "toMap");
     }},
};

constexpr Table kParameterTables[] = {
    {".ExecutionConfig$MapBasedJobParameters", kCopiedParameterMethods},
    {".AbstractParameterTool", kParameterMethods},
    {"org.apache.flink.util.PropertiesUtil", kPropertiesUtilMethods},
};

}  // namespace

const Area kParameterArea{kParameterTables};

}  // namespace joblens::library
