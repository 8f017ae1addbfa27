#include "models/flink/state/snapshot_maker.h"

#include <algorithm>

#include "base/limits.h"
#include "base/release_traits.h"
#include "base/text.h"
#include "models/flink/state/state_objects.h"
#include "models/notes.h"

namespace joblens::flink {
namespace {

using types::Category;
using types::Encoding;
using types::Snapshot;

// Above this many classes, Kryo's layout counts as not known.
constexpr size_t kMostKryoClasses = 200;
constexpr size_t kMostSearchedClasses = 300;

constexpr std::string_view kBaseSerializers = "org.apache.flink.api.common.typeutils.base.";

Encoding encodingOf(const types::TypeInfo& type, const types::SerializerOptions& options) {
  if (type.is(Category::Unknown)) return Encoding::Unknown;
  if (usesKryo(type, options)) return Encoding::Kryo;
  if (serializerName(type, options) == "AvroSerializer") return Encoding::Avro;
  if (type.is(Category::Pojo)) return Encoding::Pojo;
  if (type.is(Category::Enum)) return Encoding::Enum;
  // Such a class reads and writes itself.
  if (type.is(Category::Value)) return Encoding::Custom;
  const bool isPlain = type.components.empty() || type.className == "java.lang.String[]";
  return isPlain ? Encoding::Simple : Encoding::Composite;
}

std::vector<std::string> constantsOf(jvm::Classes& classes, jvm::ClassId type) {
  std::vector<std::string> constants;
  for (const jvm::FieldId field : classes.withMembers(type).fields) {
    if (classes[field].isEnumConstant) constants.push_back(classes[field].name);
  }
  return constants;
}

// Walks the classes that Kryo writes field by field.
class KryoLayout {
 public:
  KryoLayout(jvm::Classes& classes, const types::SerializerOptions& options,
             SubclassIndex& subclasses)
      : classes_(classes), options_(options), subclasses_(subclasses) {}

  // `held` is the serialized class, followed by those among its type arguments.
  std::optional<std::vector<types::KryoField>> of(const std::vector<std::string>& held) {
    fields_.push_back({"", join(held, ", ")});
    if (held.size() == 1 && isGeneric(typeNamed(classes_, held[0]).base)) return std::nullopt;
    for (const std::string& name : held) reach(typeNamed(classes_, name).base);
    for (size_t next = 0; next < reached_.size() && isKnown_; ++next) describe(reached_[next]);
    return isKnown_ ? std::optional(std::move(fields_)) : std::nullopt;
  }

 private:
  bool isGeneric(jvm::ClassId type) {
    return type && !classes_.withGenerics(type).typeParameters.empty();
  }

  void reach(jvm::ClassId type) {
    if (!type || reached_.size() == kMostKryoClasses) {
      isKnown_ = false;
    } else if (std::ranges::count(reached_, type) == 0) {
      reached_.push_back(type);
    }
  }

  // Gives the type's text.
  std::string reachAll(const jvm::Type& type) {
    if (type.is(jvm::Type::Form::Variable)) return std::string(type.variable);
    reach(type.base);
    if (!type.base || (type.typeArguments().empty() && isGeneric(type.base))) isKnown_ = false;
    std::vector<std::string> arguments;
    for (const jvm::Type& argument : type.typeArguments()) arguments.push_back(reachAll(argument));
    if (!isKnown_) return "";
    return erasedName(classes_, type) +
           (arguments.empty() ? "" : concat({"<", join(arguments, ", "), ">"}));
  }

  void describe(jvm::ClassId id) {
    const jvm::Class& type = classes_.withMembers(id);
    // Any class could stand behind these.
    const bool isOpen = type.name == "java.lang.Object" || type.name == "java.io.Serializable" ||
                        (type.origin == jvm::Origin::User && type.kind != jvm::ClassKind::Enum &&
                         (type.isAbstract || type.kind == jvm::ClassKind::Interface));
    if (isOpen || classes_.unknownAncestor(id) ||
        std::ranges::count(options_.ownKryoSerializers, type.name) > 0)
      isKnown_ = false;
    if (!isKnown_ || type.origin != jvm::Origin::User) return;
    if (type.kind == jvm::ClassKind::Enum) {
      for (const std::string& constant : constantsOf(classes_, id))
        fields_.push_back({concat({type.name, ".", constant}), "", type.location});
      return;
    }
    for (const jvm::ClassId subclass : subclasses_.of(id)) reach(subclass);
    std::vector<jvm::FieldId> written = types::instanceFields(classes_, id);
    std::ranges::stable_sort(written, {}, [&](jvm::FieldId field) { return classes_[field].name; });
    for (const jvm::FieldId field : written) {
      fields_.push_back({concat({type.name, ".", classes_[field].name}),
                         reachAll(classes_.genericTypeOf(field)), classes_[field].location});
    }
  }

