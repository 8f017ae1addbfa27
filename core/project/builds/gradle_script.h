// The statements of a Gradle script, in Groovy or Kotlin. A script is a program, and is not run:
// this gives each statement's words and strings, with the blocks around it.
#pragma once

#include <deque>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace joblens::formats {

struct ScriptToken {
  // A word may have dots. A string is without its quotes, and a mark is one character.
  enum class Kind : uint8_t { Word, String, Mark };

  Kind kind;
  std::string_view text;
  Location location;

  bool is(std::string_view spelling) const { return kind != Kind::String && text == spelling; }
};

struct ScriptStatement {
  std::vector<ScriptToken> tokens;
  // The statement whose block this one is in, or null.
  const ScriptStatement* outer = nullptr;

  bool has(std::initializer_list<std::string_view> words) const;
  // Whether it, or a statement around it, has one of the words.
  bool isWithin(std::initializer_list<std::string_view> words) const;
};

std::deque<ScriptStatement> readScript(std::string_view text, FileId file);

}  // namespace joblens::formats
