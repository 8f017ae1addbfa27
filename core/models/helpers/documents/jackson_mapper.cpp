// Jackson's ObjectMapper, as far as it reads. Its builder is the mapper itself.

#include "classes/generics.h"
#include "models/areas.h"
#include "models/helpers/documents/jackson_binder.h"
#include "models/helpers/documents/json_nodes.h"
#include "models/jdk/files/opened_files.h"
#include "models/notes.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

constexpr std::string_view kShadedJackson =
    "org.apache.flink.shaded.jackson2.com.fasterxml.jackson.";

// On an ObjectReader: the type that it reads.
constexpr std::string_view kTypeNote = "type to read";

struct ConstructedType final : jvm::NativeState<ConstructedType> {
  jvm::Type type;
};

std::string jacksonPackage(std::string_view className) {
  return std::string(className.starts_with("org.apache.flink.") ? kShadedJackson
                                                                : "com.fasterxml.jackson.");
}

std::string_view classNameOf(Invocation& in, Value value) {
  return value.isObject() ? in.classes.simpleName(in.heap.classOf(value)) : "";
}

Value setUpMapper(Invocation& in, Value mapper) {
  const std::string_view kind = classNameOf(in, mapper);
  const std::string_view factory = in.count() == 1 ? classNameOf(in, in[0]) : "";
  MapperSettings& settings = in.attach<MapperSettings>(mapper);
  settings.package = jacksonPackage(in.ownerName());
  settings.readsYaml = kind == "YAMLMapper" || factory == "YAMLFactory";
  settings.isForeign = !isOneOf(kind, {"ObjectMapper", "JsonMapper", "YAMLMapper"}) ||
                       (in.count() > 0 && !isOneOf(factory, {"JsonFactory", "YAMLFactory"}));
  return mapper;
}

// Applies a change to a mapper that is modelled. The call goes on in any case.
template <typename Change>
Value changeMapper(Invocation& in, const Change& change) {
  if (in.heap.native<MapperSettings>(in.self) == nullptr) return callUnmodelled(in);
  MapperSettings& settings = in.changeNative<MapperSettings>(in.self);
  change(settings);
  in.doubt(in.self, in.runtime.basisOf(in.call));
  return in.self;
}

// Where a mapper would fail, the model declines. So a feature that only forgives changes nothing.
bool changesResults(std::string_view feature) {
  return feature.empty() || feature.starts_with("USE_") || feature.starts_with("UNWRAP_") ||
         feature.starts_with("AUTO_DETECT_") || feature.starts_with("INFER_") ||
         isOneOf(feature, {"ACCEPT_CASE_INSENSITIVE_PROPERTIES", "READ_ENUMS_USING_TO_STRING"});
}

void switchFeature(Invocation& in, MapperSettings& settings, Value feature, Value state) {
  const std::string name = feature.isObject() ? in.heap[feature.object()].label : "";
  if (name == "FAIL_ON_UNKNOWN_PROPERTIES" && state.isBoolean()) {
    settings.failsOnUnknownKeys = state.truth();
  } else if (changesResults(name) || !state.isBoolean()) {
    settings.isForeign = true;
  }
}

template <bool kState>
Value switchFeatures(Invocation& in) {
  const Values features = in.rest(0);
  return changeMapper(in, [&](MapperSettings& settings) {
    for (const Value feature : features)
      switchFeature(in, settings, feature, Value::ofBoolean(kState));
  });
}

Value setNaming(Invocation& in) {
  return changeMapper(in, [&](MapperSettings& settings) {
    const std::optional<std::string> separator = separatorOf(classNameOf(in, in[0]));
    settings.separator = separator.value_or("");
    settings.isForeign |= !separator;
  });
}

// A mapper serializes only if its modules do, and the one for java.time does not in every release.
Value addModules(Invocation& in) {
  in.object(in.self);
  in.store(in.self, "modules",
           in.heap.unknown({concat({"ObjectMapper.", in.call.name, "()"}), in.location}, {}));
  return changeMapper(in, [&](MapperSettings& settings) {
    for (const Value module : in.call.arguments)
      settings.isForeign |= !isOneOf(classNameOf(in, module), {"JavaTimeModule", "Jdk8Module"});
  });
}

// A Class, a TypeReference or a JavaType.
jvm::Type typeGivenAs(Invocation& in, Value given) {
  if (in.is(in.known(given), "java.lang.Class"))
    return jvm::typeOf(in.classes, classNamedBy(in, given));
  if (const auto* constructed = in.heap.native<ConstructedType>(given)) return constructed->type;
  const jvm::Type type =
      argumentOf(in, jvm::typeOf(in.classes, in.object(given).type), "TypeReference");
  if (!type.is(jvm::Type::Form::Exact)) throw Declined{};
  return type;
}

