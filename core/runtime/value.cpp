#include "runtime/value.h"

#include <cmath>
#include <limits>

namespace joblens::jvm {
namespace {

template <typename T>
int64_t saturate(double real) {
  if (std::isnan(real)) return 0;
  if (real >= static_cast<double>(std::numeric_limits<T>::max()))
    return std::numeric_limits<T>::max();
  if (real <= static_cast<double>(std::numeric_limits<T>::min()))
    return std::numeric_limits<T>::min();
  return static_cast<T>(real);
}

int64_t truncateTo(Kind kind, int64_t number) {
  switch (kind) {
    case Kind::Byte:
      return static_cast<int8_t>(number);
    case Kind::Short:
      return static_cast<int16_t>(number);
    case Kind::Char:
      return static_cast<uint16_t>(number);
    case Kind::Int:
      return static_cast<int32_t>(number);
    default:
      return number;
  }
}

}  // namespace

Value convertNumber(Value value, Kind to) {
  // Bytecode has no booleans, only ints.
  if (value.kind == Kind::Int && to == Kind::Boolean) return {to, value.basis, {value.integer & 1}};
  if (!value.isNumber() || value.kind == to || to < Kind::Byte || to > Kind::Double) return value;
  Value result;
  if (to == Kind::Float || to == Kind::Double) {
    result = Value::ofReal(to, value.asDouble());
  } else if (value.isReal()) {
    result =
        Value::ofIntegral(to, to == Kind::Long ? saturate<int64_t>(value.real)
                                               : truncateTo(to, saturate<int32_t>(value.real)));
  } else {
    result = Value::ofIntegral(to, truncateTo(to, value.integer));
  }
  result.basis = value.basis;
  return result;
}

}  // namespace joblens::jvm
