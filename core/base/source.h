// The input's files, and places in them. The core counts UTF-8 bytes throughout. Lines, columns and
// UTF-16 offsets are worked out only for a report.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "base/id.h"

namespace joblens {

using FileId = Id<struct FileTag>;

// A place in a file: a range of UTF-8 bytes where the file's text is in the input, and else only a
// line, as a class file gives it. The default is "nowhere".
struct Location {
  FileId file;
  uint32_t begin = 0;
  uint32_t end = 0;
  // Set in place of the range, which then only tells places on one line apart. Ask Sources::line
  // for the line of either kind.
  uint32_t bareLine = 0;

  static Location atLine(FileId file, uint32_t line) { return {.file = file, .bareLine = line}; }

  bool hasText() const { return file && bareLine == 0; }
  explicit operator bool() const { return static_cast<bool>(file); }
  auto operator<=>(const Location&) const = default;
};

// Lines and columns start at 1. Columns and offsets count UTF-16 units.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t offset = 0;
};

struct TextEdit {
  Location location;
  std::string text;
};

class SourceFile {
 public:
  SourceFile(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  Position position(uint32_t byte) const;
  // The text of a line without its indentation and its end, as bytes. Empty past the last line.
  std::pair<uint32_t, uint32_t> lineRange(uint32_t line) const;
  uint32_t utf16Offset(uint32_t byte) const;

 private:
  void index() const;

  std::string name_;
  std::string text_;
  // Built on first use, since most files of a project are never pointed at.
  mutable std::vector<uint32_t> lineStarts_;
  // Empty for ASCII.
  mutable std::vector<uint32_t> blockOffsets_;
};

class Sources {
 public:
  FileId add(std::string name, std::string text);
  size_t size() const { return files_.size(); }
  const SourceFile& operator[](FileId file) const { return files_[file.index]; }
  std::string_view text(Location location) const;
  // 0 for a location that is nowhere.
  uint32_t line(Location location) const;
  // Where it starts. A place without text is at the start of its line.
  Position start(Location location) const;
  // A copy with the edits made. They must not overlap.
  Sources edited(std::vector<TextEdit> edits) const;

 private:
  // References stay valid as a class path adds files.
  std::deque<SourceFile> files_;
};

}  // namespace joblens
