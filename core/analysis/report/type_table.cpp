#include "analysis/report/type_table.h"

#include "base/text.h"
#include "types/explain_types.h"
#include "types/pojo.h"

namespace joblens::analysis {

size_t TypeTable::indexOf(const types::TypeRef& type) {
  if (const auto known = byAddress_.find(type.get()); known != byAddress_.end())
    return known->second;
  Row row{type};
  std::string content = concat({std::to_string(static_cast<int>(type->category)), " ",
                                std::to_string(static_cast<int>(type->fallback)), type->className});
  for (const types::Component& component : type->components) {
    row.components.push_back(indexOf(component.type));
    content += concat({" ", component.name, ":", std::to_string(row.components.back())});
  }
  const auto [entry, isNew] = byContent_.try_emplace(std::move(content), rows_.size());
  if (isNew) rows_.push_back(std::move(row));
  return byAddress_[type.get()] = entry->second;
}

void TypeTable::write(ReportWriter& writer) const {
  if (!rows_.empty())
    writer.json.array("types", rows_, [&](const Row& row) { writeRow(writer, row); });
}

void TypeTable::writeRow(ReportWriter& writer, const Row& row) const {
  JsonWriter& json = writer.json;
  const types::TypeInfo& type = *row.type;
  json.beginObject().field("name", shortName(type));
  if (!type.className.empty()) json.field("class", type.className);
  json.field("known", type.isKnown);
  if (!type.is(types::Category::Unknown)) json.field("serializer", serializerName(type, options_));
  json.field("kryo", !kryoParts(row.type, options_).empty() ? "yes"
                     : mayHideKryo(type, options_)          ? "unknown"
                                                            : "no");
  if (usesKryo(type, options_)) {
    json.field("reason", writer.render(fallbackReason(type)));
    json.field("advice", writer.render(fallbackAdvice(type)));
  }
  size_t at = 0;
  if (serializesComponents(type, options_) && !type.components.empty()) {
    json.array("fields", type.components, [&](const types::Component& component) {
      json.beginObject().field("name", component.name).field("type", row.components[at++]);
      writer.locationField(component.location);
      json.endObject();
    });
  }
  if (!type.rules.empty()) {
    json.array("rules", type.rules, [&](const types::RuleResult& rule) {
      json.beginObject().field("id", nameOf(rule.rule)).field("holds", rule.holds);
      json.field("title", writer.render(titleOf(rule.rule)));
      if (!rule.holds) json.field("message", writer.render(failureOf(type, rule)));
      writer.locationField(rule.location);
      json.endObject();
    });
  }
  writer.locationField(type.location);
  json.endObject();
}

}  // namespace joblens::analysis
