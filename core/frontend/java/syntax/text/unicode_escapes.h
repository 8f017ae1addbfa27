// Java's first lexical step: a Unicode escape is its character anywhere in a file, so an escaped
// line feed ends a comment and an escaped quote ends a string. The translated text is shorter, so
// this also leads its offsets back to the file's.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace joblens::java {

class TranslatedText {
 public:
  // A malformed escape stays as it is. So do NUL and half a surrogate pair, which the parser cannot
  // read, and which decodeLiteral takes care of.
  explicit TranslatedText(std::string_view source);

  const std::string& text() const { return text_; }
  // Never past the end of the file, even for an offset that is past the end of the text.
  uint32_t offsetInFile(uint32_t offset) const;

 private:
  // Where one escape ends, in the text and in the file.
  struct Shift {
    uint32_t inText;
    uint32_t inFile;
  };

  std::string text_;
  std::vector<Shift> shifts_;
  uint32_t fileSize_;
};

}  // namespace joblens::java
