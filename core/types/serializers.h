// Which serializer Flink makes for a type, and where inside it Kryo takes over.
#pragma once

#include "types/type_info.h"

namespace joblens::types {

// The settings of a job that choose between serializers.
struct SerializerOptions {
  bool forcesKryo = false;
  bool forcesAvro = false;
  bool reusesObjects = false;
  // Classes for which the job has registered a Kryo serializer.
  std::vector<std::string> ownKryoSerializers;
};

// The serializer's simple name, such as "PojoSerializer". Empty for an Unknown type.
std::string serializerName(const TypeInfo& type, const SerializerOptions& options);
bool usesKryo(const TypeInfo& type, const SerializerOptions& options);
// Whether that serializer has one for each component.
bool serializesComponents(const TypeInfo& type, const SerializerOptions& options);

// A part of a type that Kryo serializes: a generic type, or a POJO where Kryo is forced.
struct KryoPart {
  // "Order.items", or only the class where it is the whole type.
  std::string path;
  TypeRef type;
  // The nearest field around it, if the input has one.
  Location field;
  // The nearest POJO around it, and the name of its field that leads here.
  std::string_view holder;
  std::string_view fieldName;
};

// In the order in which Flink makes their serializers.
std::vector<KryoPart> kryoParts(const TypeRef& type, const SerializerOptions& options);
// Whether an Unknown part could hide another.
bool mayHideKryo(const TypeInfo& type, const SerializerOptions& options);

}  // namespace joblens::types
