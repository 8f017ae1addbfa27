#pragma once

#include <bitset>

#include "models/invocation.h"

namespace joblens::library {

// The regular expressions that jobs split and check their settings with: characters, classes,
// greedy quantifiers, anchors and alternatives. It declines any other, such as one with a group.
class Pattern {
 public:
  struct Match {
    size_t begin = 0;
    size_t end = 0;
  };

  Pattern(Invocation& in, std::string_view expression);

  bool matches(std::u16string_view text);
  std::vector<Match> findAll(std::u16string_view text);

 private:
  // One character out of a set, some number of times.
  struct Atom {
    std::bitset<128> ascii;
    // Of the other characters it takes this one, or with `takesWide` all but this one.
    char16_t wide = 0;
    bool takesWide = false;
    char anchor = 0;
    size_t least = 1;
    size_t most = 1;
  };

  char16_t take();
  void readAtom(Atom& atom);
  void readClass(Atom& atom);
  void readEscape(Atom& atom);
  void readQuantifier(Atom& atom);
  // Where a match from `at` ends.
  std::optional<size_t> matchAt(std::u16string_view text, size_t at, bool isWhole);
  std::optional<size_t> matchAtoms(std::span<const Atom> atoms, std::u16string_view text, size_t at,
                                   bool isWhole);

  Invocation& in_;
  std::u16string expression_;
  size_t next_ = 0;
  std::vector<std::vector<Atom>> alternatives_{1};
};

}  // namespace joblens::library