  jvm::Classes& classes_;
  const types::SerializerOptions& options_;
  SubclassIndex& subclasses_;
  std::vector<jvm::ClassId> reached_;
  std::vector<types::KryoField> fields_;
  bool isKnown_ = true;
};

SnapshotRef readSnapshotText(std::string_view& text, std::span<const SnapshotRef> given) {
  const std::string_view word = text.substr(0, text.find_first_of("<>,"));
  text.remove_prefix(word.size());
  if (word.starts_with('$')) return given[static_cast<size_t>(word[1] - '0')];
  Snapshot snapshot{text.starts_with('<') ? Encoding::Composite : Encoding::Simple,
                    std::string(word)};
  if (snapshot.is(Encoding::Composite)) {
    while (!text.starts_with('>')) {
      text = trim(text.substr(1));
      snapshot.parts.push_back({"", readSnapshotText(text, given)});
    }
    text.remove_prefix(1);
  }
  return share(std::move(snapshot));
}

}  // namespace

const std::vector<std::string>& SubclassIndex::inputClasses() {
  if (!names_) names_ = runtime_.listClasses("");
  return *names_;
}

const std::vector<jvm::ClassId>& SubclassIndex::of(jvm::ClassId type) {
  jvm::Classes& classes = runtime_.classes;
  const auto [entry, isNew] = known_.try_emplace(type);
  if (!isNew || classes[type].origin != jvm::Origin::User) return entry->second;
  const std::string package = classes[type].name.substr(0, classes[type].name.rfind('.') + 1);
  size_t searched = 0;
  for (const std::string& name : inputClasses()) {
    const bool isNear =
        name.starts_with(package) && name.find('.', package.size()) == std::string::npos;
    if (!isNear && inputClasses().size() > kMostSearchedClasses) continue;
    if (++searched > kMostSearchedClasses) break;
    const jvm::ClassId other = classes.find(name);
    if (other && other != type && classes.inherits(other, type)) entry->second.push_back(other);
  }
  return entry->second;
}

SnapshotRef snapshotFrom(std::string_view text, std::span<const SnapshotRef> given) {
  return readSnapshotText(text, given);
}

SnapshotRef SnapshotMaker::ofType(const TypeRef& type) {
  if (!type) return types::share({});
  jvm::Classes& classes = runtime_.classes;
  Snapshot snapshot{encodingOf(*type, options_), serializerName(*type, options_), type->className,
                    type->location};
  switch (snapshot.encoding) {
    case Encoding::Simple:
      snapshot.className.clear();
      break;
    case Encoding::Custom:
      snapshot.serializer = type->className;
      break;
    case Encoding::Enum:
      snapshot.constants = constantsOf(classes, classes.require(type->className));
      break;
    case Encoding::Kryo:
      describeKryo(snapshot, type->argumentClasses);
      break;
    case Encoding::Avro:
      snapshot.schema =
          type->is(Category::AvroGeneric) ? type->avroSchema : schemaOfClass(type->className);
      break;
    case Encoding::Pojo:
      describePojo(snapshot);
      [[fallthrough]];
    case Encoding::Composite:
      addParts(snapshot, *type);
      break;
    default:
      break;
  }
  return share(std::move(snapshot));
}

void SnapshotMaker::addParts(Snapshot& snapshot, const types::TypeInfo& type) {
  jvm::Classes& classes = runtime_.classes;
  const bool isNullable = type.is(Category::NullableList) || type.is(Category::NullableSet) ||
                          type.is(Category::NullableMap);
  const bool hasNames = type.is(Category::Pojo) || type.is(Category::Row);
  for (const types::Component& component : type.components) {
    types::SnapshotPart part{hasNames ? component.name : "", ofType(component.type),
                             component.location};
    // A map's values may be null in any case.
    if (isNullable && snapshot.parts.empty())
      part.snapshot = snapshotFrom("NullableSerializer<$0>", {&part.snapshot, 1});
    const jvm::FieldId field = type.is(Category::Pojo)
                                   ? classes.findField(classes.require(type.className), part.name)
                                   : jvm::FieldId();
    if (field) part.owner = classes[classes[field].owner].name;
    snapshot.parts.push_back(std::move(part));
  }
  if (type.is(Category::Multiset)) snapshot.parts.push_back({"", snapshotFrom("IntSerializer")});
  if (type.isArray()) {
    snapshot.className = type.components.front().type->className;
  } else if (!type.is(Category::Pojo) && !type.is(Category::Tuple)) {
    snapshot.className.clear();
  }
  if (!isNullable) return;
  const SnapshotRef inner = share(std::move(snapshot));
  snapshot = *snapshotFrom("NullableSerializer<$0>", {&inner, 1});
}

void SnapshotMaker::describePojo(Snapshot& snapshot) {
  jvm::Classes& classes = runtime_.classes;
  const jvm::ClassId id = classes.require(snapshot.className);
  for (const jvm::ClassId ancestor : classes.ancestors(id)) {
    for (const jvm::FieldId field : classes.withMembers(ancestor).fields) {
      if (classes[field].isTransient || classes[field].isStatic)
        snapshot.unwrittenFields.push_back(classes[field].name);
    }
  }
  if (std::exchange(isInSubclass_, true)) return;
  for (const jvm::ClassId subclass : subclasses_.of(id))
    snapshot.subclasses.push_back(
        {classes[subclass].name, ofValue(runtime_.heap.classObject(subclass))});
  isInSubclass_ = false;
}

void SnapshotMaker::describeKryo(Snapshot& snapshot, std::vector<std::string> held) {
  held.insert(held.begin(), snapshot.className);
  snapshot.kryo =
      has(runtime_.release, traits::kHasKryo2) ? types::KryoFormat::Two : types::KryoFormat::Five;
  snapshot.layout = KryoLayout(runtime_.classes, options_, subclasses_).of(held);
}

std::string SnapshotMaker::schemaOfClass(const std::string& className) {
  jvm::Classes& classes = runtime_.classes;
  const jvm::FieldId field = classes.findField(classes.require(className), "SCHEMA$");
  return field ? schemaIn(runtime_.invoker->staticValue(field)) : "";
}

std::string SnapshotMaker::schemaIn(Value schema) { return avroSchemaIn(runtime_, schema, basis); }

SnapshotRef SnapshotMaker::ofValue(Value value) {
  const DepthGuard guard(depth_, limits::kNesting, {});
  const bool isType =
      runtime_.heap.isInstance(value, "java.lang.Class") ||
      runtime_.heap.isInstance(value, "org.apache.flink.api.common.typeinfo.TypeInformation");
  if (!isType) return ofSerializer(value);
  try {
    const FoundType found = typeNamedBy(session_, value);
    restOn(found.basis);
    stated.push_back(found.type);
    return ofType(found.type);
  } catch (const types::TypeError&) {
    return types::share({});
  }
}

SnapshotRef SnapshotMaker::ofSerializer(Value serializer) {
  jvm::Heap& heap = runtime_.heap;
  // The class table has few of Flink's serializers, so their constants are unknowns. Each rests on
  // the one assumption about its own value.
  const bool isConstant = serializer.isUnknown() &&
                          heap.facts(serializer).label.ends_with(".INSTANCE") &&
                          runtime_.assumptions.ids(serializer.basis).size() == 1;
  if (!isConstant) restOn(serializer.basis);
  const jvm::ClassId id = isConstant ? heap.facts(serializer).source : heap.classOf(serializer);
  if (!id || (!isConstant && !serializer.isObject())) return types::share({});
  const std::vector<Value> given = keptArguments(runtime_, serializer);
  const jvm::Class& type = runtime_.classes[id];
  if (!type.name.starts_with("org.apache.flink.") || type.origin == jvm::Origin::User)
    return types::share({Encoding::Custom, type.name, "", type.location});

  const std::string_view name = afterLast(type.name, ".");
  if (name == "TypeSerializer" && !given.empty()) return ofValue(given[0]);
  if (name.ends_with("Window$Serializer"))
    return snapshotFrom(concat({name.substr(0, name.find('$')), "Serializer"}));
  if (type.name.starts_with(kBaseSerializers) && given.empty()) return snapshotFrom(name);
  Snapshot snapshot{Encoding::Unknown, std::string(name)};
  if (isOneOf(name, {"ListSerializer", "SetSerializer", "MapSerializer", "EitherSerializer"})) {
    snapshot.encoding = Encoding::Composite;
    for (const Value part : given) snapshot.parts.push_back({"", ofValue(part)});
  } else if (const jvm::Type held = given.empty() ? jvm::Type() : classIn(runtime_, given[0]);
             held.base && isOneOf(name, {"KryoSerializer", "AvroSerializer"})) {
    restOn(given[0].basis);
    snapshot.className = erasedName(runtime_.classes, held);
    snapshot.encoding = name == "KryoSerializer" ? Encoding::Kryo : Encoding::Avro;
    if (snapshot.is(Encoding::Kryo)) {
      describeKryo(snapshot, {});
    } else {
      snapshot.schema = given.size() > 1 ? schemaIn(given[1]) : schemaOfClass(snapshot.className);
    }
  }
  return share(std::move(snapshot));
}

}  // namespace joblens::flink
