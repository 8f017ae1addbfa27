#pragma once

// Makes Java objects of a document. Scalars and collections come out alike for every library. How
// a class of the job's gets its values is each library's own rule.

#include "models/helpers/beans.h"
#include "models/helpers/documents/datum.h"

namespace joblens::library {

// Where a key's value goes: through a setter if there is one, else into a field.
struct BeanProperty {
  const jvm::Method* setter = nullptr;
  jvm::FieldId field;

  bool isWritable() const { return setter != nullptr || field; }
};

class DataBinder {
 public:
  explicit DataBinder(Invocation& invocation) : in(invocation) {}
  DataBinder(const DataBinder&) = delete;
  DataBinder& operator=(const DataBinder&) = delete;
  virtual ~DataBinder() = default;

  // A vague type gives maps, lists and scalars. Declines where the library would fail, or would do
  // what is not modelled. Of a class's properties, only that one is then unknown.
  Value bind(const Datum& datum, const jvm::Type& type);

 protected:
  // The default is a JavaBean: a constructor without arguments, then setters or public fields.
  virtual Value bindObject(const Datum& datum, const jvm::Type& type);
  virtual Value bindConstant(const Datum& datum, ClassId type);

  void assign(Value object, const jvm::Type& type, const BeanProperty& property,
              const Datum& datum);
  BeanProperty findBeanProperty(ClassId type, std::string_view name);

  Invocation& in;
  // What a Set is made as.
  std::string_view setClass = "java.util.LinkedHashSet";

 private:
  Value bindScalar(const Datum& datum, const jvm::Type& type);
  Value bindList(const Datum& datum, const jvm::Type& type);
  Value bindMap(const Datum& datum, const jvm::Type& type);
};

}  // namespace joblens::library
