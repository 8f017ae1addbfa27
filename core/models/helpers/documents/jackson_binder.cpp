#include "models/helpers/documents/jackson_binder.h"

#include <algorithm>

#include "models/areas.h"
#include "models/helpers/documents/json_nodes.h"

namespace joblens::library {
namespace {

bool isCapital(char letter) { return letter >= 'A' && letter <= 'Z'; }

// "URLPrefix" gives "urlprefix".
std::string nameAfterVerb(std::string_view method, size_t verb) {
  const std::string_view stem = method.substr(verb);
  const auto capitals =
      static_cast<size_t>(std::ranges::find_if_not(stem, isCapital) - stem.begin());
  return concat({toLower(stem.substr(0, capitals)), stem.substr(capitals)});
}

std::string separateWords(std::string_view name, std::string_view separator) {
  if (separator.empty()) return std::string(name);
  std::string key;
  for (size_t i = 0; i < name.size(); ++i) {
    if (i > 0 && isCapital(name[i]) && !isCapital(name[i - 1]) && !key.ends_with(separator))
      key += separator;
    key += name[i];
  }
  return toLower(key);
}

// Lombok's annotation, or what it leaves in a class file.
bool isJacksonized(const jvm::Annotation& mark) {
  const std::string_view name = afterLast(mark.name, ".$");
  return name == "Jacksonized" || (name == "JsonDeserialize" && mark.elements.size() == 1 &&
                                   mark.elements[0].name == "builder");
}

// Any other of Jackson's annotations could change how a value is read.
void requireModelledMarks(Annotations marks) {
  for (const jvm::Annotation& mark : marks) {
    if (isJacksonized(mark)) continue;
    const std::string_view name = afterLast(mark.name, ".$");
    if ((name.starts_with("Json") || name.starts_with("Jackson")) &&
        !isOneOf(name, {"JsonProperty", "JsonAlias", "JsonCreator", "JsonIgnore", "JsonNaming",
                        "JsonIgnoreProperties", "JsonInclude", "JsonPropertyOrder", "JsonSerialize",
                        "JsonPropertyDescription", "JsonClassDescription", "JsonTypeInfo",
                        "JsonSubTypes", "JsonTypeName"}))
      throw Declined{};
  }
}

std::vector<jvm::Annotation> inheritedMarks(Invocation& in, ClassId type) {
  std::vector<jvm::Annotation> marks;
  for (const ClassId owner : in.classes.ancestors(type))
    std::ranges::copy(in.classes.withMembers(owner).annotations, std::back_inserter(marks));
  return marks;
}

std::string_view constantIn(const jvm::Annotation& mark, std::string_view element,
                            std::string_view standard) {
  const auto found = std::ranges::find(mark.elements, element, &jvm::Annotation::Element::name);
  return found != mark.elements.end() ? found->text : standard;
}

// The class of @JsonSubTypes that a member of the map names. Unless that member is visible, it is
// taken out.
ClassId takeSubtype(Invocation& in, Datum& map, Annotations marks) {
  const jvm::Annotation& info = *findMark(marks, "JsonTypeInfo");
  if (constantIn(info, "use", "") != "NAME" ||
      !isOneOf(constantIn(info, "include", "PROPERTY"), {"PROPERTY", "EXISTING_PROPERTY"}))
    throw Declined{};
  std::string key = markText(in, &info, "property");
  if (key.empty()) key = "@type";
  if (map.find(key) == nullptr) throw Declined{};
  in.read(map.find(key)->basis);
  const std::string name = in.text(map.find(key)->scalar);
  if (markText(in, &info, "visible") != "true")
    std::erase_if(map.items, [&](const Datum& member) { return member.key == key; });
  for (const jvm::Annotation& mark : marks) {
    if (afterLast(mark.name, ".$") != "Type" || markClasses(&mark).empty()) continue;
    const ClassId subtype = markClasses(&mark)[0];
    std::vector<std::string> names = markTexts(in, &mark, "name");
    std::ranges::copy(markTexts(in, &mark, "names"), std::back_inserter(names));
    if (names.empty())
      names = markTexts(in, findMark(in.classes.withMembers(subtype).annotations, "JsonTypeName"));
    if (std::ranges::count(names, name) > 0) return subtype;
  }
  throw Declined{};
}

}  // namespace

JacksonBinder::JacksonBinder(Invocation& invocation, MapperSettings settings)
    : DataBinder(invocation), settings_(std::move(settings)) {
  setClass = "java.util.HashSet";
}

const jvm::Method& JacksonBinder::creatorOf(ClassId type) {
  const jvm::Methods constructors = constructorsOf(in, type);
  for (const jvm::Method* method : in.classes[type].methods) {
    if (findMark(method->annotations, "JsonCreator") != nullptr) return *method;
  }
  for (const jvm::Method* constructor : constructors) {
    if (findMark(marksOfParameter(*constructor, 0), "JsonProperty") != nullptr) return *constructor;
  }
  if (in.classes[type].kind == jvm::ClassKind::Record && constructors.size() == 1)
    return *constructors[0];
  const jvm::Method* plain = plainConstructorOf(in, type);
  if (plain == nullptr) throw Declined{};
  return *plain;
}

std::vector<JacksonBinder::Property> JacksonBinder::propertiesOf(std::span<const ClassId> lineage,
                                                                 const jvm::Method& creator) {
  std::vector<Property> properties;
  const auto note = [&](std::string name, Annotations marks, bool isPublic) -> Property& {
    requireModelledMarks(marks);
    if (findMark(marks, "JsonTypeInfo") != nullptr) throw Declined{};
    in.spend(properties.size() / 8);
    auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) found = properties.insert(found, {.name = std::move(name)});
    found->marks.insert(found->marks.end(), marks.begin(), marks.end());
    found->hasPublicMember |= isPublic;
    return *found;
  };
  std::vector<std::string> fields;
  for (const ClassId owner : lineage) {
    for (const jvm::FieldId id : in.classes[owner].fields) {
      const jvm::Field& field = in.classes[id];
      if (field.role == jvm::FieldRole::Outer) throw Declined{};
      if (field.isStatic || (field.isTransient && field.annotations.empty())) continue;
      note(field.name, field.annotations, field.isPublic).field = id;
      fields.push_back(field.name);
    }
    for (const jvm::Method* method : in.classes[owner].methods) {
      const std::string_view name = method->name;
      const size_t count = method->parameters.size();
      const bool isMarked = findMark(method->annotations, "JsonProperty") != nullptr;
      requireModelledMarks(method->annotations);
      if (method->isStatic || method->isBridge || name == jvm::kConstructor) continue;
      if (count == 1 && (name.starts_with("set") || isMarked)) {
        Property& property =
            note(nameAfterVerb(name, name.starts_with("set") ? 3 : 0), method->annotations, true);
        if (property.setter != nullptr && property.setter->owner == owner) throw Declined{};
        property.setter = method;
      } else if (count == 0 && (name.starts_with("get") || name.starts_with("is"))) {
        note(nameAfterVerb(name, name[0] == 'g' ? 3 : 2), method->annotations, method->isPublic);
      }
    }
  }
  const bool isRecord = in.classes[creator.owner].kind == jvm::ClassKind::Record;
  for (size_t i = 0; i < creator.parameters.size(); ++i) {
    const Annotations marks = marksOfParameter(creator, i);
    std::string name = markText(in, findMark(marks, "JsonProperty"));
    if (isRecord && i < fields.size()) name = fields[i];
    if (name.empty()) throw Declined{};
    note(name, marks, true).position = i;
  }
  return properties;
}

