#include <algorithm>
#include <cctype>
#include <utility>

#include "base/limits.h"
#include "models/jdk/text/regex_program.h"

namespace joblens::library {
namespace {

using Code = RegexInstruction::Code;

bool isLineBreak(char16_t unit) {
  return unit == u'\n' || unit == u'\r' || unit == 0x85 || unit == 0x2028 || unit == 0x2029;
}

bool isInSet(const UnitSet& set, char16_t unit) {
  // Java takes a surrogate pair as one character.
  if (unit >> 11 == 0x1b && (set.isNegated || std::ranges::any_of(set.ranges, [](auto range) {
                               return range.second >= 0xd800;
                             })))
    throw Declined{};
  const bool hasCases = set.ignoresCase && unit < 128 && std::isalpha(unit) != 0;
  const char16_t other = hasCases ? unit ^ 0x20 : unit;
  return set.isNegated != std::ranges::any_of(set.ranges, [&](auto range) {
           return (range.first <= unit && unit <= range.second) ||
                  (range.first <= other && other <= range.second);
         });
}

// The choices that are open wait on a stack of their own, so a long text needs no deep recursion.
class RegexSearch {
 public:
  RegexSearch(Invocation& in, const RegexProgram& program, std::u16string_view text)
      : groups(2 * program.groupCount + 2, -1), in_(in), program_(program), text_(text) {}

  // Where the instructions from `next` on accept. With `end`, they must do so there.
  std::optional<int32_t> run(int32_t next, int32_t at, std::optional<int32_t> end) {
    std::vector<Choice> choices{{next, at}};
    while (!choices.empty()) {
      const Choice choice = choices.back();
      choices.pop_back();
      if (choice.restoresGroup) {
        groups[choice.target] = choice.at;
      } else if (const auto reached = follow(choice, choices);
                 reached && (!end || reached == end)) {
        return reached;
      }
    }
    return std::nullopt;
  }

  RegexMatch groups;

 private:
  // An instruction to go on from, or an index into `groups` that gets its earlier position back.
  struct Choice {
    int32_t target;
    int32_t at;
    bool restoresGroup = false;
  };

  int32_t size() const { return static_cast<int32_t>(text_.size()); }

  std::optional<int32_t> follow(Choice start, std::vector<Choice>& choices) {
    std::optional<int32_t> at = start.at;
    for (int32_t next = start.target; at;) {
      in_.spend(1);
      enforce(limits::kElements, choices.size(), in_.location);
      const auto [code, number] = program_.instructions[next];
      if (code == Code::Accept) break;
      if (code == Code::TryNext) choices.push_back({next + number, *at});
      if (code == Code::TryJump) choices.push_back({next + 1, *at});
      if (code == Code::Save) choices.push_back({number, std::exchange(groups[number], *at), true});
      at = advance(next, *at);
      const bool jumps = code == Code::Jump || code == Code::TryJump;
      next += jumps ? number : 1 + (code >= Code::Ahead ? number : 0);
    }
    return at;
  }

  // The position after one instruction. Empty where it fails.
  std::optional<int32_t> advance(int32_t index, int32_t at) {
    const auto [code, number] = program_.instructions[index];
    if (code == Code::Atomic) return run(index + 1, at, std::nullopt);
    if (code == Code::Take) {
      if (at == size() || !isInSet(program_.sets[number], text_[at])) return std::nullopt;
      return at + 1;
    }
    if (code == Code::Backreference) {
      const auto slot = 2 * static_cast<size_t>(number);
      const int32_t length = groups[slot + 1] - groups[slot];
      if (groups[slot] < 0 || !text_.substr(at).starts_with(text_.substr(groups[slot], length)))
        return std::nullopt;
      return at + length;
    }
    return holds(code, index, at) ? std::optional(at) : std::nullopt;
  }

  bool holds(Code code, int32_t index, int32_t at) {
    const bool splitsBreak = at > 0 && text_.substr(at - 1, 2) == u"\r\n";
    const bool endsLine = at == size() || (isLineBreak(text_[at]) && !splitsBreak);
    switch (code) {
      case Code::TextStart:
        return at == 0;
      case Code::TextEnd:
        return at == size();
      case Code::LastLineEnd:
        return endsLine && (at + 1 >= size() || text_.substr(at) == u"\r\n");
      case Code::LineStart:
        return at < size() && (at == 0 || (isLineBreak(text_[at - 1]) && !splitsBreak));
      case Code::LineEnd:
        return endsLine;
      case Code::WordBoundary:
      case Code::NoWordBoundary:
        return (isWord(at - 1) != isWord(at)) == (code == Code::WordBoundary);
      case Code::Ahead:
      case Code::NotAhead:
        return run(index + 1, at, std::nullopt).has_value() == (code == Code::Ahead);
      case Code::Behind:
      case Code::NotBehind:
        return endsAt(index, at) == (code == Code::Behind);
      default:
        return true;
    }
  }

  // A look-behind has no loop, so it takes at most one unit for each of its instructions.
  bool endsAt(int32_t index, int32_t at) {
    for (int32_t start = at; start >= std::max(0, at - program_.instructions[index].number);
         --start) {
      if (run(index + 1, start, at)) return true;
    }
    return false;
  }

  bool isWord(int32_t at) const {
    if (at < 0 || at == size()) return false;
    // Which other letters count differs between Java releases.
    if (text_[at] >= 128) throw Declined{};
    return text_[at] == u'_' || std::isalnum(text_[at]) != 0;
  }

  Invocation& in_;
  const RegexProgram& program_;
  std::u16string_view text_;
};

}  // namespace

RegexMatch findMatch(Invocation& in, const RegexProgram& program, std::u16string_view text,
                     size_t from, Anchoring anchoring) {
  RegexSearch search(in, program, text);
  const auto size = static_cast<int32_t>(text.size());
  for (auto start = static_cast<int32_t>(from); start <= size; ++start) {
    const std::optional<int32_t> end =
        search.run(0, start, anchoring == Anchoring::Whole ? std::optional(size) : std::nullopt);
    if (end) {
      search.groups[0] = start;
      search.groups[1] = *end;
      return std::move(search.groups);
    }
    if (anchoring != Anchoring::Anywhere) break;
  }
  return {};
}

}  // namespace joblens::library
