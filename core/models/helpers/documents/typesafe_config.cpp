// Typesafe's ConfigFactory and Config.

#include <algorithm>

#include "models/areas.h"
#include "models/helpers/documents/data_binder.h"
#include "models/helpers/documents/hocon.h"
#include "models/jdk/collections/contents.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

constexpr std::string_view kValueClass = "com.typesafe.config.impl.AbstractConfigValue";

struct ConfigTree final : jvm::NativeState<ConfigTree> {
  std::shared_ptr<const Datum> root;
};

Value makeConfig(Invocation& in, Datum root,
                 std::string_view className = "com.typesafe.config.impl.SimpleConfig") {
  if (!root.isMap() && className != kValueClass) throw Declined{};
  const Value config = in.make(className);
  in.attach<ConfigTree>(config).root = std::make_shared<const Datum>(std::move(root));
  return config;
}

const Datum& treeOf(Invocation& in, Value config) { return *in.native<ConfigTree>(config).root; }

// The resources of this name, each over those behind it on the class path. Empty where there are
// none.
std::optional<Datum> readResources(Invocation& in, const std::string& path) {
  std::optional<Datum> whole;
  if (const FileText first = findText(in, path, FileKind::Resource); first.text)
    whole = readHocon(in, first);
  const std::vector<FileId> all = findResources(in, path);
  for (size_t i = 1; whole && i < all.size(); ++i) {
    const FileText next{path, in.runtime.sources[all[i]].text(), all[i], FileKind::Resource};
    whole = layOver(in, std::move(*whole), readHocon(in, next));
  }
  return whole;
}

// A name without an extension stands for all three kinds of file.
std::optional<Datum> readAnySyntax(Invocation& in, const std::string& name) {
  std::optional<Datum> whole;
  for (const std::string_view extension : {".conf", ".json", ".properties"}) {
    if (name.ends_with(extension)) return readResources(in, name);
  }
  for (const std::string_view extension : {".conf", ".json", ".properties"}) {
    const std::optional<Datum> next = readResources(in, concat({name, extension}));
    if (next) whole = whole ? layOver(in, std::move(*whole), *next) : *next;
  }
  return whole;
}

Datum requireResources(Invocation& in, const std::string& name) {
  if (std::optional<Datum> found = readAnySyntax(in, name)) return std::move(*found);
  return readHocon(in, {contains(baseName(name), ".") ? name : name + ".conf"});
}

// Their keys are paths.
Datum treeOfEntries(Invocation& in, const Datum& entries) {
  Datum root{Datum::Form::Map};
  for (const Datum& entry : entries.items)
    root = layOver(in, nestUnder(parseHoconPath(in, entry.key), entry), root);
  return root;
}

Datum systemOverrides(Invocation& in) {
  Datum entries{Datum::Form::Map};
  for (const auto& [key, value] : givenSystemProperties(in)) {
    entries.items.push_back(datumOf(in, value));
    entries.items.back().key = key;
  }
  return treeOfEntries(in, entries);
}

Datum referenceTree(Invocation& in) {
  return readResources(in, "reference.conf").value_or(Datum{Datum::Form::Map});
}

Datum applicationTree(Invocation& in) {
  for (const auto& [key, value] : givenSystemProperties(in)) {
    if (key == "config.resource") return requireResources(in, in.text(value));
    if (key == "config.file") return readHocon(in, findText(in, value));
  }
  // A job whose defaults are all in reference.conf needs none.
  if (findResources(in, "reference.conf").empty()) return requireResources(in, "application");
  return readAnySyntax(in, "application").value_or(Datum{Datum::Form::Map});
}

// The name or the Config among the arguments, which may come after a class loader.
Value subjectOf(Invocation& in) {
  for (const Value argument : in.call.arguments) {
    if (argument.isString() || in.heap.native<ConfigTree>(argument) != nullptr) return argument;
    if (!in.is(argument, "java.lang.ClassLoader")) break;
  }
  if (in.count() > 0 && !in.is(in[0], "java.lang.ClassLoader")) {
    in.known(in[0]);
    throw Declined{};
  }
  return {};
}

Value loadConfig(Invocation& in) {
  const Value subject = subjectOf(in);
  Datum own = subject.isNull() ? applicationTree(in) : Datum();
  if (subject.isString()) own = requireResources(in, in.text(subject));
  if (subject.isObject()) own = treeOf(in, subject);
  const Datum whole = layOver(in, layOver(in, systemOverrides(in), own), referenceTree(in));
  return makeConfig(in, resolveReferences(in, whole));
}

