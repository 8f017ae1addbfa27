#include "analysis/fixes/handed_values.h"

#include <algorithm>
#include <set>

namespace joblens::analysis {
namespace {

const jvm::GraphObject* findUnserializable(const jvm::ObjectGraph& graph, jvm::GraphId start) {
  std::set<jvm::GraphId> seen;
  for (std::vector<jvm::GraphId> pending{start}; !pending.empty();) {
    const jvm::GraphId id = pending.back();
    pending.pop_back();
    if (!id || !seen.insert(id).second) continue;
    if (graph[id].serializable == jvm::Answer::No) return &graph[id];
    for (const uint32_t link : graph[id].written) pending.push_back(graph[id].links[link].target);
  }
  return nullptr;
}

// Every field and captured variable of this name. One that cannot be serialized has the class that
// is to blame as its content.
std::vector<jvm::FieldGlimpse> fieldsNamed(const jvm::ObjectGraph& graph, const std::string& name) {
  std::vector<jvm::FieldGlimpse> fields;
  if (name.empty()) return fields;
  for (const jvm::GraphObject& object : graph.objects) {
    for (const jvm::FieldGlimpse& field : object.glimpses) {
      if (field.name == name) fields.push_back(field);
    }
    for (const jvm::GraphLink& link : object.links) {
      if ((link.name != name && link.sourceName != name) || link.isTransient) continue;
      const jvm::GraphObject* unfit = findUnserializable(graph, link.target);
      const std::string& content = link.target ? graph[link.target].type->name : link.value;
      fields.push_back({name, unfit != nullptr ? unfit->type->name : content, unfit == nullptr});
    }
  }
  return fields;
}

// An edit can renumber anonymous classes.
bool isAlike(std::string_view left, std::string_view right) {
  return left.substr(0, left.find('$')) == right.substr(0, right.find('$'));
}

}  // namespace

std::optional<Message> findUnfitValue(const jvm::ObjectGraph& graph,
                                      std::span<const java::HandedValue> values) {
  for (const java::HandedValue& value : values) {
    for (const std::string& name : {value.field, value.name}) {
      for (const jvm::FieldGlimpse& field : fieldsNamed(graph, name)) {
        if (!field.isSerializable)
          return Message(
              "advice.outer.unfit",
              {{"name", value.field.empty() ? value.name : value.field}, {"class", field.content}});
      }
    }
  }
  return std::nullopt;
}

std::optional<Message> findLateValue(const jvm::ObjectGraph& before, const jvm::ObjectGraph& after,
                                     std::span<const java::HandedValue> values) {
  for (const java::HandedValue& value : values) {
    const std::vector<jvm::FieldGlimpse> originals = fieldsNamed(before, value.field);
    const std::vector<jvm::FieldGlimpse> copies = fieldsNamed(after, value.name);
    const auto isCopied = [&](const jvm::FieldGlimpse& original) {
      return std::ranges::any_of(copies, [&](const jvm::FieldGlimpse& copy) {
        return isAlike(original.content, copy.content);
      });
    };
    if (!originals.empty() && !copies.empty() && std::ranges::none_of(originals, isCopied))
      return Message("advice.outer.late", {{"name", value.field}});
  }
  return std::nullopt;
}

}  // namespace joblens::analysis
