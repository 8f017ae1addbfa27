#include "closure/serialization/capture.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "closure/serialization/doubt.h"
#include "closure/serialization/hooks.h"

namespace joblens::jvm {
namespace {

// Plain elements cannot fail, so a few are enough to show.
constexpr size_t kPlainElementsShown = 8;
constexpr size_t kValueBytesShown = 60;

std::string plainText(Runtime& runtime, Value value) {
  if (value.isNull()) return "null";
  if (value.isString())
    return concat({"\"", shorten(runtime.heap.text(value), kValueBytesShown), "\""});
  if (value.isUnknown()) return shorten(runtime.heap.facts(value).label, kValueBytesShown);
  if (value.isObject()) return runtime.classes[runtime.heap.classOf(value)].name;
  return runtime.heap.text(runtime.stringOf(value, {}));
}

// The cleaner knows an outer field by its name alone.
LinkKind linkKindOf(const Field& field) {
  if (field.role == FieldRole::Outer || field.name.starts_with("this$")) return LinkKind::Outer;
  return field.role == FieldRole::Declared ? LinkKind::Field : LinkKind::Captured;
}

}  // namespace

class GraphCapturer::Capture {
 public:
  Capture(GraphCapturer& owner, Location use)
      : owner_(owner), runtime_(owner.runtime_), classes_(runtime_.classes), use_(use) {}

  ObjectGraph run(Value root) {
    objectFor(root, true);
    // Expanding an object appends to the list.
    for (size_t next = 0; next < pending_.size();) expand(pending_[next++]);
    return std::move(graph_);
  }

 private:
  struct Progress {
    bool queued = false;
    // It came from a writeReplace of its own class, which Java does not call again.
    bool isReplacement = false;
  };

  // What a non-serializable object holds matters only where the cleaner may enter it.
  GraphId objectFor(Value value, bool mayBeEntered) {
    const int64_t key = value.isObject() ? value.integer : -1 - value.integer;
    const auto [known, isNew] = ids_.try_emplace(key, graph_.objects.size());
    const GraphId id = known->second;
    if (isNew) {
      const Judgement judgement = judgeSerializable(runtime_, value, use_);
      GraphObject& added = add(value, judgement.serializable);
      added.basis = judgement.basis;
      added.insideBasis = judgement.insideBasis;
    }
    const bool matters = mayBeEntered || graph_[id].serializable != Answer::No;
    if (matters && value.isObject() && !std::exchange(progress_[id.index].queued, true))
      pending_.push_back(id);
    return id;
  }

  GraphObject& add(Value value, Answer serializable) {
    ClassId type = runtime_.heap.classOf(value);
    if (value.isUnknown() && !type) type = runtime_.heap.facts(value).source;
    progress_.emplace_back();
    return graph_.objects.emplace_back(
        GraphObject{.type = owner_.describe(type ? type : classes_.require("java.lang.Object")),
                    .serializable = serializable,
                    .location = value.isObject() ? runtime_.heap[value.object()].location
                                                 : runtime_.heap.facts(value).location,
                    .value = value});
  }

  uint32_t addLink(GraphLink link, Value value, std::string_view declaredType) {
    // A link is kept, and walked at each level, so it costs many times what a step of code does.
    constexpr size_t kStepsPerLink = 16;
    runtime_.spend(kStepsPerLink, use_);
    const bool couldDiffer =
        (value.basis || value.isUnknown()) && !isHarmlessType(runtime_, declaredType);
    const bool isReference = value.isObject() || (value.isUnknown() && couldDiffer);
    if (isReference && !link.isTransient) {
      link.target = objectFor(value, link.isDeclared && link.kind != LinkKind::Outer);
    } else {
      link.value = plainText(runtime_, value);
    }
    if (couldDiffer && (!value.isUnknown() || runtime_.assumptions.hasRivals(value.basis)))
      link.basis = value.basis;
    links_.push_back(std::move(link));
    return static_cast<uint32_t>(links_.size() - 1);
  }

