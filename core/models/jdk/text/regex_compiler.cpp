#include <algorithm>
#include <cctype>
#include <utility>

#include "base/limits.h"
#include "models/jdk/text/regex_program.h"

namespace joblens::library {
namespace {

using Code = RegexInstruction::Code;

// A counted repetition is written out, so a program can be longer than its expression.
constexpr size_t kMostInstructions = 20'000;
constexpr size_t kUnbounded = SIZE_MAX;

// Each with the first and last units of its ranges in turn.
constexpr std::pair<std::u16string_view, std::u16string_view> kNamedSets[] = {
    {u"d", u"09"},         {u"s", u"\t\r  "},      {u"w", u"09AZ__az"},   {u"Digit", u"09"},
    {u"Space", u"\t\r  "}, {u"Lower", u"az"},      {u"Upper", u"AZ"},     {u"Alpha", u"AZaz"},
    {u"Alnum", u"09AZaz"}, {u"XDigit", u"09AFaf"}, {u"Blank", u"\t\t  "}, {u"Punct", u"!/:@[`{~"}};

constexpr std::pair<char16_t, Code> kEscapedAnchors[] = {{u'A', Code::TextStart},
                                                         {u'z', Code::TextEnd},
                                                         {u'Z', Code::LastLineEnd},
                                                         {u'b', Code::WordBoundary},
                                                         {u'B', Code::NoWordBoundary}};

constexpr std::pair<std::u16string_view, Code> kEnclosures[] = {{u"?=", Code::Ahead},
                                                                {u"?!", Code::NotAhead},
                                                                {u"?<=", Code::Behind},
                                                                {u"?<!", Code::NotBehind},
                                                                {u"?>", Code::Atomic}};

// The instructions for a part of the expression. Jumps are relative, so it can be copied anywhere.
struct Fragment {
  std::vector<RegexInstruction> code;
  bool canBeEmpty = true;
  // It has neither alternatives nor a repetition of varying length.
  bool isFixed = true;
  bool hasLoop = false;
  size_t captures = 0;
  bool isCapture = false;

  int32_t size() const { return static_cast<int32_t>(code.size()); }
  void append(const Fragment& next) {
    if (code.size() + next.code.size() > kMostInstructions) throw Declined{};
    code.insert(code.end(), next.code.begin(), next.code.end());
    canBeEmpty = canBeEmpty && next.canBeEmpty;
    isFixed = isFixed && next.isFixed;
    hasLoop = hasLoop || next.hasLoop;
    captures += next.captures;
  }
};

Fragment single(Code code, int32_t number = 0) { return {{{code, number}}, code != Code::Take}; }

Fragment sequence(std::initializer_list<Fragment> parts) {
  Fragment whole;
  for (const Fragment& part : parts) whole.append(part);
  return whole;
}

// Java does not take back what such a part has captured when it backtracks.
Fragment enclose(Code code, const Fragment& inner) {
  const bool looksBehind = code == Code::Behind || code == Code::NotBehind;
  if (inner.captures > 0 || (looksBehind && inner.hasLoop)) throw Declined{};
  Fragment whole = sequence({single(code, inner.size() + 1), inner, single(Code::Accept)});
  whole.canBeEmpty = inner.canBeEmpty || code != Code::Atomic;
  whole.isFixed = inner.isFixed || code != Code::Atomic;
  return whole;
}

Fragment repeat(const Fragment& body, size_t least, size_t most, bool isLazy) {
  // Java has rules of its own for an empty round, and for groups inside a part of fixed length.
  const bool hidesCaptures = body.isFixed && body.captures > (body.isCapture ? 1 : 0);
  if (least > most || (most > 1 && (body.canBeEmpty || hidesCaptures))) throw Declined{};
  Fragment whole;
  for (size_t round = 0; round < least; ++round) whole.append(body);
  const Code choice = isLazy ? Code::TryJump : Code::TryNext;
  if (most == kUnbounded) {
    whole.append(
        sequence({single(choice, body.size() + 2), body, single(Code::Jump, -body.size() - 1)}));
    whole.hasLoop = true;
  }
  for (size_t left = most == kUnbounded ? 0 : most - least; left > 0; --left) {
    whole.append(single(choice, static_cast<int32_t>(left) * (body.size() + 1)));
    whole.append(body);
  }
  whole.canBeEmpty = least == 0 || body.canBeEmpty;
  whole.isFixed = body.isFixed && least == most;
  whole.hasLoop = whole.hasLoop || (most > 1 && !body.isFixed);
  whole.captures = body.captures;
  return whole;
}

class RegexCompiler {
 public:
  RegexCompiler(std::u16string_view expression, int64_t flags) : rest_(expression), flags_(flags) {}

