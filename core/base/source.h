#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/id.h"

namespace joblens {

using FileId = Id<struct FileTag>;

// A range of UTF-8 bytes in a file. The default is "nowhere".
struct Span {
  FileId file;
  uint32_t begin = 0;
  uint32_t end = 0;

  explicit operator bool() const { return static_cast<bool>(file); }
  auto operator<=>(const Span&) const = default;
};

// Lines and columns start at 1. Columns and offsets count UTF-16 units.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;
  uint32_t offset = 0;
};

struct TextEdit {
  Span span;
  std::string text;
};

class SourceFile {
 public:
  SourceFile(std::string name, std::string text);

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  Position position(uint32_t byte) const;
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
  std::string_view text(Span span) const;
  // 0 for a span that is nowhere.
  uint32_t line(Span span) const;
  // A copy with the edits made. They must not overlap.
  Sources edited(std::vector<TextEdit> edits) const;

 private:
  std::vector<SourceFile> files_;
};

}  // namespace joblens
