#include <algorithm>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/conversions.h"
#include "models/jdk/text/regex.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

std::u16string ownUnits(Invocation& in) { return toUtf16(in.text(in.self)); }

// A string, or a character that may be given as an int.
std::u16string soughtUnits(Invocation& in, Value value) {
  return value.isIntegral() ? std::u16string(1, static_cast<char16_t>(in.integer(value)))
                            : toUtf16(in.text(value));
}

Value findInString(Invocation& in) {
  const std::u16string units = ownUnits(in);
  const std::u16string sought = soughtUnits(in, in[0]);
  in.spend(units.size() / 64 * sought.size() / 64);
  const bool isLast = in.named("lastIndexOf");
  const int64_t from = in.count() == 2 ? in.integer(in[1]) : (isLast ? INT32_MAX : 0);
  if (isLast && from < 0) return Value::ofInt(-1);
  const auto start = static_cast<size_t>(std::max<int64_t>(from, 0));
  const size_t found = isLast ? units.rfind(sought, start) : units.find(sought, start);
  return Value::ofInt(found == std::u16string::npos ? -1 : static_cast<int64_t>(found));
}

Value substringOf(Invocation& in) {
  const std::u16string units = ownUnits(in);
  const size_t end =
      in.count() == 2 ? in.position(in[1], static_cast<int64_t>(units.size())) : units.size();
  const size_t begin = in.position(in[0], static_cast<int64_t>(end));
  return in.string(toUtf8(units.substr(begin, end - begin)));
}

Value repeatText(Invocation& in) {
  const size_t times =
      in.amount(in[0], "java.lang.IllegalArgumentException", "count is negative: ");
  std::string text(in.text(in.self));
  const auto size =
      static_cast<size_t>(std::min<uint64_t>(uint64_t{times} * text.size(), UINT32_MAX));
  enforce(limits::kStringBytes, size, in.location);
  while (text.size() < size) text += text;
  text.resize(size);
  return in.string(text);
}

Value replaceMatches(Invocation& in, const std::u16string& units,
                     const std::vector<Pattern::Match>& matches) {
  const std::u16string replacement = soughtUnits(in, in[1]);
  enforce(limits::kStringBytes,
          std::min<uint64_t>(uint64_t{matches.size()} * replacement.size(), UINT32_MAX),
          in.location);
  std::u16string result;
  size_t from = 0;
  for (const Pattern::Match match : matches) {
    result.append(units, from, match.begin - from).append(replacement);
    from = match.end;
  }
  return in.string(toUtf8(result.append(units, from)));
}

Value replaceLiteral(Invocation& in) {
  const std::u16string units = ownUnits(in);
  const std::u16string sought = soughtUnits(in, in[0]);
  std::vector<Pattern::Match> matches;
  for (size_t at = units.find(sought); at != std::u16string::npos;
       at = units.find(sought, at + std::max<size_t>(sought.size(), 1)))
    matches.push_back({at, at + sought.size()});
  return replaceMatches(in, units, matches);
}

Value replacePattern(Invocation& in) {
  if (in.text(in[1]).find_first_of("$\\") != std::string::npos) throw Declined{};
  const std::u16string units = ownUnits(in);
  std::vector<Pattern::Match> matches = Pattern(in, in.text(in[0])).findAll(units);
  if (in.named("replaceFirst") && !matches.empty()) matches.resize(1);
  return replaceMatches(in, units, matches);
}

Value splitString(Invocation& in) {
  const std::u16string units = ownUnits(in);
  const int64_t limit = in.count() == 2 ? in.integer(in[1]) : 0;
  Values pieces;
  size_t from = 0;
  for (const Pattern::Match match : Pattern(in, in.text(in[0])).findAll(units)) {
    if (match.end == 0 || static_cast<int64_t>(pieces.size()) + 1 == limit) continue;
    pieces.push_back(in.string(toUtf8(units.substr(from, match.begin - from))));
    from = match.end;
  }
  pieces.push_back(in.string(toUtf8(units.substr(from))));
  while (limit == 0 && from > 0 && !pieces.empty() && in.heap.text(pieces.back()).empty())
    pieces.pop_back();
  return in.heap.createArray("java.lang.String", std::move(pieces), in.location);
}

