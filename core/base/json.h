// Reads JSON into a tree that keeps the position of every key and value, so that an error in a
// description or a plan can point at its place.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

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

}  // namespace joblens
