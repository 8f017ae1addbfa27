#pragma once

// A Java regular expression, compiled to instructions for a backtracking matcher. It finds the
// match and the groups that java.util.regex finds. Where that is not sure, as for Unicode classes,
// text beyond the Basic Multilingual Plane or a syntax error, it declines.

#include <map>

#include "models/invocation.h"

namespace joblens::library {

// As Pattern has them.
enum RegexFlag : uint8_t { kIgnoresCase = 2, kMultiline = 8, kLiteral = 16, kDotTakesAll = 32 };

struct UnitSet {
  std::vector<std::pair<char16_t, char16_t>> ranges;
  bool isNegated = false;
  bool ignoresCase = false;
};

struct RegexInstruction {
  enum class Code : uint8_t {
    // Takes one unit that is in the set `number`.
    Take,
    // Goes on, and failing that jumps by `number`. TryJump does so the other way round.
    TryNext,
    TryJump,
    Jump,
    // Notes the position as the start or end of a group: `number` is an index into RegexMatch.
    Save,
    Backreference,
    TextStart,
    TextEnd,
    // At the end, or before a line break that ends the text.
    LastLineEnd,
    LineStart,
    LineEnd,
    WordBoundary,
    NoWordBoundary,
    // Each is followed by `number` instructions, the last of which is Accept.
    Ahead,
    NotAhead,
    Behind,
    NotBehind,
    Atomic,
    Accept,
  };

  Code code;
  int32_t number = 0;
};

struct RegexProgram {
  std::vector<RegexInstruction> instructions;
  std::vector<UnitSet> sets;
  // Without group 0.
  size_t groupCount = 0;
  std::map<std::u16string, size_t> groupNames;
};

// The start and the end of each group in turn, or -1 for a group that took no part.
using RegexMatch = std::vector<int32_t>;

enum class Anchoring : uint8_t { Anywhere, AtStart, Whole };

RegexProgram compileRegex(std::u16string_view expression, int64_t flags);
// The first match from `from` on. Empty where there is none.
RegexMatch findMatch(Invocation& in, const RegexProgram& program, std::u16string_view text,
                     size_t from, Anchoring anchoring);

}  // namespace joblens::library