  void write(uint32_t index) {
    const GraphLink& link = links_[index];
    if (link.target) written_.push_back(index);
    if (!link.basis) return;
    const bool mayBeEntered = link.field && link.isDeclared && link.kind != LinkKind::Outer;
    const Value own = link.target ? graph_[link.target].value : Value();
    const bool isFollowed = runtime_.assumptions.hasRivals(link.basis);
    // Whatever else a library call or a literal could have given would serialize as well.
    const bool isOrdinary = link.target ? graph_[link.target].type->origin == Origin::Library
                                        : link.value != "null" || link.kind == LinkKind::Element;
    if (own.isUnknown() || (!isFollowed && !isOrdinary)) {
      basis_ = runtime_.assumptions.merge(basis_, link.basis);
      return;
    }
    if (!isFollowed) return;
    if (own.isObject()) alternatives_.push_back({own, link.basis, mayBeEntered});
    const ClassId declared = link.field ? classes_.find(classes_[link.field].type) : ClassId();
    addRivals(link.basis, mayBeEntered,
              [&](Value rival) { return couldHold(runtime_, declared, rival); });
  }

  void addRivals(Basis basis, bool mayBeEntered, const std::function<bool(Value)>& isWritten) {
    if (!runtime_.assumptions.hasRivals(basis)) return;
    if (runtime_.hasUnseenRival(basis)) alternatives_.push_back({{}, basis});
    for (const Value rival : runtime_.rivalsOf({.basis = basis})) {
      if (isWritten(rival)) alternatives_.push_back({rival, basis, mayBeEntered});
    }
  }

  void addRivals(Basis basis) {
    addRivals(basis, false, [](Value) { return true; });
  }

  void expand(GraphId id) {
    const Value value = graph_[id].value;
    const Object& object = runtime_.heap[value.object()];
    std::vector<ClassId> lineage;
    for (const ClassId type : classes_.ancestors(object.type)) {
      if (!lineage.empty() && classes_[lineage.back()].superclass != type) break;
      lineage.push_back(type);
    }
    basis_ = graph_[id].basis;
    for (const ClassId type : lineage) addFields(value.object(), type);
    if (graph_[id].serializable != Answer::No) writeContents(id, lineage);
    graph_[id].links = std::exchange(links_, {});
    graph_[id].written = std::exchange(written_, {});
    graph_[id].alternatives = std::exchange(alternatives_, {});
    graph_[id].basis = basis_;
    if (graph_[id].type->readsOuter) glimpseOuter(id);
  }

  void glimpseOuter(GraphId id) {
    const auto link = std::ranges::find(graph_[id].links, LinkKind::Outer, &GraphLink::kind);
    if (link == graph_[id].links.end() || !link->target || progress_[link->target.index].queued)
      return;
    GraphObject& outer = graph_[link->target];
    if (!outer.value.isObject() || !outer.glimpses.empty()) return;
    for (const Slot& slot : runtime_.heap[outer.value.object()].slots) {
      const ClassId type = slot.value.isObject() ? runtime_.heap.classOf(slot.value) : ClassId();
      outer.glimpses.push_back({classes_[slot.field].name,
                                type ? classes_[type].name : plainText(runtime_, slot.value),
                                !type || runtime_.isSerializable(type) != Answer::No});
    }
  }

  void addFields(ObjectId object, ClassId type) {
    for (const FieldId id : classes_[type].fields) {
      const Field& field = classes_[id];
      const Slot* slot = runtime_.heap.slot(object, id);
      if (field.isStatic || (slot == nullptr && classes_[type].origin != Origin::User)) continue;
      // Such as that a constructor which is not in the input leaves the field alone.
      const bool isUsers =
          classes_[type].origin == Origin::User && field.role == FieldRole::Declared;
      const Basis whole = isUsers && slot == nullptr ? runtime_.heap[object].basis : Basis();
      addLink({.name = field.name,
               .kind = linkKindOf(field),
               .isDeclared = type == runtime_.heap[object].type,
               .isTransient = field.isTransient,
               .sourceName = field.sourceName,
               .location = field.location || slot == nullptr ? field.location : slot->location,
               .field = id},
              runtime_.restingOn(runtime_.heap.get(object, id), whole), field.type);
    }
  }