const MapperSettings& readingSettings(Invocation& in) {
  const auto& settings = in.native<MapperSettings>(in.self);
  if (settings.isForeign) throw Declined{};
  return settings;
}

Datum readSource(Invocation& in) {
  const std::string_view text = textToParse(in, in[0]);
  if (!readingSettings(in).readsYaml) return readJsonDatum(in, text);
  std::vector<Datum> documents = readYamlData(in, text, YamlReader::Jackson);
  if (documents.empty()) throw Declined{};
  return std::move(documents[0]);
}

Value bindAsAsked(Invocation& in, const Datum& datum) {
  const Value type = in.count() == 2 ? in[1] : readNote(in.runtime, in.self, kTypeNote);
  if (type.isNull()) throw Declined{};
  return JacksonBinder(in, readingSettings(in)).bind(datum, typeGivenAs(in, type));
}

Value readValue(Invocation& in) { return bindAsAsked(in, readSource(in)); }

// It has the settings that its mapper has now.
Value makeReader(Invocation& in) {
  const MapperSettings settings = readingSettings(in);
  const Value reader = in.make(settings.package + "databind.ObjectReader");
  in.heap.attach(reader.object(), MapperSettings(settings));
  writeNote(in.runtime, reader, kTypeNote, in[0]);
  // It serializes only if what the mapper was given does.
  in.store(reader, "_config", in.self);
  return reader;
}

constexpr Row kObjectReaderMethods[] = {
    {"readValue", readValue},
    {"forType", makeReader},
    // Without a row, these would pass for steps that give their receiver.
    {"with without withFeatures withoutFeatures withRootName withValueToUpdate withView withType "
     "withHandler withAttribute withAttributes withoutRootName withoutAttribute at",
     [](Invocation& /*in*/) -> Value { throw Declined{}; }},
};

constexpr Row kObjectMapperMethods[] = {
    {"<init>",
     [](Invocation& in) {
       callUnmodelled(in);
       return setUpMapper(in, in.self);
     }},
    {"builder", [](Invocation& in) { return setUpMapper(in, in.make(in.ownerName())); }},
    {"build", returnSelf},
    {"configure",
     [](Invocation& in) {
       return changeMapper(
           in, [&](MapperSettings& settings) { switchFeature(in, settings, in[0], in[1]); });
     }},
    {"enable", switchFeatures<true>},
    {"disable", switchFeatures<false>},
    {"setPropertyNamingStrategy propertyNamingStrategy", setNaming},
    {"registerModule registerModules findAndRegisterModules addModule findAndAddModules",
     addModules},
    {"addMixIn addHandler activateDefaultTyping enableDefaultTyping configOverride setConfig "
     "setVisibility setDefaultVisibility setAnnotationIntrospector setDefaultSetterInfo "
     "setDefaultMergeable setInjectableValues setAccessorNaming setNodeFactory",
     [](Invocation& in) {
       changeMapper(in, [](MapperSettings& settings) { settings.isForeign = true; });
       return callUnmodelled(in);
     }},
    {"readValue", readValue},
    {"readerFor", makeReader},
    {"convertValue treeToValue",
     [](Invocation& in) { return bindAsAsked(in, datumOfTree(in, in[0])); }},
    {"readTree",
     [](Invocation& in) {
       Datum datum = readSource(in);
       return makeJsonNode(in, std::move(datum), readingSettings(in).package);
     }},
    {"getTypeFactory",
     [](Invocation& in) {
       return in.make(in.native<MapperSettings>(in.self).package + "databind.type.TypeFactory");
     }},
};

Value constructType(Invocation& in) {
  std::vector<jvm::Type> arguments;
  for (const Value argument : in.rest(1)) arguments.push_back(typeGivenAs(in, argument));
  const jvm::Type type = jvm::parameterized(in.classes, classNamedBy(in, in[0]), arguments);
  const Value made = in.make(jacksonPackage(in.ownerName()) + "databind.JavaType");
  in.attach<ConstructedType>(made).type = type;
  return made;
}

constexpr Row kTypeFactoryMethods[] = {
    {"constructCollectionType constructMapType constructParametricType", constructType},
};

constexpr Table kMapperTables[] = {
    {".jackson.databind.ObjectMapper .jackson.dataformat.yaml.YAMLMapper", kObjectMapperMethods},
    {".jackson.databind.ObjectReader", kObjectReaderMethods},
    {".jackson.databind.type.TypeFactory", kTypeFactoryMethods},
};

}  // namespace

const Area kJacksonArea{kMapperTables};

}  // namespace joblens::library
