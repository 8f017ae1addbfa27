#include <algorithm>
#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/holders.h"
#include "models/jdk/value_methods.h"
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
  // Object for any type but a primitive and String.
  Kind kind = Kind::Object;
  bool isDuration = false;
  ClassId enumType;
  // Empty where it is not known.
  std::optional<Value> fallback;
  // Deprecated and fallback keys, in the order in which they are tried.
  Values olderKeys;
};

Value optionKey(Invocation& in, Value option) {
  if (option.isString() || option.isUnknown()) return option;
  return in.runtime.restingOn(in.native<Option>(option).key, option.basis);
}

Value constantNamed(Invocation& in, ClassId type, std::string_view name) {
  for (const Value constant : enumConstants(in, type)) {
    if (toLower(in.object(constant).label) == toLower(name)) return constant;
  }
  throw Declined{};
}

Value convertSetting(Invocation& in, Value value, Kind kind) {
  if (kind == Kind::String) return value.isNull() ? value : in.string(textOf(in, value));
  if (!value.isString()) return jvm::convertNumber(value, kind);
  if (kind != Kind::Object) return parsePrimitive(in, trim(in.text(value)), kind);
  const Option* option = in.heap.native<Option>(in[0]);
  if (option != nullptr && option->enumType)
    return constantNamed(in, option->enumType, in.text(value));
  if (option == nullptr || !option->isDuration) throw Declined{};
  return parseDuration(in, in.text(value));
}

Kind kindOfOption(Invocation& in) {
  const Option* option = in.heap.native<Option>(in[0]);
  return option != nullptr ? option->kind : Kind::Object;
}

std::optional<Value> findSetting(Invocation& in) {
  std::optional<Value> found = Container(in, in.self).get(optionKey(in, in[0]));
  const Option* option = in.heap.native<Option>(in[0]);
  for (size_t i = 0; !found && option != nullptr && i < option->olderKeys.size(); ++i)
    found = Container(in, in.self).get(option->olderKeys[i]);
  return found;
}

// Gives a new option, which tries fallback keys before those that it had, and deprecated ones
// after.
template <bool kComeFirst>
Value addOlderKeys(Invocation& in) {
  Option copy = in.native<Option>(in.self);
  const Values keys = in.rest(0);
  copy.olderKeys.insert(kComeFirst ? copy.olderKeys.begin() : copy.olderKeys.end(), keys.begin(),
                        keys.end());
  const Value option = makeOption(in, "");
  in.heap.attach(option.object(), std::move(copy));
  return option;
}

Value readSetting(Invocation& in, Kind kind) {
  if (const std::optional<Value> value = findSetting(in)) return convertSetting(in, *value, kind);
  if (in.count() == 2) return in[1].isString() ? in[1] : convertSetting(in, in[1], kind);
  const Option* option = in.heap.native<Option>(in[0]);
  if (option == nullptr || !option->fallback) return unknownResult(in, {});
  return *option->fallback;
}

template <Kind kKind>
Value typedSetting(Invocation& in) {
  return readSetting(in, kKind);
}

template <Kind kKind, bool kIsDuration = false>
Value chooseOptionType(Invocation& in) {
  Option& option = in.changeNative<Option>(in.self);
  option.kind = kKind;
  option.isDuration = kIsDuration;
  option.enumType = {};
  return in.self;
}

Value setFallback(Invocation& in) {
  in.changeNative<Option>(in.self).fallback = in[0];
  return in.self;
}

Value newConfiguration(Invocation& in, Value from) {
  const Value made = Container::create(in, kConfigurationClass, Layout::Map, {});
  Container(in, made).putAll(from);
  return made;
}