Value formatString(Invocation& in) {
  if (!in.isStatic()) return in.string(formatText(in, in.text(in.self), in.rest(0)));
  const size_t first = in.is(in[0], "java.util.Locale") ? 1 : 0;
  return in.string(formatText(in, in.text(in[first]), in.rest(first + 1)));
}

// Also stands for String's constructors.
Value stringValueOf(Invocation& in) {
  if (in.count() == 0) return in.string("");
  const std::string_view array =
      in.isArray(in[0]) ? std::string_view(in.classes[in.heap.classOf(in[0])].name) : "";
  if (array == "[C" && in.count() == 3) {
    const Values characters = elementsOf(in, in[0]);
    const size_t first = in.position(in[1], std::ssize(characters));
    const size_t count = in.position(in[2], static_cast<int64_t>(characters.size() - first));
    return in.string(joinValues(in, std::span(characters).subspan(first, count), ""));
  }
  if (in.count() > 1 || array == "[B") throw Declined{};
  if (array == "[C" && !in.declares(0, "java.lang.Object"))
    return in.string(joinValues(in, elementsOf(in, in[0]), ""));
  return in.string(textOf(in, in[0]));
}

constexpr Method kStringMethods[] = {
    {"length",
     [](Invocation& in) { return Value::ofInt(static_cast<int64_t>(ownUnits(in).size())); }},
    {"isEmpty", [](Invocation& in) { return Value::ofBoolean(in.text(in.self).empty()); }},
    {"isBlank", [](Invocation& in) { return Value::ofBoolean(trim(in.text(in.self)).empty()); }},
    {"charAt",
     [](Invocation& in) {
       const std::u16string units = ownUnits(in);
       return Value::ofIntegral(Kind::Char,
                                units[in.position(in[0], static_cast<int64_t>(units.size()) - 1)]);
     }},
    {"equalsIgnoreCase",
     [](Invocation& in) {
       return Value::ofBoolean(!in.known(in[0]).isNull() &&
                               toLower(in.text(in.self)) == toLower(in.text(in[0])));
     }},
    {"contentEquals",
     [](Invocation& in) { return Value::ofBoolean(in.text(in.self) == in.text(in[0])); }},
    {"compareTo",
     [](Invocation& in) {
       return Value::ofInt(compareValues(in, in.string(in.text(in.self)), in[0]));
     }},
    {"contains",
     [](Invocation& in) { return Value::ofBoolean(contains(in.text(in.self), in.text(in[0]))); }},
    {"startsWith",
     [](Invocation& in) {
       if (in.count() != 1) throw Declined{};
       return Value::ofBoolean(in.text(in.self).starts_with(in.text(in[0])));
     }},
    {"endsWith",
     [](Invocation& in) { return Value::ofBoolean(in.text(in.self).ends_with(in.text(in[0]))); }},
    {"indexOf lastIndexOf", findInString},
    {"substring subSequence", substringOf},
    {"trim strip", [](Invocation& in) { return in.string(trim(in.text(in.self))); }},
    {"toLowerCase", [](Invocation& in) { return in.string(toLower(in.text(in.self))); }},
    {"toUpperCase", [](Invocation& in) { return in.string(toUpper(in.text(in.self))); }},
    {"concat", [](Invocation& in) { return in.string(in.text(in.self) + in.text(in[0])); }},
    {"repeat", repeatText},
    {"replace", replaceLiteral},
    {"replaceAll replaceFirst", replacePattern},
    {"matches",
     [](Invocation& in) {
       return Value::ofBoolean(Pattern(in, in.text(in[0])).matches(ownUnits(in)));
     }},
    {"split", splitString},
    {"toCharArray",
     [](Invocation& in) {
       Values characters;
       for (const char16_t unit : ownUnits(in))
         characters.push_back(Value::ofIntegral(Kind::Char, unit));
       return in.heap.createArray("char", std::move(characters), in.location);
     }},
    {"intern", returnSelf},
    {"format formatted", formatString},
    {"valueOf", stringValueOf},
    {"join",
     [](Invocation& in) {
       const bool isIterable = in.count() == 2 && in.is(in[1], "java.lang.Iterable");
       return in.string(
           joinValues(in, isIterable ? elementsOf(in, in[1]) : in.rest(1), in.text(in[0])));
     }},
};

