// Few changes to single bytes leave a text that parses. Changes to whole words and lines often do,
// and so reach the interpreter and the models.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t maxSize);

namespace {

constexpr std::array kOddValues{"0",          "-1",      "1",     "32769",
                                "2147483647", "null",    "true",  "this",
                                "\"\"",       "args[0]", "1e309", "9223372036854775807L"};

struct Range {
  size_t begin;
  size_t size;
};

bool isInWord(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

class Mutator {
 public:
  explicit Mutator(unsigned seed) : random_(seed) {}

  size_t below(size_t count) { return random_() % std::max<size_t>(count, 1); }

  // With its line end.
  Range line(std::string_view text) {
    const size_t begin = text.rfind('\n', below(text.size())) + 1;
    return {begin, std::min(text.find('\n', begin), text.size() - 1) + 1 - begin};
  }

  Range word(std::string_view text) {
    const auto* begin = std::find_if(text.begin() + below(text.size()), text.end(), isInWord);
    while (begin != text.begin() && isInWord(begin[-1])) --begin;
    return {static_cast<size_t>(begin - text.begin()),
            static_cast<size_t>(std::find_if_not(begin, text.end(), isInWord) - begin)};
  }

  // Puts a word or a line of `donor` into the text.
  void graft(std::string& text, const std::string& donor) {
    const bool isWord = below(2) == 0;
    const Range from = isWord ? word(donor) : line(donor);
    const Range to = isWord ? word(text) : Range{line(text).begin, 0};
    text.replace(to.begin, to.size, donor, from.begin, from.size);
  }

 private:
  std::minstd_rand random_;
};

size_t copyOut(const std::string& text, uint8_t* out, size_t maxSize) {
  return text.copy(reinterpret_cast<char*>(out), maxSize);
}

}  // namespace

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t maxSize,
                                          unsigned seed) {
  Mutator mutator(seed);
  const size_t choice = mutator.below(6);
  if (size == 0 || choice >= 3) return LLVMFuzzerMutate(data, size, maxSize);
  std::string text(data, data + size);
  if (choice == 0) {
    mutator.graft(text, std::string(text));
  } else {
    const Range range = choice == 1 ? mutator.line(text) : mutator.word(text);
    text.replace(range.begin, range.size,
                 choice == 1 ? "" : kOddValues[mutator.below(kOddValues.size())]);
  }
  return copyOut(text, data, maxSize);
}

extern "C" size_t LLVMFuzzerCustomCrossOver(const uint8_t* data, size_t size, const uint8_t* other,
                                            size_t otherSize, uint8_t* out, size_t maxSize,
                                            unsigned seed) {
  if (size == 0 || otherSize == 0) return 0;
  std::string text(data, data + size);
  Mutator(seed).graft(text, std::string(other, other + otherSize));
  return copyOut(text, out, maxSize);
}