constexpr Row kConfigFactoryMethods[] = {
    {"load", loadConfig},
    {"empty", [](Invocation& in) { return makeConfig(in, {Datum::Form::Map}); }},
    {"parseString",
     [](Invocation& in) { return makeConfig(in, readHocon(in, {.text = in.text(in[0])})); }},
    {"parseFile parseReader parseURL",
     [](Invocation& in) { return makeConfig(in, readHocon(in, findText(in, in[0]))); }},
    {"parseResources parseResourcesAnySyntax",
     [](Invocation& in) { return makeConfig(in, requireResources(in, in.text(subjectOf(in)))); }},
    {"parseMap parseProperties",
     [](Invocation& in) {
       return makeConfig(in, treeOfEntries(in, datumOf(in, in.known(in[0]))));
     }},
    {"systemProperties defaultOverrides",
     [](Invocation& in) { return makeConfig(in, systemOverrides(in)); }},
    {"defaultApplication", [](Invocation& in) { return makeConfig(in, applicationTree(in)); }},
    {"defaultReference",
     [](Invocation& in) {
       return makeConfig(
           in, resolveReferences(in, layOver(in, systemOverrides(in), referenceTree(in))));
     }},
    {"invalidateCaches", returnNothing},
};

// What lies at the path that the call asks for, or null. A map has the gaps of those above it.
std::optional<Datum> findSettingAt(Invocation& in, Value path) {
  const Datum* place = &treeOf(in, in.self);
  Basis gaps;
  for (const std::string& step : parseHoconPath(in, in.text(path))) {
    in.read(place->basis);
    gaps = in.runtime.assumptions.merge(gaps, place->gaps);
    if (place->form > Datum::Form::Map) throw Declined{};
    place = place->find(step);
    if (place == nullptr) {
      in.read(gaps);
      return std::nullopt;
    }
  }
  in.read(place->basis);
  Datum found = *place;
  in.spend(found.items.size());
  found.gaps = in.runtime.assumptions.merge(gaps, found.gaps);
  return found;
}

// A job that needs a setting is run with it, so one that no file has is a system property.
Datum requireSetting(Invocation& in, size_t index = 0) {
  std::optional<Datum> found = findSettingAt(in, in[index]);
  if (found && !found->isNull()) return std::move(*found);
  if (!in.basis) {
    askOutside(in, {Outside::Property}, in.text(in[index]));
    in.runtime.assumptions.takeAsUnknown("property:" + in.text(in[index]));
  }
  throw Declined{};
}

Value convertDatum(Invocation& in, Datum datum, Kind kind) {
  if (kind == Kind::Boolean && isOneOf(datum.text, {"yes", "on", "no", "off"}))
    datum.scalar = Value::ofBoolean(isOneOf(datum.text, {"yes", "on"}));
  return kind == Kind::Object ? makeConfig(in, std::move(datum))
                              : DataBinder(in).bind(datum, jvm::typeOf(in.classes, kind));
}

// Kind::Object is for a Config.
template <Kind kKind>
Value readOne(Invocation& in) {
  return convertDatum(in, requireSetting(in), kKind);
}

template <Kind kKind>
Value readMany(Invocation& in) {
  const Datum list = requireSetting(in);
  if (!list.isList()) throw Declined{};
  Values elements;
  for (const Datum& item : list.items)
    elements.push_back(computeApart(in, {}, [&] { return convertDatum(in, item, kKind); }));
  return makeList(in, elements);
}

Value readDuration(Invocation& in) {
  const Datum datum = requireSetting(in);
  in.known(datum.scalar);
  const Value duration = parseDuration(in, datum.text);
  if (in.count() == 1) return duration;
  const Value nanoseconds =
      in.heap.enumConstant(in.classes.require("java.util.concurrent.TimeUnit"), "NANOSECONDS");
  return in.send(in[1], "convert", {in.send(duration, "toNanos"), nanoseconds});
}

Value makeConfigObject(Invocation& in, Datum map) {
  return makeConfig(in, std::move(map), "com.typesafe.config.impl.SimpleConfigObject");
}

// They lie in a HashMap whose size depends on how the object came about.
Value keysOfObject(Invocation& in) {
  const Datum& map = treeOf(in, in.self);
  in.read(in.runtime.assumptions.merge(map.basis, map.gaps));
  Values keys;
  for (const Datum& member : map.items) keys.push_back(in.string(member.key));
  const Value set = Container::create(in, "java.util.HashSet", Layout::Set, keys);
  Container(in, set).setUp().order = Order::Unspecified;
  return set;
}

Value makeConfigValue(Invocation& in, Datum datum) {
  return datum.isMap() ? makeConfigObject(in, std::move(datum))
                       : makeConfig(in, std::move(datum), kValueClass);
}

// A map's order is that of a HashMap of unknown size.
Value unwrap(Invocation& in, const Datum& datum) {
  if (datum.form != Datum::Form::Scalar) throw Declined{};
  return DataBinder(in).bind(datum, {});
}

