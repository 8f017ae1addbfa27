#include "models/helpers/documents/json_nodes.h"

#include <algorithm>

#include "models/areas.h"
#include "models/jdk/collections/contents.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"

namespace joblens::library {
namespace {

struct TreePart final : jvm::NativeState<TreePart> {
  std::shared_ptr<const Datum> whole;
  // Null for a missing node.
  const Datum* datum = nullptr;
  // The tree's top node, on which a change to any part is noted.
  Value top;
  std::string package;
};

std::string_view nodeClassOf(const Datum* datum) {
  if (datum == nullptr) return "MissingNode";
  if (datum->form != Datum::Form::Scalar) return datum->isMap() ? "ObjectNode" : "ArrayNode";
  switch (datum->scalar.kind) {
    case Kind::Null:
      return "NullNode";
    case Kind::Boolean:
      return "BooleanNode";
    case Kind::Int:
      return "IntNode";
    case Kind::Long:
      return "LongNode";
    case Kind::Double:
      return "DoubleNode";
    default:
      return "TextNode";
  }
}

Value wrapPart(Invocation& in, TreePart part) {
  const Value node = in.make(concat({part.package, "databind.node.", nodeClassOf(part.datum)}));
  if (part.top.isNull()) part.top = node;
  in.heap.attach(node.object(), std::move(part));
  return node;
}

const TreePart& partOf(Invocation& in, Value node) {
  const TreePart& part = in.native<TreePart>(node);
  in.object(part.top);
  return part;
}

// A missing node reads as one with no text and no parts.
const Datum& ownDatum(Invocation& in) {
  static const Datum kMissing{};
  const Datum* datum = partOf(in, in.self).datum;
  return datum != nullptr ? *datum : kMissing;
}

Value ownScalar(Invocation& in) { return in.known(ownDatum(in).scalar); }

Value childNode(Invocation& in, const Datum* child) {
  TreePart part = partOf(in, in.self);
  part.datum = child;
  return wrapPart(in, std::move(part));
}

const Datum* elementAt(const Datum& list, int64_t index) {
  return list.isList() && index >= 0 && index < std::ssize(list.items)
             ? &list.items[static_cast<size_t>(index)]
             : nullptr;
}

const Datum* askedChild(Invocation& in) {
  const Datum& datum = ownDatum(in);
  if (datum.scalar.isUnknown()) ownScalar(in);
  return in[0].isIntegral() ? elementAt(datum, in.integer(in[0])) : datum.find(in.text(in[0]));
}

Value followPointer(Invocation& in) {
  const Datum* datum = &ownDatum(in);
  const std::string& pointer = in.text(in[0]);
  if (contains(pointer, "~") || !pointer.starts_with('/')) throw Declined{};
  for (const std::string_view step : split(std::string_view(pointer).substr(1), '/')) {
    if (datum == nullptr) break;
    datum = datum->isMap() ? datum->find(step) : elementAt(*datum, parseInteger(step).value_or(-1));
  }
  return childNode(in, datum);
}

Value nodeText(Invocation& in) {
  const bool isMissing = partOf(in, in.self).datum == nullptr;
  if (in.count() == 1 && ownDatum(in).isNull()) return in[0];
  if (isMissing || ownDatum(in).form != Datum::Form::Scalar) return in.string("");
  return in.string(textOf(in, ownScalar(in)));
}

// asInt and its kin.
template <Kind kKind>
Value coercedNumber(Invocation& in) {
  Value value = ownScalar(in);
  if (value.isBoolean()) throw Declined{};
  if (value.isString()) {
    const std::optional<Value> number = readNumber(in, trim(in.text(value)));
    if (!number) throw Declined{};
    value = *number;
  }
  if (value.isNull()) value = in.count() == 1 ? in[0] : Value::ofInt(0);
  return jvm::convertNumber(value, kKind);
}

// intValue and its kin.
template <Kind kKind>
Value plainNumber(Invocation& in) {
  return jvm::convertNumber(ownScalar(in).isNumber() ? ownScalar(in) : Value::ofInt(0), kKind);
}

Value coercedTruth(Invocation& in) {
  const Value value = ownScalar(in);
  if (value.isBoolean() || value.isIntegral()) return Value::ofBoolean(value.truth());
  const std::string_view text = value.isString() ? trim(in.text(value)) : "";
  if (isOneOf(text, {"true", "false"})) return Value::ofBoolean(text == "true");
  return in.count() == 1 ? in[0] : Value::ofBoolean(false);
}

template <bool (Value::*kTest)() const>
Value scalarIs(Invocation& in) {
  return Value::ofBoolean((ownScalar(in).*kTest)());
}

// The members of an object, as a map of nodes.
Value membersOf(Invocation& in) {
  Values items;
  for (const Datum& member : ownDatum(in).items) {
    if (ownDatum(in).isMap())
      items.insert(items.end(), {in.string(member.key), childNode(in, &member)});
  }
  return Container::create(in, "java.util.LinkedHashMap", Layout::Map, items);
}

Value childrenOf(Invocation& in) {
  ownScalar(in);
  Values children;
  for (const Datum& child : ownDatum(in).items) children.push_back(childNode(in, &child));
  return makeList(in, children);
}

Value changeTree(Invocation& in) {
  if (const TreePart* part = in.heap.native<TreePart>(in.self))
    in.doubt(part->top, assumeUnknownResult(in));
  return callUnmodelled(in);
}

constexpr Row kNodeMethods[] = {
    {"get",
     [](Invocation& in) {
       return askedChild(in) != nullptr ? childNode(in, askedChild(in)) : Value();
     }},
    {"path", [](Invocation& in) { return childNode(in, askedChild(in)); }},
    {"required",
     [](Invocation& in) {
       if (askedChild(in) == nullptr) throw Declined{};
       return childNode(in, askedChild(in));
     }},
    {"at", followPointer},
    {"has", [](Invocation& in) { return Value::ofBoolean(askedChild(in) != nullptr); }},
    {"hasNonNull",
     [](Invocation& in) {
       return Value::ofBoolean(askedChild(in) != nullptr && !askedChild(in)->isNull());
     }},
    {"size", [](Invocation& in) { return Value::ofInt(std::ssize(ownDatum(in).items)); }},
    {"isEmpty", [](Invocation& in) { return Value::ofBoolean(ownDatum(in).items.empty()); }},
    {"asText", nodeText},
    {"textValue",
     [](Invocation& in) { return ownScalar(in).isString() ? ownScalar(in) : Value(); }},
    {"asInt", coercedNumber<Kind::Int>},
    {"asLong", coercedNumber<Kind::Long>},
    {"asDouble", coercedNumber<Kind::Double>},
    {"asBoolean", coercedTruth},
    {"intValue", plainNumber<Kind::Int>},
    {"longValue", plainNumber<Kind::Long>},
    {"doubleValue", plainNumber<Kind::Double>},
    {"booleanValue",
     [](Invocation& in) {
       return Value::ofBoolean(ownScalar(in).isBoolean() && ownScalar(in).truth());
     }},
    {"isArray", [](Invocation& in) { return Value::ofBoolean(ownDatum(in).isList()); }},
    {"isObject", [](Invocation& in) { return Value::ofBoolean(ownDatum(in).isMap()); }},
    {"isMissingNode",
     [](Invocation& in) { return Value::ofBoolean(partOf(in, in.self).datum == nullptr); }},
    {"isNull",
     [](Invocation& in) {
       return Value::ofBoolean(partOf(in, in.self).datum != nullptr && ownDatum(in).isNull());
     }},
    {"isTextual", scalarIs<&Value::isString>},
    {"isNumber", scalarIs<&Value::isNumber>},
    {"isIntegralNumber", scalarIs<&Value::isIntegral>},
    {"isBoolean", scalarIs<&Value::isBoolean>},
    {"elements iterator", [](Invocation& in) { return in.send(childrenOf(in), "iterator"); }},
    {"forEach", [](Invocation& in) { return in.send(childrenOf(in), "forEach", {in[0]}); }},
    {"properties", [](Invocation& in) { return in.send(membersOf(in), "entrySet"); }},
    {"fields",
     [](Invocation& in) { return in.send(in.send(membersOf(in), "entrySet"), "iterator"); }},
    {"fieldNames",
     [](Invocation& in) { return in.send(in.send(membersOf(in), "keySet"), "iterator"); }},
    {"put putAll putArray putNull putObject putPOJO putIfAbsent set setAll replace remove "
     "removeAll "
     "retain with without withArray withObject add addAll addArray addNull addObject addPOJO "
     "insert",
     changeTree},
};

constexpr Table kNodeTables[] = {{".jackson.databind.JsonNode", kNodeMethods}};

}  // namespace

Value makeJsonNode(Invocation& in, Datum datum, std::string_view package) {
  TreePart part;
  part.whole = std::make_shared<const Datum>(std::move(datum));
  part.datum = part.whole.get();
  part.package = package;
  return wrapPart(in, std::move(part));
}

Datum datumOfTree(Invocation& in, Value tree) {
  if (in.heap.native<TreePart>(tree) == nullptr) return datumOf(in, tree);
  const Datum* datum = partOf(in, tree).datum;
  return datum != nullptr ? *datum : Datum();
}

const Area kJsonNodeArea{kNodeTables};

}  // namespace joblens::library