  void writeContents(GraphId id, const std::vector<ClassId>& lineage) {
    const Value value = graph_[id].value;
    if (const StatedWrites* stated = runtime_.heap.native<StatedWrites>(value)) {
      writeStated(*stated);
      return;
    }
    if (classes_.inherits(lineage[0], "java.lang.Enum") ||
        classes_[lineage[0]].kind == ClassKind::Enum || writeReplacement(id))
      return;
    if (classes_[lineage[0]].kind != ClassKind::Record &&
        classes_.inherits(lineage[0], "java.io.Externalizable")) {
      if (const std::optional<HookResult> result = runWriteExternal(runtime_, value)) {
        writeHooked(*result, {}, "writeExternal()");
        return;
      }
    }
    const auto libraryBase = std::ranges::find_if(
        lineage, [&](ClassId type) { return classes_[type].origin != Origin::User; });
    for (size_t i = lineage.size(); i-- > 0;) {
      if (i > 0 && runtime_.isSerializable(lineage[i]) == Answer::No) continue;
      if (!writeClass(value, lineage[i])) return;
      if (libraryBase != lineage.end() && *libraryBase == lineage[i])
        writeElements(value.object(), lineage[i]);
    }
  }

  void writeStated(const StatedWrites& stated) {
    std::unordered_map<std::string, uint32_t> fields;
    for (uint32_t index = 0; index < links_.size(); ++index)
      fields.emplace(links_[index].name, index);
    for (const Write& item : stated.writes) {
      const auto field = fields.find(item.name);
      const LinkKind kind = item.name.starts_with('[') ? LinkKind::Element : LinkKind::Written;
      write(field != fields.end()
                ? field->second
                : addLink({.name = item.name, .kind = kind, .location = item.location}, item.value,
                          ""));
      if (field != fields.end()) fields.erase(field);
    }
  }

  bool writeReplacement(GraphId id) {
    if (progress_[id.index].isReplacement) return false;
    const Value value = graph_[id].value;
    const std::optional<HookResult> result = runWriteReplace(runtime_, value);
    if (!result) return false;
    const Value other = result->writes.empty() ? Value() : result->writes[0].value;
    if (other.object() == value.object()) {
      addRivals(other.basis);
      return false;
    }
    writeHooked(*result, {}, "writeReplace()");
    if (other.isObject() && runtime_.heap.classOf(other) == runtime_.heap.classOf(value))
      progress_[links_.back().target.index].isReplacement = true;
    return true;
  }

  // False if a hook threw.
  bool writeClass(Value value, ClassId type) {
    const bool ignoresHooks = classes_[type].kind == ClassKind::Record;
    const std::optional<HookResult> result =
        ignoresHooks ? std::nullopt : runWriteObject(runtime_, value, type);
    if (result) {
      writeHooked(*result, {value.object(), type}, "writeObject()");
    } else {
      writeFields(value.object(), type);
    }
    return !result || result->thrown.isNull();
  }

  void writeHooked(const HookResult& result, std::pair<ObjectId, ClassId> defaults,
                   const char* hook) {
    addRivals(result.basis);
    for (const Write& item : result.writes) {
      if (!item.isDefaultFields) {
        write(addLink({.name = item.name, .kind = LinkKind::Written, .location = item.location},
                      item.value, ""));
      } else if (defaults.second) {
        writeFields(defaults.first, defaults.second);
      }
    }
    if (!result.thrown.isObject()) return;
    const Failure thrown = runtime_.failureOf(result.thrown);
    const bool namesClass = thrown.exception == "java.io.NotSerializableException";
    const GraphId refusal(graph_.objects.size());
    add(result.thrown, Answer::No).refusal = namesClass ? thrown.message : thrown.notSerializable;
    links_.push_back({.name = hook,
                      .kind = LinkKind::Written,
                      .target = refusal,
                      .location = thrown.location,
                      .basis = result.thrown.basis});
    write(static_cast<uint32_t>(links_.size() - 1));
  }

