#pragma once

// How Jackson fills a class of the job's: which members count as properties, and under what names.

#include "models/helpers/documents/data_binder.h"

namespace joblens::library {

struct MapperSettings final : jvm::NativeState<MapperSettings> {
  // Jackson's package, which may be shaded, with its last dot.
  std::string package;
  bool readsYaml = false;
  bool failsOnUnknownKeys = true;
  // What stands between the words of a key. Empty for Java's own spelling.
  std::string separator;
  // It was set up in a way that is not modelled.
  bool isForeign = false;
};

class JacksonBinder final : public DataBinder {
 public:
  JacksonBinder(Invocation& invocation, MapperSettings settings);

 private:
  struct Property : BeanProperty {
    // As its members are named.
    std::string name;
    // Those of all its members.
    std::vector<jvm::Annotation> marks;
    bool hasPublicMember = false;
    // Its key, then any aliases.
    std::vector<std::string> keys;
    // A parameter of the constructor.
    std::optional<size_t> position;
  };

  Value bindObject(const Datum& datum, const jvm::Type& type) override;
  Value bindBean(const Datum& datum, const jvm::Type& type, Annotations marks);
  Value bindConstant(const Datum& datum, ClassId type) override;
  std::vector<Property> propertiesOf(std::span<const ClassId> lineage, const jvm::Method& creator);
  void nameProperty(Property& property, std::string_view separator);
  const jvm::Method& creatorOf(ClassId type);
  Value build(const Datum& datum, const jvm::Type& type, std::string_view separator,
              bool failsOnUnknownKeys);
  Value create(const jvm::Method& creator, const Datum& datum, const jvm::Type& type,
               std::span<const Property> properties);

  MapperSettings settings_;
};

// For a naming strategy's class or constant. Empty for one that is not modelled.
std::optional<std::string> separatorOf(std::string_view strategy);

}  // namespace joblens::library
