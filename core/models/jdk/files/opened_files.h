#pragma once

// What a path, a URL, a stream or a reader stands for, and the text behind it. A file that the
// input lacks is named in an assumption, and the user can supply it.

#include "models/jdk/files/lookup.h"

namespace joblens::library {

enum class Charset : uint8_t { Utf8, Latin1, Other };

struct FileText {
  // As the job spells it. Empty where that is not known, and for text that the job holds.
  std::string path;
  // Empty where the input lacks it.
  std::optional<std::string_view> text;
  // No ID for text that the job holds.
  FileId file;
  FileKind kind = FileKind::Disk;
  // It comes through a reader, so whoever reads it does not choose the encoding.
  bool isDecoded = false;
  // That reader's. The platform's default is taken to be UTF-8.
  Charset charset = Charset::Utf8;
  // What the choice of the file rests on.
  Basis basis;
};

// A string is a path on the disk.
FileText findText(Invocation& in, Value file);
FileText findText(Invocation& in, std::string_view path, FileKind kind);
// Declines where the input lacks the file.
std::string_view requireText(Invocation& in, const FileText& found);
// What a parser is given: a string is the text itself.
std::string_view textToParse(Invocation& in, Value source);

}  // namespace joblens::library