  void writeFields(ObjectId object, ClassId type) {
    const std::optional<std::vector<std::string>> listed = persistentFields(runtime_, type);
    std::vector<uint32_t> order;
    for (uint32_t index = 0; index < links_.size(); ++index) {
      GraphLink& link = links_[index];
      if (!link.field || classes_[link.field].owner != type) continue;
      if (listed ? std::ranges::find(*listed, link.name) == listed->end() : link.isTransient)
        continue;
      const Value value = link.isTransient ? runtime_.heap.get(object, link.field) : Value();
      if (value.isObject()) link.target = objectFor(value, false);
      order.push_back(index);
    }
    // A lambda is written as its captured values in turn.
    if (classes_[type].kind != ClassKind::Lambda) {
      std::ranges::stable_sort(
          order, {}, [&](uint32_t index) -> const std::string& { return links_[index].name; });
    }
    for (const uint32_t index : order) write(index);
  }

  void writeElements(ObjectId id, ClassId holder) {
    const Object& object = runtime_.heap[id];
    const auto isKept = [&](Value given) { return keepsArgument(runtime_, holder, given); };
    addRivals(object.basis, false, isKept);
    size_t plain = 0;
    for (size_t i = 0; i < object.elements.size(); ++i) {
      const Value element = object.elements[i];
      const bool isPlain = !element.isObject() && !element.isUnknown();
      if (isPlain ? ++plain > kPlainElementsShown : !isKept(element)) {
        addRivals(element.basis, false, isKept);
        continue;
      }
      const Location location =
          element.isObject() ? runtime_.heap[element.object()].location : Location();
      const uint32_t index = addLink({.name = concat({"[", std::to_string(i), "]"}),
                                      .kind = LinkKind::Element,
                                      .location = location ? location : object.location},
                                     element, "");
      write(index);
      links_[index].basis = runtime_.assumptions.merge(links_[index].basis, object.basis);
    }
  }

  GraphCapturer& owner_;
  Runtime& runtime_;
  Classes& classes_;
  Location use_;
  ObjectGraph graph_;
  std::vector<Progress> progress_;
  std::unordered_map<int64_t, GraphId> ids_;
  std::vector<GraphId> pending_;
  // Of the object being expanded. The graph's own vector moves as objects are added.
  std::vector<GraphLink> links_;
  std::vector<uint32_t> written_;
  std::vector<Alternative> alternatives_;
  Basis basis_;
};

ObjectGraph GraphCapturer::capture(Value root, Location use) {
  return Capture(*this, use).run(root);
}

const std::shared_ptr<const GraphClass>& GraphCapturer::describe(ClassId id) {
  std::shared_ptr<const GraphClass>& known = classes_[id];
  if (known) return known;
  Classes& classes = runtime_.classes;
  const Class& type = classes[id];
  const bool isInner = std::ranges::any_of(
      type.fields, [&](FieldId field) { return classes[field].role == FieldRole::Outer; });
  const ClassFacts none;
  const ClassFacts& code =
      isInner && runtime_.invoker != nullptr ? runtime_.invoker->inspect(id) : none;
  GraphClass facts{
      .name = type.name,
      .origin = type.origin,
      .kind = type.kind,
      .superclass = type.superclass ? classes[type.superclass].name : "",
      .customSerialization = type.hooks.writeObject || type.hooks.writeReplace ||
                             classes.inherits(id, "java.io.Externalizable"),
      // Libraries keep inner classes only where they need the outer object.
      .readsOuter = type.statedOuterRead || code.readsOuter || type.origin == Origin::Library,
      .outerRead = type.statedOuterRead.value_or(code.outerRead),
      .location = type.location};
  // Java 8 has these as top-level classes.
  if (runtime_.settings.java == 8 && type.name.starts_with("java.util.AbstractList$") &&
      type.name.ends_with("SubList"))
    facts.name = concat({"java.util.", afterLast(type.name, "$")});
  for (const ClassId interface : type.interfaces)
    facts.interfaces.push_back(classes[interface].name);
  return known = std::make_shared<const GraphClass>(std::move(facts));
}

}  // namespace joblens::jvm