constexpr Row kConfigurationMethods[] = {
    {"<init>",
     [](Invocation& in) {
       Container made = Container::initialize(in, in.self, Layout::Map);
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
    {"get", [](Invocation& in) { return readSetting(in, kindOfOption(in)); }},
    {"getOptional",
     [](Invocation& in) {
       return makeOptional(in,
                           convertSetting(in, findSetting(in).value_or(Value()), kindOfOption(in)));
     }},
    {"getString", typedSetting<Kind::String>},
    {"getInteger", typedSetting<Kind::Int>},
    {"getLong", typedSetting<Kind::Long>},
    {"getBoolean", typedSetting<Kind::Boolean>},
    {"getFloat", typedSetting<Kind::Float>},
    {"getDouble", typedSetting<Kind::Double>},
    {"contains containsKey",
     [](Invocation& in) { return Value::ofBoolean(findSetting(in).has_value()); }},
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
       const Value map = Container::create(in, "java.util.HashMap", Layout::Map, {});
       Container(in, map).putAll(in.self);
       return map;
     }},
    {"loadConfiguration",
     [](Invocation& in) {
       Values items;
       for (const auto& [key, value] : in.runtime.settings.configuration)
         items.insert(items.end(), {in.string(key), in.string(value)});
       const Value made = Container::create(in, kConfigurationClass, Layout::Map, {});
       Container(in, made).addSource({Outside::Property});
       Container(in, made).putAll(Container::create(in, "java.util.HashMap", Layout::Map, items));
       return made;
     }},
};

// A builder's steps all change and give one object, which ends as the option.
constexpr Row kOptionMethods[] = {
    {"key",
     [](Invocation& in) {
       if (!in.isStatic()) return optionKey(in, in.self);
       const Value option = makeOption(in, "");
       in.changeNative<Option>(option).key = in[0];
       return option;
     }},
    {"booleanType", chooseOptionType<Kind::Boolean>},
    {"intType", chooseOptionType<Kind::Int>},
    {"longType", chooseOptionType<Kind::Long>},
    {"floatType", chooseOptionType<Kind::Float>},
    {"doubleType", chooseOptionType<Kind::Double>},
    {"stringType", chooseOptionType<Kind::String>},
    {"durationType", chooseOptionType<Kind::Object, true>},
    {"enumType",
     [](Invocation& in) {
       in.changeNative<Option>(in.self).enumType = classNamedBy(in, in[0]);
       return in.self;
     }},
    {"memoryType mapType asList", chooseOptionType<Kind::Object>},
    {"noDefaultValue", setFallback},
    {"defaultValue",
     [](Invocation& in) {
       if (in.count() == 1) return setFallback(in);
       const Option& option = in.native<Option>(in.self);
       if (!option.fallback) throw Declined{};
       return *option.fallback;
     }},
    {"withDeprecatedKeys", addOlderKeys<false>},
    {"withFallbackKeys", addOlderKeys<true>},
    {"withDescription defaultValues", returnSelf},
};

constexpr Table kConfigurationTables[] = {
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

Value makeListedOption(Invocation& in, std::string_view facts, ClassId type) {
  const std::vector<std::string_view> parts = split(facts, ',');
  const Value made = makeOption(in, parts[0]);
  Option& option = in.heap.changeNative<Option>(made.object());
  if (!type || parts.size() < 2) return made;
  option.kind = in.classes[type].valueKind;
  option.isDuration = in.classes[type].name == "java.time.Duration";
  if (in.classes[type].kind == jvm::ClassKind::Enum) option.enumType = type;
  for (const std::string_view key : std::span(parts).subspan(2))
    option.olderKeys.push_back(in.string(key));
  if (parts[1].empty()) {
    option.fallback = Value();
  } else if (parts[1] != "?" && option.enumType) {
    option.fallback = in.heap.enumConstant(type, parts[1]);
  } else if (parts[1] != "?" && option.kind != Kind::Object) {
    option.fallback = convertSetting(in, in.string(parts[1]), option.kind);
  }
  return made;
}

std::optional<std::vector<ConfigurationEntry>> configurationEntries(jvm::Runtime& runtime,
                                                                    Value configuration) {
  const Contents* contents = runtime.heap.native<Contents>(configuration);
  if (contents == nullptr || !runtime.heap.isInstance(configuration, kConfigurationClass))
    return std::nullopt;
  Memory memory;
  const Call none{};
  Invocation in(runtime, memory, none);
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

const Area kConfigurationArea{kConfigurationTables};

}  // namespace joblens::library