void removePath(Datum& map, std::span<const std::string> path) {
  if (map.form > Datum::Form::Map) throw Declined{};
  const auto member = std::ranges::find(map.items, path[0], &Datum::key);
  if (!map.isMap() || member == map.items.end()) return;
  if (path.size() > 1) return removePath(*member, path.subspan(1));
  map.items.erase(member);
}

Datum treeWithoutPath(Invocation& in) {
  Datum tree = treeOf(in, in.self);
  removePath(tree, parseHoconPath(in, in.text(in[0])));
  return tree;
}

Datum atGivenPath(Invocation& in, Value config) {
  return nestUnder(parseHoconPath(in, in.text(in[0])), treeOf(in, config));
}

constexpr Row kConfigValueMethods[] = {
    {"fromAnyRef fromIterable fromMap",
     [](Invocation& in) { return makeConfigValue(in, datumOf(in, in[0])); }},
    {"unwrapped", [](Invocation& in) { return unwrap(in, treeOf(in, in.self)); }},
};

constexpr Row kTypesafeMethods[] = {
    {"getValue", [](Invocation& in) { return makeConfigValue(in, requireSetting(in)); }},
    {"getAnyRef", [](Invocation& in) { return unwrap(in, requireSetting(in)); }},
    {"getEnum",
     [](Invocation& in) {
       return DataBinder(in).bind(requireSetting(in, 1),
                                  jvm::typeOf(in.classes, classNamedBy(in, in[0])));
     }},
    {"isEmpty",
     [](Invocation& in) {
       const Datum& map = treeOf(in, in.self);
       in.read(in.runtime.assumptions.merge(map.basis, map.gaps));
       return Value::ofBoolean(map.items.empty());
     }},
    {"withoutPath", [](Invocation& in) { return makeConfig(in, treeWithoutPath(in)); }},
    {"withValue",
     [](Invocation& in) {
       // An object's method of this name takes a key, and gives an object.
       if (in.modelledClass.ends_with("Object")) throw Declined{};
       return makeConfig(in, layOver(in, atGivenPath(in, in[1]), treeWithoutPath(in)));
     }},
    {"atPath", [](Invocation& in) { return makeConfig(in, atGivenPath(in, in.self)); }},
    {"getString", readOne<Kind::String>},
    {"getInt", readOne<Kind::Int>},
    {"getLong", readOne<Kind::Long>},
    {"getDouble", readOne<Kind::Double>},
    {"getBoolean", readOne<Kind::Boolean>},
    {"getConfig", readOne<Kind::Object>},
    {"getStringList", readMany<Kind::String>},
    {"getIntList", readMany<Kind::Int>},
    {"getLongList", readMany<Kind::Long>},
    {"getDoubleList", readMany<Kind::Double>},
    {"getBooleanList", readMany<Kind::Boolean>},
    {"getConfigList", readMany<Kind::Object>},
    {"getDuration", readDuration},
    {"getObject", [](Invocation& in) { return makeConfigObject(in, requireSetting(in)); }},
    {"root", [](Invocation& in) { return makeConfigObject(in, treeOf(in, in.self)); }},
    {"toConfig", [](Invocation& in) { return makeConfig(in, treeOf(in, in.self)); }},
    {"keySet", keysOfObject},
    {"hasPath",
     [](Invocation& in) {
       const std::optional<Datum> found = findSettingAt(in, in[0]);
       return Value::ofBoolean(found && !found->isNull());
     }},
    {"hasPathOrNull",
     [](Invocation& in) { return Value::ofBoolean(findSettingAt(in, in[0]).has_value()); }},
    {"withFallback",
     [](Invocation& in) {
       return makeConfig(in, layOver(in, treeOf(in, in.self), treeOf(in, in[0])));
     }},
    {"resolve",
     [](Invocation& in) { return makeConfig(in, resolveReferences(in, treeOf(in, in.self))); }},
    {"checkValid", returnNothing},
    // Without a row, these would pass for steps that give their receiver.
    {"withOnlyPath withOnlyKey withoutKey atKey resolveWith",
     [](Invocation& /*in*/) -> Value { throw Declined{}; }},
};

constexpr Table kTypesafeTables[] = {
    {"com.typesafe.config.ConfigFactory", kConfigFactoryMethods},
    {"com.typesafe.config.ConfigValueFactory com.typesafe.config.impl.AbstractConfigValue",
     kConfigValueMethods},
    {"com.typesafe.config.impl.SimpleConfig com.typesafe.config.impl.SimpleConfigObject",
     kTypesafeMethods},
};

}  // namespace

const Area kTypesafeArea{kTypesafeTables};

}  // namespace joblens::library
