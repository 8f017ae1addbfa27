// StringBuilder, StringBuffer and StringJoiner.

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

struct TextBuffer final : jvm::NativeState<TextBuffer> {
  std::u16string text;
  // Kept apart from the object's own, since no verdict depends on the text.
  Basis basis;
  bool isKnown = true;
  // A StringJoiner's.
  std::u16string separator;
  std::u16string suffix;
  bool isEmpty = true;
};

const TextBuffer& readBuffer(Invocation& in) {
  const TextBuffer& buffer = in.native<TextBuffer>(in.self);
  in.read(buffer.basis);
  if (!buffer.isKnown) throw Declined{};
  return buffer;
}

// Runs a change, after which the text is unknown if the change was.
template <void (*kChange)(Invocation& in, TextBuffer& buffer)>
Value changeBuffer(Invocation& in) {
  TextBuffer& buffer = in.changeNative<TextBuffer>(in.self);
  try {
    kChange(in, buffer);
  } catch (const Declined&) {
    in.read(reasonToDecline(in));
    buffer.isKnown = false;
  }
  enforce(limits::kStringBytes, buffer.text.size(), in.location);
  buffer.basis = in.runtime.assumptions.merge(buffer.basis, std::exchange(in.basis, {}));
  return in.self;
}

template <void (*kStart)(Invocation& in, TextBuffer& buffer)>
Value constructBuffer(Invocation& in) {
  in.attach<TextBuffer>(in.self);
  return changeBuffer<kStart>(in);
}

// What append and insert make of an argument.
std::u16string unitsToAdd(Invocation& in, size_t index) {
  if (in.count() != index + 1) throw Declined{};
  return toUtf16(valueText(in, index));
}

size_t placeIn(Invocation& in, Value position) {
  return in.position(position, std::ssize(readBuffer(in).text));
}

size_t placeOfUnit(Invocation& in) {
  return in.position(in[0], std::ssize(readBuffer(in).text) - 1);
}

void replaceRange(Invocation& in, TextBuffer& buffer, std::u16string_view units) {
  const size_t begin = placeIn(in, in[0]);
  if (in.integer(in[1]) < in[0].integer) throw Declined{};
  in.spend((buffer.text.size() - begin) / 256);
  buffer.text.replace(begin, static_cast<size_t>(in[1].integer) - begin, units);
}

void startBuilder(Invocation& in, TextBuffer& buffer) {
  if (in.count() == 1 && !in.is(in[0], "java.lang.Number")) buffer.text = *in.units(in[0]);
}

void appendUnits(Invocation& in, TextBuffer& buffer) {
  const std::u16string units = unitsToAdd(in, 0);
  buffer.text += units;
}

void insertUnits(Invocation& in, TextBuffer& buffer) {
  const std::u16string units = unitsToAdd(in, 1);
  in.spend(buffer.text.size() / 256);
  buffer.text.insert(placeIn(in, in[0]), units);
}

void deleteUnits(Invocation& in, TextBuffer& buffer) { replaceRange(in, buffer, u""); }

void replaceUnits(Invocation& in, TextBuffer& buffer) {
  replaceRange(in, buffer, *in.units(in[2]));
}

void deleteUnit(Invocation& in, TextBuffer& buffer) {
  const size_t at = placeOfUnit(in);
  in.spend((buffer.text.size() - at) / 256);
  buffer.text.erase(at, 1);
}

void setUnit(Invocation& in, TextBuffer& buffer) {
  buffer.text[placeOfUnit(in)] = static_cast<char16_t>(in.integer(in[1]));
}

void cutUnits(Invocation& in, TextBuffer& buffer) {
  if (in.integer(in[0]) > std::ssize(buffer.text)) throw Declined{};
  buffer.text.resize(placeIn(in, in[0]));
}

void reverseUnits(Invocation& in, TextBuffer& buffer) {
  in.spend(buffer.text.size() / 16);
  std::ranges::reverse(buffer.text);
  // A surrogate pair keeps its order.
  for (size_t i = 0; i + 1 < buffer.text.size(); ++i) {
    if (buffer.text[i] >> 10 != 0x37 || buffer.text[i + 1] >> 10 != 0x36) continue;
    std::swap(buffer.text[i], buffer.text[i + 1]);
    ++i;
  }
}

Value bufferText(Invocation& in) {
  const TextBuffer& buffer = readBuffer(in);
  in.spend(buffer.text.size() / 16);
  return in.string(toUtf8(buffer.text + buffer.suffix));
}

Value bufferLength(Invocation& in) {
  const TextBuffer& buffer = readBuffer(in);
  return Value::ofInt(std::ssize(buffer.text) + std::ssize(buffer.suffix));
}

constexpr Row kBuilderMethods[] = {
    {"<init>", constructBuffer<startBuilder>},
    {"append", changeBuffer<appendUnits>},
    {"insert", changeBuffer<insertUnits>},
    {"delete", changeBuffer<deleteUnits>},
    {"deleteCharAt", changeBuffer<deleteUnit>},
    {"replace", changeBuffer<replaceUnits>},
    {"reverse", changeBuffer<reverseUnits>},
    {"setCharAt", changeBuffer<setUnit>},
    {"setLength", changeBuffer<cutUnits>},
    {"length", bufferLength},
    {"charAt",
     [](Invocation& in) {
       return Value::ofIntegral(Kind::Char, readBuffer(in).text[placeOfUnit(in)]);
     }},
    {"toString", bufferText},
};

void startJoiner(Invocation& in, TextBuffer& buffer) {
  buffer.separator = *in.units(in[0]);
  if (in.count() != 3) return;
  buffer.text = *in.units(in[1]);
  buffer.suffix = *in.units(in[2]);
}

void joinUnits(Invocation& in, TextBuffer& buffer) {
  if (!std::exchange(buffer.isEmpty, false)) buffer.text += buffer.separator;
  appendUnits(in, buffer);
}

constexpr Row kJoinerMethods[] = {
    {"<init>", constructBuffer<startJoiner>},
    {"add", changeBuffer<joinUnits>},
    {"length", bufferLength},
    {"toString", bufferText},
};

constexpr Table kBufferTables[] = {
    {"java.lang.StringBuilder java.lang.StringBuffer", kBuilderMethods},
    {"java.util.StringJoiner", kJoinerMethods},
};

}  // namespace

const Area kBufferArea{kBufferTables};

}  // namespace joblens::library
