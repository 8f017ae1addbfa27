// The boxes of primitives, and Math.

#include <algorithm>
#include <cctype>
#include <cmath>

#include "classes/primitives.h"
#include "models/areas.h"
#include "models/jdk/value_methods.h"

namespace joblens::library {
namespace {

Kind boxKind(Invocation& in) {
  const jvm::Primitive* primitive = jvm::findBoxed(in.ownerName());
  if (primitive == nullptr) throw Declined{};
  return primitive->kind;
}

Value boxValueOf(Invocation& in) {
  const Kind kind = boxKind(in);
  if (in.count() != 1) throw Declined{};
  if (kind != Kind::Boolean && !in[0].isNumber()) in.mayThrow("java.lang.NumberFormatException");
  if (in.known(in[0]).isNull() && kind == Kind::Boolean) return Value::ofBoolean(false);
  if (in[0].isNull()) in.fail("java.lang.NumberFormatException", "Cannot parse null string");
  return in[0].isString() ? parsePrimitive(in, in.text(in[0]), kind)
                          : jvm::convertNumber(in[0], kind);
}

// The kind that Java promotes the arguments to.
Kind promotedKind(Invocation& in) {
  Kind kind = Kind::Int;
  for (const Value argument : in.call.arguments) {
    in.real(argument);
    kind = std::max(kind, argument.kind);
  }
  return kind;
}

Value promote(Invocation& in, Value value) { return jvm::convertNumber(value, promotedKind(in)); }

template <Extreme kExtreme>
Value extremeNumber(Invocation& in) {
  return promote(in, extremeOf(in, {in[0], in[1]}, {}, kExtreme));
}

Value addNumbers(Invocation& in) {
  if (promotedKind(in) >= Kind::Float)
    return Value::ofReal(promotedKind(in), in.real(in[0]) + in.real(in[1]));
  return promote(in, Value::ofLong(static_cast<int64_t>(static_cast<uint64_t>(in[0].integer) +
                                                        static_cast<uint64_t>(in[1].integer))));
}

template <bool kGivesRemainder>
Value divideDown(Invocation& in) {
  const int64_t dividend = in.integer(in[0]);
  const int64_t divisor = in.integer(in[1]);
  if (divisor == 0) in.fail("java.lang.ArithmeticException", "/ by zero");
  if (dividend == INT64_MIN) throw Declined{};
  const int64_t remainder = dividend % divisor;
  const bool wraps = remainder != 0 && (remainder < 0) != (divisor < 0);
  return promote(in, Value::ofLong(kGivesRemainder ? remainder + (wraps ? divisor : 0)
                                                   : dividend / divisor - (wraps ? 1 : 0)));
}

template <Kind kKind>
Value unbox(Invocation& in) {
  return jvm::convertNumber(in.known(in.self), kKind);
}

Value asDouble(double number) { return Value::ofReal(Kind::Double, number); }

constexpr Row kBoxMethods[] = {
    {"valueOf parseBoolean parseByte parseShort parseInt parseLong parseFloat parseDouble",
     boxValueOf},
    {"booleanValue", unbox<Kind::Boolean>},
    {"charValue", unbox<Kind::Char>},
    {"byteValue", unbox<Kind::Byte>},
    {"shortValue", unbox<Kind::Short>},
    {"intValue", unbox<Kind::Int>},
    {"longValue", unbox<Kind::Long>},
    {"floatValue", unbox<Kind::Float>},
    {"doubleValue", unbox<Kind::Double>},
    {"toString",
     [](Invocation& in) {
       if (in.count() > 1) throw Declined{};
       return in.string(
           textOf(in, in.isStatic() ? jvm::convertNumber(in[0], boxKind(in)) : in.self));
     }},
    {"toHexString",
     [](Invocation& in) {
       return in.string(formatText(in, "%x", {jvm::convertNumber(in[0], boxKind(in))}));
     }},
    {"compare", [](Invocation& in) { return Value::ofInt(compareValues(in, in[0], in[1])); }},
    {"compareTo", [](Invocation& in) { return Value::ofInt(compareValues(in, in.self, in[0])); }},
    {"min", extremeNumber<Extreme::Least>},
    {"max", extremeNumber<Extreme::Greatest>},
    {"sum", addNumbers},
};

int asciiArgument(Invocation& in) {
  if (in.integer(in[0]) < 0 || in[0].integer > 127) throw Declined{};
  return static_cast<int>(in[0].integer);
}

constexpr Row kCharacterMethods[] = {
    {"isDigit",
     [](Invocation& in) { return Value::ofBoolean(std::isdigit(asciiArgument(in)) != 0); }},
    {"isLetter",
     [](Invocation& in) { return Value::ofBoolean(std::isalpha(asciiArgument(in)) != 0); }},
    {"isLetterOrDigit",
     [](Invocation& in) { return Value::ofBoolean(std::isalnum(asciiArgument(in)) != 0); }},
    {"isWhitespace",
     [](Invocation& in) { return Value::ofBoolean(std::isspace(asciiArgument(in)) != 0); }},
    {"isUpperCase",
     [](Invocation& in) { return Value::ofBoolean(std::isupper(asciiArgument(in)) != 0); }},
    {"isLowerCase",
     [](Invocation& in) { return Value::ofBoolean(std::islower(asciiArgument(in)) != 0); }},
    {"toUpperCase",
     [](Invocation& in) { return Value::ofIntegral(in[0].kind, std::toupper(asciiArgument(in))); }},
    {"toLowerCase",
     [](Invocation& in) { return Value::ofIntegral(in[0].kind, std::tolower(asciiArgument(in))); }},
};

constexpr Row kMathMethods[] = {
    {"min", extremeNumber<Extreme::Least>},
    {"max", extremeNumber<Extreme::Greatest>},
    {"abs",
     [](Invocation& in) {
       if (in[0].isReal()) return Value::ofReal(in[0].kind, std::abs(in.real(in[0])));
       return promote(
           in, in.integer(in[0]) == INT64_MIN ? in[0] : Value::ofLong(std::abs(in[0].integer)));
     }},
    {"floorDiv", divideDown<false>},
    {"floorMod", divideDown<true>},
    {"ceil", [](Invocation& in) { return asDouble(std::ceil(in.real(in[0]))); }},
    {"floor", [](Invocation& in) { return asDouble(std::floor(in.real(in[0]))); }},
    {"sqrt", [](Invocation& in) { return asDouble(std::sqrt(in.real(in[0]))); }},
    {"pow", [](Invocation& in) { return asDouble(std::pow(in.real(in[0]), in.real(in[1]))); }},
    {"round",
     [](Invocation& in) {
       return jvm::convertNumber(asDouble(std::floor(in.real(in[0]) + 0.5)),
                                 in[0].kind == Kind::Double ? Kind::Long : Kind::Int);
     }},
    {"toIntExact",
     [](Invocation& in) {
       const Value narrowed = Value::ofInt(in.integer(in[0]));
       if (narrowed.integer != in[0].integer)
         in.fail("java.lang.ArithmeticException", "integer overflow");
       return narrowed;
     }},
};

constexpr Table kNumberTables[] = {
    {"java.lang.Boolean java.lang.Character java.lang.Byte java.lang.Short java.lang.Integer "
     "java.lang.Long java.lang.Float java.lang.Double",
     kBoxMethods},
    {"java.lang.Character", kCharacterMethods},
    {"java.lang.Math", kMathMethods},
};

}  // namespace

const Area kNumberArea{kNumberTables};

}  // namespace joblens::library
