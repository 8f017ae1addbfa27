// The data files of core/, such as the message catalogues, which cmake/Embed.cmake compiles in
// because the core has no I/O. Their text lasts as long as the program.
#pragma once

#include <span>
#include <string_view>

namespace joblens {

// A *.txt file of core/, compiled in. Its path is relative to core/.
struct EmbeddedFile {
  std::string_view path;
  std::string_view text;
};

std::span<const EmbeddedFile> embeddedFiles();

// Empty where there is no such file.
inline std::string_view embeddedText(std::string_view path) {
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.path == path) return file.text;
  }
  return {};
}

}  // namespace joblens
