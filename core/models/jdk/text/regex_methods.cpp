// Pattern, Matcher, and the methods of String that take a regular expression.

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "models/areas.h"
#include "models/jdk/text/regex_program.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

// A Pattern is the same object whatever its expression rests on, and even if that is unknown.
struct RegexSource final : jvm::NativeState<RegexSource> {
  Value expression;
  Value flags;
  // Made on first use, and shared by all copies.
  std::shared_ptr<std::optional<RegexProgram>> program =
      std::make_shared<std::optional<RegexProgram>>();
};

struct MatcherState final : jvm::NativeState<MatcherState> {
  Value pattern;
  Value text;
  // Empty before the first match, and after a failed one.
  RegexMatch match;
  size_t searchesFrom = 0;
  size_t appendsFrom = 0;
};

// What Pattern.asPredicate and asMatchPredicate give.
struct RegexTest final : jvm::NativeState<RegexTest> {
  Value pattern;
  Anchoring anchoring = Anchoring::Anywhere;
};

Value makePattern(Invocation& in, Value expression, Value flags = {}) {
  const Value pattern = in.make("java.util.regex.Pattern");
  RegexSource& source = in.attach<RegexSource>(pattern);
  source.expression = expression;
  source.flags = flags.isNull() ? Value::ofInt(0) : flags;
  return pattern;
}

const RegexProgram& programOf(Invocation& in, Value pattern) {
  const RegexSource& source = in.native<RegexSource>(pattern);
  const int64_t flags = in.integer(source.flags);
  const auto expression = in.units(source.expression);
  if (!*source.program) {
    *source.program = compileRegex(*expression, flags);
    in.spend((*source.program)->instructions.size());
  }
  return **source.program;
}

Value makeMatcher(Invocation& in, Value pattern, Value text) {
  const Value matcher = in.make("java.util.regex.Matcher");
  MatcherState& state = in.attach<MatcherState>(matcher);
  state.pattern = pattern;
  state.text = text;
  return matcher;
}

void rewind(MatcherState& state) {
  state.match.clear();
  state.searchesFrom = state.appendsFrom = 0;
}

bool search(Invocation& in, Value matcher, Anchoring anchoring) {
  const MatcherState& before = in.native<MatcherState>(matcher);
  RegexMatch match =
      findMatch(in, programOf(in, before.pattern), *in.units(before.text),
                anchoring == Anchoring::Anywhere ? before.searchesFrom : 0, anchoring);
  MatcherState& state = in.changeNative<MatcherState>(matcher);
  state.match = std::move(match);
  if (state.match.empty()) return false;
  state.searchesFrom = state.match[1] + (state.match[0] == state.match[1] ? 1 : 0);
  return true;
}

const RegexMatch& currentMatch(Invocation& in, Value matcher) {
  const MatcherState& state = in.native<MatcherState>(matcher);
  programOf(in, state.pattern);
  in.known(state.text);
  in.mayThrow("java.lang.IllegalStateException");
  if (state.match.empty()) in.fail(in.risk, "No match found");
  return state.match;
}

size_t groupNamed(Invocation& in, const RegexProgram& program, const std::u16string& name) {
  const auto found = program.groupNames.find(name);
  if (found == program.groupNames.end()) throw Declined{};
  in.spend(1);
  return found->second;
}

// The start and the end of the group that the call's argument names.
std::span<const int32_t> chosenGroup(Invocation& in) {
  const RegexMatch& match = currentMatch(in, in.self);
  if (in.count() == 0) return std::span(match).first(2);
  const RegexProgram& program = programOf(in, in.native<MatcherState>(in.self).pattern);
  const int64_t group = in[0].isString()
                            ? static_cast<int64_t>(groupNamed(in, program, *in.units(in[0])))
                            : in.integer(in[0]);
  if (group < 0 || group > static_cast<int64_t>(program.groupCount))
    in.fail("java.lang.IndexOutOfBoundsException", "No group " + std::to_string(group));
  return std::span(match).subspan(2 * static_cast<size_t>(group), 2);
}

// Takes what follows a dollar sign: a name in braces, or as many digits as still name a group.
size_t takeGroupReference(Invocation& in, const RegexProgram& program, std::u16string_view& rest) {
  if (rest.starts_with(u'{')) {
    const size_t end = rest.find(u'}');
    if (end == std::u16string_view::npos) throw Declined{};
    const std::u16string name(rest.substr(1, end - 1));
    rest.remove_prefix(end + 1);
    return groupNamed(in, program, name);
  }
  std::optional<size_t> group;
  for (; rest.find_first_of(u"0123456789") == 0; rest.remove_prefix(1)) {
    const size_t longer = group.value_or(0) * 10 + (rest[0] - u'0');
    if (longer > program.groupCount) break;
    group = longer;
  }
  if (!group) throw Declined{};
  return *group;
}