  RegexProgram compile() {
    if ((flags_ & ~(kIgnoresCase | kMultiline | kLiteral | kDotTakesAll)) != 0) throw Declined{};
    const Fragment whole = has(kLiteral) ? literal(std::exchange(rest_, {})) : readAlternatives();
    if (!rest_.empty()) throw Declined{};
    program_.instructions = sequence({whole, single(Code::Accept)}).code;
    return std::move(program_);
  }

 private:
  bool has(RegexFlag flag) const { return (flags_ & flag) != 0; }

  bool skip(std::u16string_view start) {
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }

  std::u16string_view take(size_t count) {
    if (count > rest_.size()) throw Declined{};
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  std::u16string_view takeUntil(std::u16string_view end) {
    const std::u16string_view taken = take(rest_.find(end));
    skip(end);
    return taken;
  }

  static size_t numberIn(std::u16string_view digits, size_t base) {
    if (digits.empty() || digits.size() > 4) throw Declined{};
    size_t number = 0;
    for (const char16_t digit : digits) {
      const size_t value = std::u16string_view(u"0123456789abcdef").find(digit | 0x20);
      if (value >= base) throw Declined{};
      number = number * base + value;
    }
    return number;
  }

  Fragment takeOneOf(UnitSet set) {
    set.ignoresCase = has(kIgnoresCase);
    program_.sets.push_back(std::move(set));
    return single(Code::Take, static_cast<int32_t>(program_.sets.size() - 1));
  }

  Fragment literal(std::u16string_view text) {
    Fragment whole;
    for (const char16_t unit : text) whole.append(takeOneOf({{{unit, unit}}}));
    return whole;
  }

  Fragment readAlternatives() {
    if (++depth_ > limits::kNesting.most) throw Declined{};
    Fragment whole = readSequence();
    while (skip(u"|")) {
      const Fragment other = readSequence();
      const bool canBeEmpty = whole.canBeEmpty || other.canBeEmpty;
      whole = sequence({single(Code::TryNext, whole.size() + 2), whole,
                        single(Code::Jump, other.size() + 1), other});
      whole.canBeEmpty = canBeEmpty;
      whole.isFixed = false;
    }
    --depth_;
    return whole;
  }

  Fragment readSequence() {
    Fragment whole;
    while (!rest_.empty() && rest_[0] != u'|' && rest_[0] != u')') {
      if (skip(u"\\Q")) {
        // A quantifier after it would apply to its last character, and is declined as an atom.
        whole.append(literal(rest_.find(u"\\E") == std::u16string_view::npos ? take(rest_.size())
                                                                             : takeUntil(u"\\E")));
      } else {
        whole.append(readQuantifier(readAtom()));
      }
    }
    return whole;
  }

  Fragment readQuantifier(const Fragment& atom) {
    size_t least = 0;
    size_t most = kUnbounded;
    if (skip(u"{")) {
      const std::u16string_view bounds = takeUntil(u"}");
      const size_t comma = bounds.find(u',');
      least = numberIn(bounds.substr(0, comma), 10);
      if (!bounds.ends_with(u',')) most = numberIn(bounds.substr(comma + 1), 10);
    } else if (skip(u"+")) {
      least = 1;
    } else if (skip(u"?")) {
      most = 1;
    } else if (!skip(u"*")) {
      return atom;
    }
    if (atom.code.empty()) throw Declined{};
    if (!skip(u"+")) return repeat(atom, least, most, skip(u"?"));
    // Each round of a possessive repetition is final too.
    return enclose(Code::Atomic, repeat(enclose(Code::Atomic, atom), least, most, false));
  }

  Fragment readAtom() {
    if (skip(u"(")) return readGroup();
    if (skip(u"[")) return takeOneOf(readClass());
    if (skip(u"^")) return single(has(kMultiline) ? Code::LineStart : Code::TextStart);
    if (skip(u"$")) return single(has(kMultiline) ? Code::LineEnd : Code::LastLineEnd);
    if (skip(u".")) {
      if (has(kDotTakesAll)) return takeOneOf({{}, true});
      return takeOneOf({{{u'\n', u'\n'}, {u'\r', u'\r'}, {0x85, 0x85}, {0x2028, 0x2029}}, true});
    }
    if (skip(u"\\")) return readEscapedAtom();
    if (rest_.find_first_of(u"*+?{") == 0) throw Declined{};
    return literal(take(1));
  }

  Fragment readEscapedAtom() {
    for (const auto& [letter, code] : kEscapedAnchors) {
      if (skip({&letter, 1})) return single(code);
    }
    if (skip(u"k<")) return referTo(program_.groupNames[std::u16string(takeUntil(u">"))]);
    if (rest_.find_first_of(u"123456789") == 0) return referTo(numberIn(take(1), 10));
    return takeOneOf(readEscape());
  }

  Fragment referTo(size_t group) {
    // With ten groups, a further digit could belong to the number.
    if (group == 0 || group > program_.groupCount || program_.groupCount > 9 || has(kIgnoresCase) ||
        std::ranges::count(open_, group) > 0)
      throw Declined{};
    Fragment reference = single(Code::Backreference, static_cast<int32_t>(group));
    reference.isFixed = false;
    reference.hasLoop = true;
    return reference;
  }

  // Flags that are set inside a group end with it.
  Fragment readRestOfGroup(int64_t outerFlags) {
    const Fragment inner = readAlternatives();
    if (!skip(u")")) throw Declined{};
    flags_ = outerFlags;
    return sequence({inner});
  }

  Fragment readGroup() {
    const int64_t outerFlags = flags_;
    for (const auto& [start, code] : kEnclosures) {
      if (skip(start)) return enclose(code, readRestOfGroup(outerFlags));
    }
    if (skip(u"?<")) {
      if (!program_.groupNames.emplace(takeUntil(u">"), program_.groupCount + 1).second)
        throw Declined{};
    } else if (skip(u"?")) {
      return readFlags() ? readRestOfGroup(outerFlags) : Fragment();
    }
    open_.push_back(++program_.groupCount);
    const auto slot = static_cast<int32_t>(2 * open_.back());
    Fragment group = sequence(
        {single(Code::Save, slot), readRestOfGroup(outerFlags), single(Code::Save, slot + 1)});
    open_.pop_back();
    ++group.captures;
    group.isCapture = true;
    return group;
  }

  // True where a group follows, as in (?i:a).
  bool readFlags() {
    constexpr RegexFlag kFlags[] = {kIgnoresCase, kMultiline, kDotTakesAll};
    for (bool sets = true; !skip(u")");) {
      if (skip(u":")) return true;
      sets = sets && !skip(u"-");
      const size_t flag = std::u16string_view(u"ims").find(take(1));
      if (flag == std::u16string_view::npos) throw Declined{};
      flags_ = sets ? flags_ | kFlags[flag] : flags_ & ~kFlags[flag];
    }
    return false;
  }

  static bool isOneUnit(const UnitSet& set) {
    return set.ranges.size() == 1 && set.ranges[0].first == set.ranges[0].second;
  }

  UnitSet readClass() {
    UnitSet whole{.isNegated = skip(u"^")};
    const auto readMember = [&] {
      if (rest_.starts_with(u'[') || rest_.starts_with(u"&&")) throw Declined{};
      if (skip(u"\\")) return readEscape();
      const char16_t unit = take(1)[0];
      return UnitSet{{{unit, unit}}};
    };
    do {
      UnitSet member = readMember();
      if (isOneUnit(member) && !rest_.starts_with(u"-]") && skip(u"-")) {
        const UnitSet last = readMember();
        if (!isOneUnit(last) || last.ranges[0] < member.ranges[0]) throw Declined{};
        member.ranges[0].second = last.ranges[0].first;
      }
      whole.ranges.insert(whole.ranges.end(), member.ranges.begin(), member.ranges.end());
    } while (!skip(u"]"));
    return whole;
  }

  UnitSet namedSet(std::u16string_view name, bool isComplement) const {
    const auto* found = std::ranges::find(kNamedSets, name, [](auto& set) { return set.first; });
    if (found == std::end(kNamedSets) || (name.size() > 1 && has(kIgnoresCase))) throw Declined{};
    UnitSet set;
    char16_t next = 0;
    for (std::u16string_view ends = found->second; !ends.empty(); ends.remove_prefix(2)) {
      set.ranges.emplace_back(isComplement ? next : ends[0], isComplement ? ends[0] - 1 : ends[1]);
      next = ends[1] + 1;
    }
    if (isComplement) set.ranges.emplace_back(next, 0xffff);
    return set;
  }

  UnitSet readEscape() {
    if (skip(u"p{")) return namedSet(takeUntil(u"}"), false);
    if (skip(u"P{")) return namedSet(takeUntil(u"}"), true);
    char16_t unit = take(1)[0];
    if (std::u16string_view(u"dswDSW").find(unit) != std::u16string_view::npos)
      return namedSet(std::u16string(1, unit | 0x20), unit < u'a');
    if (const size_t control = std::u16string_view(u"tnrfae").find(unit);
        control != std::u16string_view::npos) {
      unit = u"\t\n\r\f\a\x1b"[control];
    } else if (unit == u'x' || unit == u'u') {
      unit = static_cast<char16_t>(numberIn(take(unit == u'x' ? 2 : 4), 16));
    } else if (unit < 128 && std::isalnum(unit) != 0) {
      throw Declined{};
    }
    return {{{unit, unit}}};
  }

  std::u16string_view rest_;
  int64_t flags_;
  RegexProgram program_;
  std::vector<size_t> open_;
  size_t depth_ = 0;
};

}  // namespace

RegexProgram compileRegex(std::u16string_view expression, int64_t flags) {
  if (std::ranges::any_of(expression, [](char16_t unit) { return unit >> 11 == 0x1b; }))
    throw Declined{};
  return RegexCompiler(expression, flags).compile();
}

}  // namespace joblens::library
