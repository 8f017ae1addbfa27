#include <algorithm>
#include <set>

#include "base/text.h"
#include "frontend/description/description_writer.h"
#include "frontend/description/format.h"
#include "runtime/runtime.h"

namespace joblens::formats {
namespace {

using jvm::GraphId;
using jvm::GraphLink;
using jvm::GraphObject;
using jvm::LinkKind;

bool isFieldLink(const GraphLink& link) {
  return link.kind != LinkKind::Element && link.kind != LinkKind::Written;
}

// By link: it can stand among the fields, since no earlier one there has its name.
std::vector<bool> listedFields(const GraphObject& object, bool allowsShadowing) {
  std::set<std::pair<bool, std::string_view>> names;
  std::vector<bool> isListed;
  for (const GraphLink& link : object.links) {
    isListed.push_back(isFieldLink(link) &&
                       names.emplace(allowsShadowing && link.isDeclared, link.name).second);
  }
  return isListed;
}

class ObjectWriter {
 public:
  ObjectWriter(const closure::Function& function, KeyMaker& keys) : graph_(function.graph) {
    for (const GraphObject& object : graph_.objects)
      keys_.push_back(keys.keyFor(
          afterLast(classOf(object), object.type->kind == jvm::ClassKind::Lambda ? "$" : "."),
          "object"));
    // One that was cleaned, then changed, is described as the job graph finds it.
    if (function.checkedAtGraph) {
      const std::vector<jvm::LinkRef>& nulled = function.at(function.level).nulled;
      nulled_.insert(nulled.begin(), nulled.end());
    }
  }

  std::string write(MemberList& objects) const {
    for (size_t index = 0; index < keys_.size(); ++index) {
      MemberList members = classMembers(graph_.objects[index]);
      addContents(GraphId(index), members);
      objects.object(keys_[index], members);
    }
    return keys_[0];
  }

 private:
  static const std::string& classOf(const GraphObject& object) {
    return object.refusal ? jvm::blamedClass(object) : object.type->name;
  }

  static MemberList classMembers(const GraphObject& object) {
    const jvm::GraphClass& type = *object.type;
    MemberList members;
    members.text("class", classOf(object));
    if (object.serializable == jvm::Answer::Unknown) {
      members.text("serializable", "unknown");
    } else {
      members.flag("serializable", object.serializable == jvm::Answer::Yes);
    }
    if (!type.superclass.empty() && type.superclass != "java.lang.Object")
      members.text("extends", type.superclass);
    std::vector<std::string> interfaces;
    for (const std::string& name : type.interfaces) {
      // Only Flink's own show in its messages.
      if (name.starts_with("org.apache.flink")) interfaces.push_back(jsonString(name));
    }
    if (!interfaces.empty()) members.raw("implements", inlineArray(interfaces));
    if (type.kind == jvm::ClassKind::Enum || type.kind == jvm::ClassKind::Record)
      members.word("kind", kClassKindWords, type.kind);
    if (type.customSerialization) members.flag("customSerialization", true);
    if (!object.text.empty() && object.text != jvm::identityText(type.name))
      members.text("text", object.text);
    return members;
  }

  std::string valueOf(jvm::LinkRef at) const {
    const GraphLink& link = graph_[at];
    if (link.isTransient) return R"({ "transient": true })";
    if (nulled_.contains(at)) return "null";
    if (link.target) return jsonString(keys_[link.target.index]);
    std::string_view text = link.value;
    if (isOneOf(text, {"null", "true", "false"})) return link.value;
    if (const std::optional<int64_t> number = parseInteger(text)) return std::to_string(*number);
    if (text.size() >= 2 && text.starts_with('"')) text = text.substr(1, text.size() - 2);
    return MemberList().text("value", text).onOneLine();
  }

  void addContents(GraphId id, MemberList& members) const {
    const GraphObject& object = graph_[id];
    MemberList own;
    MemberList inherited;
    std::vector<std::string> elements;
    // "writes" could not tell an inherited field from an own one of the same name.
    std::vector<bool> isListed = listedFields(object, true);
    const bool hasElements =
        std::ranges::count(object.links, LinkKind::Element, &GraphLink::kind) > 0;
    if (hasElements || !writesFieldsInOrder(object, isListed))
      isListed = listedFields(object, false);
    for (uint32_t index = 0; index < object.links.size(); ++index) {
      const GraphLink& link = object.links[index];
      if (link.kind == LinkKind::Element) elements.push_back(valueOf({id, index}));
      if (!isListed[index]) continue;
      const bool isLastOwn =
          index + 1 == object.links.size() || !object.links[index + 1].isDeclared;
      if (link.isDeclared && link.name == kOuterField && isLastOwn) {
        members.raw("outer", valueOf({id, index}));
      } else {
        (link.isDeclared ? own : inherited).raw(link.name, valueOf({id, index}));
      }
      if (link.isDeclared && link.kind == LinkKind::Outer)
        members.flag("readsOuter", object.type->readsOuter);
    }
    members.object("fields", own).object("inherited", inherited);
    const bool elementsComeLast = std::ranges::is_partitioned(object.written, [&](uint32_t index) {
      return object.links[index].kind != LinkKind::Element;
    });
    if (elementsComeLast && !elements.empty()) members.raw("elements", inlineArray(elements));
    if (object.serializable != jvm::Answer::No && !writesFieldsInOrder(object, isListed))
      members.raw("writes", writesOf(object, isListed, elementsComeLast));
  }

  // Whether the reader would come to the same writes by itself.
  static bool writesFieldsInOrder(const GraphObject& object, const std::vector<bool>& isListed) {
    std::vector<uint32_t> implied;
    for (uint32_t index = 0; index < object.links.size(); ++index) {
      if (isListed[index] && !object.links[index].isTransient && object.links[index].target)
        implied.push_back(index);
    }
    if (object.type->kind == jvm::ClassKind::Enum) implied.clear();
    if (object.type->kind != jvm::ClassKind::Lambda) {
      std::ranges::stable_sort(implied, {}, [&](uint32_t index) {
        return std::tie(object.links[index].isDeclared, object.links[index].name);
      });
    }
    for (uint32_t index = 0; index < object.links.size(); ++index) {
      if (object.links[index].kind == LinkKind::Element && object.links[index].target)
        implied.push_back(index);
    }
    return implied == object.written;
  }

  std::string writesOf(const GraphObject& object, const std::vector<bool>& isListed,
                       bool skipsElements) const {
    std::vector<std::string> writes;
    for (const uint32_t index : object.written) {
      const GraphLink& link = object.links[index];
      if (isListed[index] && !link.isTransient) {
        writes.push_back(jsonString(link.name));
      } else if (link.kind != LinkKind::Element || !skipsElements) {
        MemberList write;
        write.text("name", isFieldLink(link) ? "super." + link.name : link.name);
        writes.push_back(write.text("object", keys_[link.target.index]).onOneLine());
      }
    }
    return inlineArray(writes);
  }

  const jvm::ObjectGraph& graph_;
  std::vector<std::string> keys_;
  std::set<jvm::LinkRef> nulled_;
};

}  // namespace

std::string writeObjects(const closure::Function& function, KeyMaker& keys, MemberList& objects) {
  return ObjectWriter(function, keys).write(objects);
}

}  // namespace joblens::formats
