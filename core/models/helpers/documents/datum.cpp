#include "models/helpers/documents/datum.h"

#include <algorithm>
#include <cstdlib>

#include "base/documents/document.h"
#include "base/json/json.h"
#include "base/limits.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

constexpr std::string_view kDigits = "0123456789";

Value unmodelledScalar(Invocation& in, std::string_view text) {
  return in.heap.unknown({shorten(text, 40), in.location}, assumeUnknownResult(in));
}

Datum fromJson(Invocation& in, const Json& json, std::string_view source) {
  in.spend(1);
  if (json.kind == Json::Kind::String) return textDatum(in, json.text);
  Datum datum;
  if (json.kind == Json::Kind::Array || json.kind == Json::Kind::Object) {
    datum.form = json.kind == Json::Kind::Array ? Datum::Form::List : Datum::Form::Map;
    for (const Json& item : json.items) {
      Datum member = fromJson(in, item, source);
      member.key = item.key;
      in.spend(datum.isMap() ? datum.items.size() / 16 : 0);
      datum.put(std::move(member));
    }
    return datum;
  }
  datum.text = source.substr(json.location.begin, json.location.end - json.location.begin);
  if (json.kind == Json::Kind::Boolean) datum.scalar = Value::ofBoolean(json.boolean);
  if (json.kind == Json::Kind::Number) {
    const std::optional<Value> number = readNumber(in, datum.text);
    datum.scalar = number ? *number : unmodelledScalar(in, datum.text);
  }
  return datum;
}

// YAML 1.1's other numbers, and its dates: 010, 0x1F, 1_000, 1:30, .5, .inf and 2024-01-31.
bool mayBeOtherScalar(std::string_view text) {
  if (isOneOf(toLower(text), {".inf", "+.inf", "-.inf", ".nan"})) return true;
  const auto isMadeOf = [&](std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos &&
           text.find_first_of(kDigits) != std::string_view::npos;
  };
  return text.starts_with("0x") || text.starts_with("0b") ||
         (isMadeOf("0123456789+-_:.eE") && std::ranges::count(text, '.') < 2) ||
         (text.size() > 10 && text[4] == '-' && isMadeOf("0123456789+-:.TtZ "));
}

Value plainScalar(Invocation& in, std::string_view text, YamlReader reader) {
  if (isOneOf(text, {"", "~", "null", "Null", "NULL"})) return {};
  if (isOneOf(text, {"true", "True", "TRUE"})) return Value::ofBoolean(true);
  if (isOneOf(text, {"false", "False", "FALSE"})) return Value::ofBoolean(false);
  const bool isYes = isOneOf(text, {"yes", "Yes", "YES", "on", "On", "ON"});
  if (isYes || isOneOf(text, {"no", "No", "NO", "off", "Off", "OFF"})) {
    // Jackson's releases differ on these.
    return reader == YamlReader::SnakeYaml ? Value::ofBoolean(isYes) : unmodelledScalar(in, text);
  }
  if (const std::optional<Value> number = readNumber(in, text)) return *number;
  return mayBeOtherScalar(text) ? unmodelledScalar(in, text) : in.string(text);
}

Datum fromYaml(Invocation& in, const DocumentNode& node, YamlReader reader) {
  in.spend(1);
  if (reader == YamlReader::Jackson && !node.alias.empty()) return textDatum(in, node.alias);
  const bool isString = node.tag == "tag:yaml.org,2002:str";
  if (!node.tag.empty() && !isString) return {.scalar = unmodelledScalar(in, node.tag)};
  if (node.kind == DocumentNode::Kind::Scalar) {
    if (!node.isPlain || isString) return textDatum(in, node.text);
    return {.scalar = plainScalar(in, node.text, reader), .text = node.text};
  }
  Datum datum{node.kind == DocumentNode::Kind::List ? Datum::Form::List : Datum::Form::Map};
  for (const DocumentNode& item : node.items) {
    Datum member = fromYaml(in, item, reader);
    member.key = item.key;
    if (item.isKeyPlain && reader == YamlReader::SnakeYaml)
      member.typedKey = plainScalar(in, item.key, reader);
    in.spend(datum.isMap() ? datum.items.size() / 16 : 0);
    datum.put(std::move(member));
  }
  return datum;
}

}  // namespace

const Datum* Datum::find(std::string_view name) const {
  const auto found = std::ranges::find(items, name, &Datum::key);
  return isMap() && found != items.end() ? &*found : nullptr;
}

void Datum::put(Datum member) {
  if (const Datum* earlier = isMap() ? find(member.key) : nullptr) {
    items[static_cast<size_t>(earlier - items.data())] = std::move(member);
  } else {
    items.push_back(std::move(member));
  }
}

Datum readJsonDatum(Invocation& in, std::string_view text) {
  try {
    return fromJson(in, parseJson(text), text);
  } catch (const BadInput&) {
    throw Declined{};
  }
}

std::vector<Datum> readYamlData(Invocation& in, std::string_view text, YamlReader reader) {
  std::vector<Datum> documents;
  try {
    for (DocumentNode& document : parseYaml(text)) {
      if (reader == YamlReader::SnakeYaml) mergeKeys(document);
      documents.push_back(fromYaml(in, document, reader));
    }
  } catch (const MalformedDocument&) {
    throw Declined{};
  }
  return documents;
}

Datum datumOf(Invocation& in, Value value) {
  const DepthGuard guard(in.memory.depth, limits::kNesting, in.location);
  if (value.isUnknown() || value.isNull()) return {.scalar = value};
  if (!value.isObject())
    return {.scalar = value, .text = in.heap.text(in.runtime.stringOf(value, in.location))};
  const bool isMap = in.is(value, "java.util.Map");
  if (!isMap && !in.is(value, "java.util.Collection")) throw Declined{};
  const Values items = Container(in, value).items();
  Datum datum{isMap ? Datum::Form::Map : Datum::Form::List};
  for (size_t i = isMap ? 1 : 0; i < items.size(); i += isMap ? 2 : 1) {
    datum.items.push_back(datumOf(in, items[i]));
    if (isMap) datum.items.back().key = textOf(in, items[i - 1]);
  }
  return datum;
}

Datum textDatum(Invocation& in, std::string_view text) {
  return {.scalar = in.string(text), .text = std::string(text)};
}

std::optional<Value> readNumber(Invocation& in, std::string_view text) {
  in.spend(1);
  std::string_view rest = text.substr(text.starts_with('-') ? 1 : 0);
  const auto takeDigits = [&] {
    const size_t count = std::min(rest.size(), rest.find_first_not_of(kDigits));
    rest.remove_prefix(count);
    return count;
  };
  const bool startsWithZero = rest.starts_with('0');
  if (const size_t count = takeDigits(); count == 0 || (startsWithZero && count > 1))
    return std::nullopt;
  if (rest.empty()) {
    const std::optional<int64_t> whole = parseInteger(text);
    if (!whole) return std::nullopt;
    return *whole == static_cast<int32_t>(*whole) ? Value::ofInt(*whole) : Value::ofLong(*whole);
  }
  if (rest.find_first_not_of("0123456789.eE+-") != std::string_view::npos) return std::nullopt;
  const std::string written(text);
  char* end = nullptr;
  const double real = std::strtod(written.c_str(), &end);
  return *end == '\0' ? std::optional(Value::ofReal(Kind::Double, real)) : std::nullopt;
}

}  // namespace joblens::library