void JacksonBinder::nameProperty(Property& property, std::string_view separator) {
  const jvm::Annotation* mark = findMark(property.marks, "JsonProperty");
  const auto isAccess = [](const auto& element) { return element.name == "access"; };
  if (mark != nullptr && std::ranges::any_of(mark->elements, isAccess)) throw Declined{};
  if (mark == nullptr && !property.hasPublicMember &&
      findMark(property.marks, "JsonIgnore") == nullptr)
    return;
  const std::string key = markText(in, mark);
  property.keys = markTexts(in, findMark(property.marks, "JsonAlias"));
  property.keys.insert(property.keys.begin(),
                       key.empty() ? separateWords(property.name, separator) : key);
}

Value JacksonBinder::create(const jvm::Method& creator, const Datum& datum, const jvm::Type& type,
                            std::span<const Property> properties) {
  Values arguments(creator.parameters.size());
  for (const Property& property : properties) {
    if (!property.position) continue;
    const jvm::Type wanted = typeOfParameter(in, type, creator, *property.position);
    const auto given = std::ranges::find_first_of(datum.items, property.keys, {}, &Datum::key);
    const bool isAbsent = given == datum.items.end();
    if (isAbsent && markText(in, findMark(property.marks, "JsonProperty"), "required") == "true")
      throw Declined{};
    arguments[*property.position] = computeApart(
        in, wanted, [&] { return isAbsent ? bind({}, wanted) : bind(*given, wanted); });
  }
  return callMember(in, creator, {}, arguments);
}

Value JacksonBinder::bindObject(const Datum& datum, const jvm::Type& type) {
  if (in.classes.inherits(type.base, settings_.package + "databind.JsonNode"))
    return makeJsonNode(in, datum, settings_.package);
  const std::vector<jvm::Annotation> marks = inheritedMarks(in, type.base);
  if (findMark(marks, "JsonTypeInfo") == nullptr) return bindBean(datum, type, marks);
  Datum rest = datum;
  const ClassId subtype = takeSubtype(in, rest, marks);
  if (!in.classes.inherits(subtype, type.base)) throw Declined{};
  return bindBean(rest, jvm::typeOf(in.classes, subtype), inheritedMarks(in, subtype));
}

