// Reads JSON into a tree that keeps the position of every key and value, so that an error in a
// description or a plan can point at its place.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostics.h"

namespace joblens {

struct Json {
  enum class Kind : uint8_t { Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Null;
  bool boolean = false;
  double number = 0;
  std::string text;
  // An array's elements, or an object's members in order, repeated keys included.
  std::vector<Json> items;
  Location location;
  // Set on an object's members.
  std::string key;
  Location keyLocation;

  // The first member with this key, or null.
  const Json* find(std::string_view name) const;
};

// Reads the value that starts at byte `offset` of `text`, and ignores what follows it: the value's
// location tells where it ends. Forgives comments and trailing commas. Throws BadInput or
// LimitExceeded.
Json parseJson(std::string_view text, FileId file = {}, size_t offset = 0);

// Where the parser stood when it gave up.
struct JsonStop {
  std::string_view text;
  FileId file;
  // The end of the last token that was read.
  size_t consumed = 0;
  // The innermost object or array that is open, if any.
  const Json* container = nullptr;
  // The last token was a key.
  bool isAfterKey = false;
  // The first byte from there that is neither blank nor a comment.
  std::function<size_t(size_t)> skipBlanks;
};

// Puts into words what is wrong there. The parser's own text is English, speaks of tokens, and
// points behind a missing mark rather than at it.
BadInput explainJsonSlip(const JsonStop& stop);

}  // namespace joblens
