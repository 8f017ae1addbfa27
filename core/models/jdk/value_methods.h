#pragma once

#include "models/invocation.h"

// Object's and Comparable's methods for any value, and text to and from values. Each declines where
// it meets an unknown.
namespace joblens::library {

bool areEqual(Invocation& in, Value left, Value right);
// Empty for an identity hash, which differs from run to run.
std::optional<int32_t> hashOf(Invocation& in, Value value);
// With a null comparator, by natural order.
int64_t compareValues(Invocation& in, Value left, Value right, Value comparator = {});
// Stable, and safe with a comparator that contradicts itself.
void sortValues(Invocation& in, Values& values, Value comparator);
enum class Extreme : uint8_t { Least, Greatest };
// Of equal elements, the first wins. Null where there are none.
Value extremeOf(Invocation& in, const Values& values, Value comparator, Extreme extreme);
// As String.valueOf.
std::string textOf(Invocation& in, Value value);
// The same for an argument, where an overload takes the characters of an array.
std::string valueText(Invocation& in, size_t index);
std::string joinValues(Invocation& in, std::span<const Value> values, std::string_view separator);
// As Integer.parseInt and its kin.
Value parsePrimitive(Invocation& in, std::string_view text, Kind kind);

std::u16string toUtf16(std::string_view text);
std::string toUtf8(std::u16string_view units);
// As String.format.
std::string formatText(Invocation& in, std::string_view format, const Values& arguments);

}  // namespace joblens::library