// The text since the last replacement, and then this one with its groups filled in.
std::u16string takeReplacement(Invocation& in, Value matcher, Value replacement) {
  const RegexMatch match = currentMatch(in, matcher);
  const MatcherState& state = in.native<MatcherState>(matcher);
  const auto text = in.units(state.text);
  const auto pieces = in.units(replacement);
  if (static_cast<size_t>(match[0]) < state.appendsFrom) throw Declined{};
  std::u16string result = text->substr(state.appendsFrom, match[0] - state.appendsFrom);
  for (std::u16string_view rest = *pieces; !rest.empty();) {
    const char16_t unit = std::exchange(rest, rest.substr(1))[0];
    if (unit == u'$') {
      const size_t slot = 2 * takeGroupReference(in, programOf(in, state.pattern), rest);
      if (match[slot] >= 0) result.append(*text, match[slot], match[slot + 1] - match[slot]);
      enforce(limits::kStringBytes, result.size(), in.location);
    } else {
      if (unit == u'\\' && rest.empty()) throw Declined{};
      result += unit == u'\\' ? std::exchange(rest, rest.substr(1))[0] : unit;
    }
  }
  in.spend(pieces->size() / 16);
  in.changeNative<MatcherState>(matcher).appendsFrom = match[1];
  return result;
}

std::u16string tailOf(Invocation& in, Value matcher) {
  const MatcherState& state = in.native<MatcherState>(matcher);
  const auto text = in.units(state.text);
  return text->substr(std::min(state.appendsFrom, text->size()));
}

// The replacement is a text, or a function that gives one for each match.
Value replaceMatches(Invocation& in, Value matcher, Value replacement, size_t most) {
  rewind(in.changeNative<MatcherState>(matcher));
  std::u16string result;
  for (; most > 0 && search(in, matcher, Anchoring::Anywhere); --most) {
    result += takeReplacement(
        in, matcher,
        replacement.isObject() ? in.send(replacement, "apply", {matcher}) : replacement);
    enforce(limits::kStringBytes, result.size(), in.location);
  }
  return in.string(toUtf8(result + tailOf(in, matcher)));
}

Value splitText(Invocation& in, Value pattern, Value text) {
  const Value matcher = makeMatcher(in, pattern, text);
  const auto units = in.units(text);
  const int64_t limit = in.count() == 2 ? in.integer(in[1]) : 0;
  Values pieces;
  size_t from = 0;
  while (std::ssize(pieces) + 1 != limit && search(in, matcher, Anchoring::Anywhere)) {
    const RegexMatch& match = in.native<MatcherState>(matcher).match;
    if (match[1] == 0) continue;
    pieces.push_back(in.string(toUtf8(units->substr(from, match[0] - from))));
    from = match[1];
  }
  pieces.push_back(in.string(toUtf8(units->substr(from))));
  while (limit == 0 && from > 0 && !pieces.empty() && in.heap.text(pieces.back()).empty())
    pieces.pop_back();
  return in.heap.createArray("java.lang.String", std::move(pieces), in.location);
}

Value testText(Invocation& in, Value pattern, Value text, Anchoring anchoring) {
  return Value::ofBoolean(
      !findMatch(in, programOf(in, pattern), *in.units(text), 0, anchoring).empty());
}

template <size_t kMost>
Value replaceInString(Invocation& in) {
  return replaceMatches(in, makeMatcher(in, makePattern(in, in[0]), in.self), in[1], kMost);
}

constexpr Row kStringRegexMethods[] = {
    {"matches",
     [](Invocation& in) {
       return testText(in, makePattern(in, in[0]), in.self, Anchoring::Whole);
     }},
    {"replaceAll", replaceInString<SIZE_MAX>},
    {"replaceFirst", replaceInString<1>},
    {"split", [](Invocation& in) { return splitText(in, makePattern(in, in[0]), in.self); }},
};

template <Anchoring kAnchoring>
Value makeRegexTest(Invocation& in) {
  const Value test = in.makeLambda("java.util.regex.Pattern", "java.util.function.Predicate", false,
                                   {&in.self, 1});
  RegexTest& state = in.attach<RegexTest>(test);
  state.pattern = in.self;
  state.anchoring = kAnchoring;
  return test;
}

Value quotePattern(Invocation& in) {
  std::string text = in.text(in[0]);
  constexpr std::string_view kQuotedEnd = R"(\E\\E\Q)";
  for (size_t at = text.find("\\E"); at != std::string::npos;
       at = text.find("\\E", at + kQuotedEnd.size()))
    text.replace(at, 2, kQuotedEnd);
  return in.string(concat({"\\Q", text, "\\E"}));
}

