#pragma once

#include <cstdint>

#include "base/id.h"
#include "classes/ids.h"
#include "classes/primitives.h"
#include "runtime/assumptions.h"

namespace joblens::jvm {

using joblens::ObjectId;

struct Value {
  Kind kind = Kind::Null;
  // The assumptions that it rests on. Whoever derives a value merges those of its inputs.
  Basis basis;
  union {
    int64_t integer = 0;
    double real;
  };

  static Value ofIntegral(Kind kind, int64_t number) { return {kind, {}, {number}}; }
  static Value ofBoolean(bool truth) { return ofIntegral(Kind::Boolean, truth ? 1 : 0); }
  static Value ofInt(int64_t number) { return ofIntegral(Kind::Int, static_cast<int32_t>(number)); }
  static Value ofLong(int64_t number) { return ofIntegral(Kind::Long, number); }
  static Value ofObject(ObjectId object) { return ofIntegral(Kind::Object, object.index); }
  static Value ofReal(Kind kind, double number) {
    Value value{kind};
    value.real = kind == Kind::Float ? static_cast<float>(number) : number;
    return value;
  }

  bool isNull() const { return kind == Kind::Null; }
  bool isBoolean() const { return kind == Kind::Boolean; }
  bool isIntegral() const { return kind >= Kind::Byte && kind <= Kind::Long; }
  bool isReal() const { return kind == Kind::Float || kind == Kind::Double; }
  bool isNumber() const { return isIntegral() || isReal(); }
  bool isString() const { return kind == Kind::String; }
  bool isObject() const { return kind == Kind::Object; }
  bool isUnknown() const { return kind == Kind::Unknown; }

  bool truth() const { return integer != 0; }
  double asDouble() const { return isReal() ? real : static_cast<double>(integer); }
  // No ID for anything but an object.
  ObjectId object() const {
    return isObject() ? ObjectId(static_cast<size_t>(integer)) : ObjectId();
  }
};

// Java's cast between numeric kinds. Any other value comes back as it is.
Value convertNumber(Value value, Kind to);

}  // namespace joblens::jvm
