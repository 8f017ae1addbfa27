#pragma once

// A document as a job's parser sees it, whether it was JSON, YAML or HOCON.

#include "models/invocation.h"

namespace joblens::library {

struct Datum {
  // The last three are HOCON's, until it is resolved: `${path}`, values side by side, and values
  // of one key with the uppermost first.
  enum class Form : uint8_t { Scalar, List, Map, Reference, Concatenation, Layers };

  Form form = Form::Scalar;
  // Null, a boolean, a number or a string. It is unknown where its type is not modelled.
  Value scalar;
  // A scalar as it is written, without quotes. A reference's path.
  std::string text;
  std::vector<Datum> items;
  // Set on a map's members. In YAML a key need not be a string.
  std::string key;
  Value typedKey;
  // `${?path}`, or the blanks between values side by side.
  bool isOptional = false;
  // What it rests on, and for a map what the absence of any other key does.
  Basis basis;
  Basis gaps;

  bool isMap() const { return form == Form::Map; }
  bool isList() const { return form == Form::List; }
  bool isNull() const { return form == Form::Scalar && scalar.isNull(); }
  // Null where it is no map, or has no such member.
  const Datum* find(std::string_view name) const;
  // A member that is there keeps its place.
  void put(Datum member);
};

// Jackson reads YAML's tokens, and so knows neither aliases nor `<<`.
enum class YamlReader : uint8_t { SnakeYaml, Jackson };

// Each declines for text that its parser refuses.
Datum readJsonDatum(Invocation& in, std::string_view text);
std::vector<Datum> readYamlData(Invocation& in, std::string_view text, YamlReader reader);
// Maps, collections and scalars of the job's.
Datum datumOf(Invocation& in, Value value);
Datum textDatum(Invocation& in, std::string_view text);
// An Integer, a Long or a Double. Empty unless the text is a number as JSON writes them.
std::optional<Value> readNumber(Invocation& in, std::string_view text);

}  // namespace joblens::library