constexpr Row kPatternMethods[] = {
    {"compile", [](Invocation& in) { return makePattern(in, in[0], in[1]); }},
    {"matcher", [](Invocation& in) { return makeMatcher(in, in.known(in.self), in[0]); }},
    {"matches",
     [](Invocation& in) { return testText(in, makePattern(in, in[0]), in[1], Anchoring::Whole); }},
    {"split", [](Invocation& in) { return splitText(in, in.self, in[0]); }},
    {"pattern toString", [](Invocation& in) { return in.native<RegexSource>(in.self).expression; }},
    {"quote", quotePattern},
    {"asPredicate", makeRegexTest<Anchoring::Anywhere>},
    {"asMatchPredicate", makeRegexTest<Anchoring::Whole>},
};

constexpr Row kRegexTestMethods[] = {
    {"test",
     [](Invocation& in) {
       const RegexTest& test = in.native<RegexTest>(in.self);
       return testText(in, test.pattern, in[0], test.anchoring);
     }},
};

Value findNext(Invocation& in) {
  if (in.count() == 1) {
    const size_t from =
        in.position(in[0], std::ssize(*in.units(in.native<MatcherState>(in.self).text)));
    MatcherState& state = in.changeNative<MatcherState>(in.self);
    rewind(state);
    state.searchesFrom = from;
    in.doubt(in.self, in[0].basis);
  }
  return Value::ofBoolean(search(in, in.self, Anchoring::Anywhere));
}

// The buffer is told even of text that is not known.
Value appendTo(Invocation& in, std::u16string (*textOf)(Invocation& in)) {
  Value text;
  try {
    text = in.string(toUtf8(textOf(in)));
  } catch (const Declined&) {
    text = in.heap.unknown({.location = in.location}, reasonToDecline(in));
    if (in.self.isObject()) in.doubt(in.self, text.basis);
  }
  return in.send(in[0], "append", {in.runtime.restingOn(text, in.basis)});
}

constexpr Row kMatcherMethods[] = {
    {"matches",
     [](Invocation& in) { return Value::ofBoolean(search(in, in.self, Anchoring::Whole)); }},
    {"lookingAt",
     [](Invocation& in) { return Value::ofBoolean(search(in, in.self, Anchoring::AtStart)); }},
    {"find", findNext},
    {"group",
     [](Invocation& in) {
       const std::span<const int32_t> ends = chosenGroup(in);
       if (ends[0] < 0) return Value();
       const auto text = in.units(in.native<MatcherState>(in.self).text);
       return in.string(toUtf8(text->substr(ends[0], ends[1] - ends[0])));
     }},
    {"start", [](Invocation& in) { return Value::ofInt(chosenGroup(in)[0]); }},
    {"end", [](Invocation& in) { return Value::ofInt(chosenGroup(in)[1]); }},
    {"groupCount",
     [](Invocation& in) {
       const Value pattern = in.native<MatcherState>(in.self).pattern;
       return Value::ofInt(static_cast<int64_t>(programOf(in, pattern).groupCount));
     }},
    {"pattern", [](Invocation& in) { return in.native<MatcherState>(in.self).pattern; }},
    {"reset",
     [](Invocation& in) {
       MatcherState& state = in.changeNative<MatcherState>(in.self);
       rewind(state);
       if (in.count() == 1) state.text = in[0];
       return in.self;
     }},
    {"replaceAll", [](Invocation& in) { return replaceMatches(in, in.self, in[0], SIZE_MAX); }},
    {"replaceFirst", [](Invocation& in) { return replaceMatches(in, in.self, in[0], 1); }},
    {"appendReplacement",
     [](Invocation& in) {
       appendTo(in, [](Invocation& in) { return takeReplacement(in, in.self, in[1]); });
       return in.self;
     }},
    {"appendTail",
     [](Invocation& in) {
       return appendTo(in, [](Invocation& in) { return tailOf(in, in.self); });
     }},
    {"quoteReplacement",
     [](Invocation& in) {
       std::string quoted;
       for (const char character : in.text(in[0]))
         quoted.append(character == '\\' || character == '$' ? "\\" : "").push_back(character);
       return in.string(quoted);
     }},
};

constexpr Table kRegexTables[] = {
    {"java.lang.String", kStringRegexMethods},
    {"java.util.regex.Pattern", kPatternMethods},
    {"java.util.regex.Pattern$$Lambda", kRegexTestMethods},
    {"java.util.regex.Matcher", kMatcherMethods},
};

}  // namespace

const Area kRegexArea{kRegexTables};

}  // namespace joblens::library
