// YAML, XML and TOML as one kind of tree, in which every value keeps its place. A library does the
// parsing. Scalars stay text, since each program that reads them has its own rules for their types.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/source.h"

namespace joblens {

struct DocumentNode {
  enum class Kind : uint8_t { Scalar, List, Map };

  Kind kind = Kind::Scalar;
  // With escapes and folded lines resolved.
  std::string text;
  // A YAML scalar without quotes or a block indicator, so that it may be a number, a boolean or
  // null.
  bool isPlain = false;
  // YAML's explicit tag in full, such as "tag:yaml.org,2002:str".
  std::string tag;
  // Where YAML had `*name`: the name. The node is then a copy of the anchored one.
  std::string alias;
  // A list's elements, or a map's members in order, repeated keys included.
  std::vector<DocumentNode> items;
  Location location;
  // Set on a map's members.
  std::string key;
  bool isKeyPlain = false;

  // The first member with this key, or null.
  const DocumentNode* find(std::string_view name) const;
  // The same, but an empty node in place of null.
  const DocumentNode& operator[](std::string_view name) const;
};

// Text that its parser refuses, or that nests deeper than the limit. `detail` is in English.
struct MalformedDocument {
  std::string detail;
  Location location;
};

// Each of these throws MalformedDocument.

// One node for each document. The keys of maps must be scalars.
std::vector<DocumentNode> parseYaml(std::string_view text, FileId file = {});
// The root element. An element is a map of its child elements, or else a scalar with its text,
// trimmed and without comments. Attributes are left out.
DocumentNode parseXml(std::string_view text, FileId file = {});
// A dotted key is a map in a map.
DocumentNode parseToml(std::string_view text, FileId file = {});

// Replaces YAML 1.1's `<<` members, at any depth, with what they bring in.
void mergeKeys(DocumentNode& node);

}  // namespace joblens
