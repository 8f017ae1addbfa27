#include "models/jdk/text/regex.h"

#include <array>

#include "base/limits.h"
#include "models/jdk/conversions.h"

namespace joblens::library {
namespace {

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kSpaces = " \t\n\v\f\r";
constexpr std::string_view kWordCharacters =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

std::bitset<128> asciiSet(std::string_view characters) {
  std::bitset<128> set;
  for (const char character : characters) set[static_cast<size_t>(character)] = true;
  return set;
}

}  // namespace

Pattern::Pattern(Invocation& in, std::string_view expression)
    : in_(in), expression_(toUtf16(expression)) {
  // Matching recurses once for each atom.
  if (expression_.size() > limits::kNesting.most) throw Declined{};
  while (next_ < expression_.size()) {
    if (expression_[next_] == '|') {
      ++next_;
      alternatives_.emplace_back();
      continue;
    }
    Atom& atom = alternatives_.back().emplace_back();
    readAtom(atom);
    readQuantifier(atom);
  }
}

char16_t Pattern::take() {
  if (next_ == expression_.size()) throw Declined{};
  return expression_[next_++];
}

void Pattern::readAtom(Atom& atom) {
  const char16_t unit = take();
  if (unit == '[') {
    readClass(atom);
  } else if (unit == '\\') {
    readEscape(atom);
  } else if (unit == '^' || unit == '$') {
    atom.anchor = static_cast<char>(unit);
  } else if (unit == '.') {
    atom.ascii = ~asciiSet("\n\r");
    atom.takesWide = true;
  } else if (unit >= 128) {
    atom.wide = unit;
  } else {
    if (asciiSet("()*+?{")[unit]) throw Declined{};
    atom.ascii[unit] = true;
  }
}

void Pattern::readClass(Atom& atom) {
  const bool isNegated = expression_[next_] == '^';
  next_ += isNegated ? 1 : 0;
  for (char16_t unit = take(); unit != ']'; unit = take()) {
    if (unit >= 128 || unit == '[' || unit == '&') throw Declined{};
    if (unit == '\\') {
      readEscape(atom);
      continue;
    }
    char16_t last = unit;
    if (expression_[next_] == '-' && expression_[next_ + 1] != ']') {
      ++next_;
      last = take();
    }
    if (last >= 128 || last == '\\') throw Declined{};
    for (; unit <= last; ++unit) atom.ascii[unit] = true;
  }
  if (!isNegated) return;
  atom.ascii.flip();
  atom.takesWide = !atom.takesWide;
}

void Pattern::readEscape(Atom& atom) {
  const char16_t unit = take();
  if (unit >= 128) throw Declined{};
  const char letter = static_cast<char>(unit);
  if (const size_t kind = std::string_view("dswDSW").find(letter); kind != std::string_view::npos) {
    const std::bitset<128> set = asciiSet(std::array{kDigits, kSpaces, kWordCharacters}[kind % 3]);
    atom.ascii |= kind < 3 ? set : ~set;
    atom.takesWide = atom.takesWide || kind >= 3;
  } else if (const size_t control = std::string_view("tnr").find(letter);
             control != std::string_view::npos) {
    atom.ascii[static_cast<size_t>("\t\n\r"[control])] = true;
  } else {
    if (letter != '_' && asciiSet(kWordCharacters)[unit]) throw Declined{};
    atom.ascii[unit] = true;
  }
}

void Pattern::readQuantifier(Atom& atom) {
  const char16_t unit = expression_[next_];
  if (unit != '*' && unit != '+' && unit != '?') return;
  ++next_;
  atom.least = unit == '+' ? 1 : 0;
  atom.most = unit == '?' ? 1 : SIZE_MAX;
}

std::optional<size_t> Pattern::matchAtoms(std::span<const Atom> atoms, std::u16string_view text,
                                          size_t at, bool isWhole) {
  if (atoms.empty()) return !isWhole || at == text.size() ? std::optional(at) : std::nullopt;
  const Atom& atom = atoms[0];
  if (atom.anchor != 0) {
    if (at != (atom.anchor == '^' ? 0 : text.size())) return std::nullopt;
    return matchAtoms(atoms.subspan(1), text, at, isWhole);
  }
  const auto takes = [&](char16_t unit) {
    return unit < 128 ? atom.ascii[unit] : atom.takesWide != (unit == atom.wide);
  };
  size_t length = 0;
  while (length < atom.most && at + length < text.size() && takes(text[at + length])) ++length;
  in_.spend(length + 1);
  for (++length; length-- > atom.least;) {
    if (const auto end = matchAtoms(atoms.subspan(1), text, at + length, isWhole)) return end;
  }
  return std::nullopt;
}

std::optional<size_t> Pattern::matchAt(std::u16string_view text, size_t at, bool isWhole) {
  for (const std::vector<Atom>& atoms : alternatives_) {
    if (const auto end = matchAtoms(atoms, text, at, isWhole)) return end;
  }
  return std::nullopt;
}

bool Pattern::matches(std::u16string_view text) { return matchAt(text, 0, true).has_value(); }

std::vector<Pattern::Match> Pattern::findAll(std::u16string_view text) {
  std::vector<Match> found;
  for (size_t at = 0; at <= text.size();) {
    const std::optional<size_t> end = matchAt(text, at, false);
    if (end) found.push_back({at, *end});
    in_.spend(1);
    at = std::max(end.value_or(0), at + 1);
  }
  return found;
}

}  // namespace joblens::library