// A StringBuilder's or a StringJoiner's text so far.
struct Buffer final : jvm::NativeState<Buffer> {
  std::string text;
  Basis basis;
  bool isKnown = true;
  // A StringJoiner's.
  std::string separator;
  std::string suffix;
  bool isEmpty = true;
};

// Runs a change, after which the text is unknown if the change was.
Value changeBuffer(Invocation& in, void (*change)(Invocation& in, Buffer& buffer)) {
  Buffer& buffer = in.changeNative<Buffer>(in.self);
  try {
    change(in, buffer);
  } catch (const Declined&) {
    in.read(reasonToDecline(in));
    buffer.isKnown = false;
  }
  enforce(limits::kStringBytes, buffer.text.size(), in.location);

  buffer.basis = in.runtime.assumptions.merge(buffer.basis, std::exchange(in.basis, {}));
  return in.self;
}

Value constructBuffer(Invocation& in) {
  in.attach<Buffer>(in.self);
  return changeBuffer(in, [](Invocation& in, Buffer& buffer) {
    if (in.is(in.self, "java.util.StringJoiner")) {
      buffer.separator = in.text(in[0]);
      buffer.text = in.count() == 3 ? in.text(in[1]) : "";
      buffer.suffix = in.count() == 3 ? in.text(in[2]) : "";
    } else if (in.count() == 1 && !in[0].isNumber()) {
      buffer.text = in.text(in[0]);
    }
  });
}

void appendToBuffer(Invocation& in, Buffer& buffer) {
  if (in.count() != 1) throw Declined{};
  const std::string text = in.text(stringValueOf(in));
  buffer.text.append(std::exchange(buffer.isEmpty, false) ? "" : buffer.separator).append(text);
}

void editBuffer(Invocation& in, Buffer& buffer) {
  std::u16string units = toUtf16(buffer.text);
  in.spend(units.size() / 8);
  if (!buffer.isKnown) throw Declined{};
  const size_t at =
      in.named("reverse") ? 0 : in.position(in[0], static_cast<int64_t>(units.size()));
  if (in.named("reverse")) {
    std::ranges::reverse(units);
  } else if (in.named("insert")) {
    units.insert(at, toUtf16(textOf(in, in[1])));
  } else if (in.named("setLength")) {
    units.resize(at);
  } else {
    units.erase(at, in.call.name.ends_with("At") ? 1 : static_cast<size_t>(in.integer(in[1])) - at);
    if (in.named("replace") || in.named("setCharAt"))
      units.insert(at, toUtf16(textOf(in, in[in.count() - 1])));
  }
  buffer.text = toUtf8(units);
}

constexpr Method kBufferMethods[] = {
    {"<init>", constructBuffer},
    {"append add", [](Invocation& in) { return changeBuffer(in, appendToBuffer); }},
    {"insert delete deleteCharAt replace reverse setCharAt setLength",
     [](Invocation& in) { return changeBuffer(in, editBuffer); }},
    {"toString",
     [](Invocation& in) {
       const Buffer& buffer = in.native<Buffer>(in.self);
       in.read(buffer.basis);
       if (!buffer.isKnown) throw Declined{};
       return in.string(buffer.text + buffer.suffix);
     }},
};

constexpr Area kStringAreas[] = {
    {"java.lang.StringBuilder java.lang.StringBuffer java.util.StringJoiner", kBufferMethods},
    {"java.lang.CharSequence", kStringMethods},
};

}  // namespace

std::span<const Area> stringAreas() { return kStringAreas; }

}  // namespace joblens::library