// Through the builder of a class that is @Jacksonized.
Value JacksonBinder::build(const Datum& datum, const jvm::Type& type, std::string_view separator,
                           bool failsOnUnknownKeys) {
  const std::optional<Value> builder = in.runtime.invoker->invokeStatic(type.base, "builder", {});
  if (!builder || !builder->isObject()) throw Declined{};
  // Without Lombok's empty prefix, Jackson looks for methods named withX.
  const jvm::Annotation* naming =
      findMark(in.classes.withMembers(in.heap.classOf(*builder)).annotations, "JsonPOJOBuilder");
  if (findMark(in.classes[type.base].annotations, "Jacksonized") == nullptr &&
      (naming == nullptr || !constantIn(*naming, "withPrefix", "with").empty()))
    throw Declined{};
  std::vector<Property> properties;
  for (const ClassId owner : lineageOf(in, type.base)) {
    for (const jvm::FieldId id : in.classes[owner].fields) {
      const jvm::Field& field = in.classes[id];
      requireModelledMarks(field.annotations);
      if (field.isStatic || findMark(field.annotations, "JsonIgnore") != nullptr) continue;
      properties.push_back({{.field = id}, field.name, field.annotations, true});
      nameProperty(properties.back(), separator);
    }
  }
  for (const Datum& member : datum.items) {
    const auto property = std::ranges::find_if(properties, [&](const Property& each) {
      return std::ranges::count(each.keys, member.key) > 0;
    });
    if (property == properties.end() && !failsOnUnknownKeys) continue;
    if (property == properties.end() ||
        !in.runtime.invoker->overrides(in.heap.classOf(*builder), property->name))
      throw Declined{};
    const jvm::Type wanted = typeOfField(in, type, property->field);
    in.send(*builder, property->name,
            {computeApart(in, wanted, [&] { return bind(member, wanted); })});
  }
  return in.send(*builder, "build");
}

Value JacksonBinder::bindBean(const Datum& datum, const jvm::Type& type, Annotations marks) {
  const std::vector<ClassId> lineage = lineageOf(in, type.base);
  if (!datum.isMap() || lineage.empty()) throw Declined{};
  requireModelledMarks(marks);
  std::optional<std::string> separator = settings_.separator;
  for (const ClassId strategy : markClasses(findMark(marks, "JsonNaming")))
    separator = separatorOf(in.classes[strategy].name);
  if (!separator) throw Declined{};
  const jvm::Annotation* ignoring = findMark(marks, "JsonIgnoreProperties");
  const std::vector<std::string> ignored = markTexts(in, ignoring);
  const bool failsOnUnknownKeys =
      settings_.failsOnUnknownKeys && markText(in, ignoring, "ignoreUnknown") != "true";
  if (std::ranges::any_of(in.classes[type.base].annotations, isJacksonized)) {
    if (!ignored.empty()) throw Declined{};
    return build(datum, type, *separator, failsOnUnknownKeys);
  }

  const jvm::Method& creator = creatorOf(type.base);
  std::vector<Property> properties = propertiesOf(lineage, creator);
  for (Property& property : properties) nameProperty(property, *separator);
  const Value object = create(creator, datum, type, properties);
  in.object(object);
  for (const Datum& member : datum.items) {
    const auto hasKey = [&](const Property& each) {
      return std::ranges::count(each.keys, member.key) > 0;
    };
    const auto isCreators = [&](const Property& each) { return each.position && hasKey(each); };
    if (std::ranges::count(ignored, member.key) > 0 || std::ranges::any_of(properties, isCreators))
      continue;
    const auto property = std::ranges::find_if(properties, hasKey);
    if (property != properties.end()) {
      if (findMark(property->marks, "JsonIgnore") != nullptr) continue;
      if (!property->isWritable()) throw Declined{};
      assign(object, type, *property, member);
    } else if (failsOnUnknownKeys) {
      in.fail(settings_.package + "databind.exc.UnrecognizedPropertyException",
              concat({"Unrecognized field \"", member.key, "\" (class ", in.classes[type.base].name,
                      "), not marked as ignorable…"}));
    }
  }
  return object;
}

Value JacksonBinder::bindConstant(const Datum& datum, ClassId type) {
  for (const jvm::Method* method : in.classes.withMembers(type).methods) {
    requireModelledMarks(method->annotations);
    if (findMark(method->annotations, "JsonCreator") != nullptr && method->parameters.size() == 1)
      return callMember(in, *method, {}, {bind(datum, typeOfParameter(in, {}, *method, 0))});
  }
  return DataBinder::bindConstant(datum, type);
}

std::optional<std::string> separatorOf(std::string_view strategy) {
  const std::string name = toLower(afterLast(strategy, ".$"));
  if (name.starts_with("snake")) return "_";
  if (name.starts_with("kebab")) return "-";
  return std::nullopt;
}

}  // namespace joblens::library
