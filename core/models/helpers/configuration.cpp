#include <algorithm>
#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/conversions.h"
#include "models/jdk/holders.h"
#include "models/library.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"

// Configuration, which is a map of its keys, and ConfigOption with its builders.
namespace joblens::library {
namespace {

constexpr std::string_view kConfigurationClass = "org.apache.flink.configuration.Configuration";

// Starts the name of the note that says that a key has been set.
constexpr std::string_view kKeyNote = "key ";

struct Option final : jvm::NativeState<Option> {
  Value key;
  // As the builder's step names it, such as "int". Empty for Flink's own options.
  std::string type;
  // Empty where it is not known.
  std::optional<Value> fallback;
};

Value optionKey(Invocation& in, Value option) {
  if (option.isString() || option.isUnknown()) return option;
  return in.runtime.restingOn(in.native<Option>(option).key, option.basis);
}

Value convertSetting(Invocation& in, Value value, std::string_view type) {
  if (type == "string") return value.isNull() ? value : in.string(textOf(in, value));
  if (type == "duration" && value.isString()) return parseDuration(in, in.text(value));
  const jvm::Primitive* primitive = jvm::findPrimitive(type == "integer" ? "int" : type);
  if (primitive != nullptr && value.isString())
    return parsePrimitive(in, trim(in.text(value)), primitive->kind);
  if (primitive == nullptr && value.isString()) throw Declined{};
  return primitive != nullptr ? jvm::convertNumber(value, primitive->kind) : value;
}

// get, getOptional, and getInteger and its kin.
Value readSetting(Invocation& in) {
  const Option* option = in.heap.native<Option>(in[0]);
  std::string type = toLower(in.call.name.substr(3));
  if (type.empty() || type == "optional") type = option != nullptr ? option->type : "";
  const std::optional<Value> value = Container(in, in.self).get(optionKey(in, in[0]));
  if (in.named("getOptional"))
    return makeOptional(in, convertSetting(in, value.value_or(Value()), type));
  if (value) return convertSetting(in, *value, type);
  if (in.count() == 2) return in[1].isString() ? in[1] : convertSetting(in, in[1], type);
  if (option == nullptr || !option->fallback) return unknownResult(in, {});
  return *option->fallback;
}

Value newConfiguration(Invocation& in, Value from) {
  const Value made = Container::create(in, kConfigurationClass, Shape::Map, {});
  Container(in, made).putAll(from);
  return made;
}

constexpr Method kConfigurationMethods[] = {
    {"<init>",
     [](Invocation& in) {
       Container made = Container::initialize(in, in.self, Shape::Map);
       if (in.count() == 1 && !in[0].isBoolean()) made.putAll(in[0]);
       return Value();
     }},
    {"set setString setInteger setLong setBoolean setFloat setDouble",
     [](Invocation& in) {
       const Value key = optionKey(in, in[0]);
       Container(in, in.self).put(key, in[1]);
       if (key.isString())
         writeNote(in.runtime, in.self, concat({kKeyNote, in.heap.text(key)}),
                   Value::ofBoolean(true));
       in.basis = in.self.basis;
       return in.self;
     }},
    {"get getOptional getString getInteger getLong getBoolean getFloat getDouble", readSetting},
    {"contains containsKey",
     [](Invocation& in) {
       return Value::ofBoolean(Container(in, in.self).get(optionKey(in, in[0])).has_value());
     }},
    {"removeConfig removeKey",
     [](Invocation& in) {
       Container settings(in, in.self);
       const std::optional<size_t> position = settings.find(optionKey(in, in[0]));
       settings.mightChange(in.basis);
       if (position) settings.removeAt(*position);
       return Value::ofBoolean(position.has_value());
     }},
    {"addAll",
     [](Invocation& in) {
       if (in.count() != 1) throw Declined{};
       Container(in, in.self).putAll(in[0]);
       return Value();
     }},
    {"clone", [](Invocation& in) { return newConfiguration(in, in.self); }},
    {"fromMap createConfiguration", [](Invocation& in) { return newConfiguration(in, in[0]); }},
    {"toMap",
     [](Invocation& in) {
       const Value map = Container::create(in, "java.util.HashMap", Shape::Map, {});
       Container(in, map).putAll(in.self);
       return map;
     }},
    {"loadConfiguration",
     [](Invocation& in) {
       Values items;
       for (const auto& [key, value] : in.runtime.settings.configuration)
         items.insert(items.end(), {in.string(key), in.string(value)});
       const Value made = Container::create(in, kConfigurationClass, Shape::Map, {});
       Container(in, made).addSource({Outside::Property});
       Container(in, made).putAll(Container::create(in, "java.util.HashMap", Shape::Map, items));
       return made;
     }},
};

// A builder's steps all change and give one object, which ends as the option.
constexpr Method kOptionMethods[] = {
    {"key",
     [](Invocation& in) {
       if (!in.isStatic()) return optionKey(in, in.self);
       const Value option = makeOption(in, "");
       in.changeNative<Option>(option).key = in[0];
       return option;
     }},
    {"booleanType intType longType floatType doubleType stringType durationType memoryType "
     "enumType mapType asList",
     [](Invocation& in) {
       in.changeNative<Option>(in.self).type = in.call.name.substr(0, in.call.name.size() - 4);
       return in.self;
     }},
    {"defaultValue noDefaultValue",
     [](Invocation& in) {
       if (in.count() == 1 || in.named("noDefaultValue")) {
         in.changeNative<Option>(in.self).fallback = in[0];
         return in.self;
       }
       const Option& option = in.native<Option>(in.self);
       if (!option.fallback) throw Declined{};
       return *option.fallback;
     }},
    {"withDescription withDeprecatedKeys withFallbackKeys defaultValues", returnSelf},
};

constexpr Area kConfigurationAreas[] = {
    {"org.apache.flink.configuration.Configuration "
     "org.apache.flink.configuration.ConfigurationUtils "
     "org.apache.flink.configuration.GlobalConfiguration",
     kConfigurationMethods},
    {"org.apache.flink.configuration.ConfigOptions org.apache.flink.configuration.ConfigOption",
     kOptionMethods},
};

// A job's arguments and properties can hold any key of Flink's.
void addOutsideEntries(Invocation& in, const OutsideSource& source,
                       std::vector<ConfigurationEntry>& entries) {
  const std::string prefix =
      (source.kind == Outside::Argument ? "arg:" : "property:") + source.prefix;
  for (const auto& [id, answer] : in.runtime.settings.answers) {
    if (!id.starts_with(prefix)) continue;
    const std::string key = id.substr(prefix.size());
    if (const std::optional<Value> value = askOutside(in, source, key))
      entries.push_back({key, *value});
  }
  in.runtime.assumptions.rely(assumeNoMoreKeys(in, source));
}

}  // namespace

Value makeOption(Invocation& in, std::string_view key) {
  const Value option = in.make("org.apache.flink.configuration.ConfigOption");
  in.attach<Option>(option).key = in.string(key);
  return option;
}

std::optional<std::vector<ConfigurationEntry>> configurationEntries(jvm::Runtime& runtime,
                                                                    Value configuration) {
  const Contents* contents = runtime.heap.native<Contents>(configuration);
  if (contents == nullptr || !runtime.heap.isInstance(configuration, kConfigurationClass))
    return std::nullopt;
  State state;
  const Call none{};
  Invocation in(runtime, state, none);
  runtime.assumptions.rely(Container(in, configuration).basisOfKeys());
  const Values& items = runtime.heap[configuration.object()].elements;
  std::vector<ConfigurationEntry> entries;
  for (size_t i = 0; i < contents->keys.size(); ++i) {
    const Value key = items[2 * i];
    if (key.isString())
      entries.push_back({runtime.heap.text(key), runtime.restingOn(items[2 * i + 1], key.basis),
                         contents->keys[i].location});
  }
  for (const auto& [name, isSet] : notesOf(runtime, configuration)) {
    if (!name.starts_with(kKeyNote) || !isSet.isNull()) continue;
    const std::string key(name.substr(kKeyNote.size()));
    if (std::ranges::count(entries, key, &ConfigurationEntry::key) == 0)
      entries.push_back({key, runtime.heap.unknown({key}, isSet.basis)});
  }
  for (const OutsideSource& source : contents->sources) addOutsideEntries(in, source, entries);
  return entries;
}

std::span<const Area> configurationAreas() { return kConfigurationAreas; }

}  // namespace joblens::library
