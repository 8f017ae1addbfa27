#include "models/unmodelled/moulds.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/embedded.h"
#include "closure/serialization/doubt.h"
#include "models/jdk/collections/contents.h"

// moulds.txt has sorted lines "Class.method(Simple,Names) Node", where a node is one of:
//
//   Class{item,...}        an object. An item is `field=Node`, or a node that only serialization
//                          reaches
//   Class?                 an object whose insides vary, or could not be seen
//   Host:Interface:Type    a lambda of the JDK, which may have items too. Type is that of its first
//                          captured value, or "serializable"
//   $0  $t                 an argument, or the receiver
//   *0  *t                 each thing in it
//   -                      something harmless
namespace joblens::library {
namespace {

// Past this many objects, an argument is not searched further for one that does not serialize.
constexpr size_t kMostSearched = 256;

struct Mould {
  std::string_view field;
  std::string_view name;
  bool varies = false;
  std::vector<Mould> items;

  bool isLambda() const { return contains(name, ":"); }
  bool isOperand() const { return name.starts_with('$'); }
  bool isContents() const { return name.starts_with('*'); }
  bool hasContents() const {
    return isContents() || std::ranges::any_of(items, &Mould::hasContents);
  }
};

Mould takeMould(std::string_view& text) {
  const auto skip = [&](char mark) {
    const bool isNext = text.starts_with(mark);
    text.remove_prefix(isNext ? 1 : 0);
    return isNext;
  };
  const auto takeWord = [&] {
    const std::string_view word = text.substr(0, text.find_first_of("={},?"));
    text.remove_prefix(word.size());
    return word;
  };
  Mould mould{.name = takeWord()};
  if (skip('=')) mould.field = std::exchange(mould.name, takeWord());
  mould.varies = skip('?');
  for (bool hasMore = skip('{'); hasMore; hasMore = !skip('}') && skip(','))
    mould.items.push_back(takeMould(text));
  return mould;
}

// How well an argument suits a parameter of this simple name. Negative where it cannot be passed.
int suitability(Invocation& in, size_t index, std::string_view parameter) {
  const jvm::Method* signature = in.call.signature;
  if (signature != nullptr && signature->parameters.size() == in.count() &&
      afterLast(signature->parameters[index], ".$") == parameter)
    return 4;
  const Value value = in[index];
  if (const jvm::Primitive* primitive = jvm::findPrimitive(parameter))
    return value.isUnknown() || value.isNumber() || value.kind == primitive->kind ? 1 : -1;
  if (parameter == "Object" || value.isNull() || value.isUnknown()) return 1;
  if (in.isArray(value)) return parameter.ends_with("[]") ? 2 : -1;
  const ClassId type = in.heap.classOf(value);
  if (in.classes[type].lacksTarget) return 0;
  return std::ranges::any_of(in.classes.ancestors(type),
                             [&](ClassId ancestor) {
                               return afterLast(in.classes[ancestor].name, ".$") == parameter;
                             })
             ? 2
             : -1;
}

std::optional<Mould> findMould(Invocation& in, std::string_view owner) {
  if (!owner.starts_with("java.util.")) return std::nullopt;
  static const std::vector<std::string_view> lines =
      split(trim(embeddedText("models/unmodelled/moulds.txt")), '\n');
  const std::string start = concat({owner, ".", in.call.name, "("});
  std::string_view best;
  int bestScore = -1;
  for (auto line = std::ranges::lower_bound(lines, std::string_view(start));
       line != lines.end() && line->starts_with(start); ++line) {
    const std::string_view list = line->substr(start.size(), line->find(')') - start.size());
    const auto parameters = list.empty() ? std::vector<std::string_view>() : split(list, ',');
    if (parameters.size() != in.count()) continue;
    int score = 0;
    for (size_t i = 0; i < in.count() && score >= 0; ++i) {
      const int suits = suitability(in, i, parameters[i]);
      score = suits < 0 ? suits : score + suits;
    }
    if (score <= bestScore) continue;
    best = afterLast(*line, " ");
    bestScore = score;
  }
  return best.empty() ? std::nullopt : std::optional(takeMould(best));
}

// A method is looked up in the receiver's own library class, or in an interface that defines it.
std::optional<Mould> findMould(Invocation& in) {
  if (!in.call.owner) return std::nullopt;
  if (in.call.kind != CallKind::Virtual) return findMould(in, in.ownerName());
  bool isNearest = true;
  for (const ClassId type : in.classes.ancestors(in.call.owner)) {
    const jvm::Class& ancestor = in.classes[type];
    if (ancestor.origin != jvm::Origin::Library) continue;
    if (!std::exchange(isNearest, false) && ancestor.kind != jvm::ClassKind::Interface) continue;
    if (std::optional<Mould> mould = findMould(in, ancestor.name)) return mould;
  }
  return std::nullopt;
}

Value operandOf(Invocation& in, const Mould& mould) {
  const std::optional<int64_t> index = parseInteger(mould.name.substr(1));
  return index ? in[static_cast<size_t>(*index)] : in.self;
}

bool holds(Invocation& in, Value holder, Value value) {
  const auto isIt = [&](Value held) {
    return held.kind == value.kind && held.integer == value.integer;
  };
  const jvm::Object& object = in.heap[holder.object()];
  return std::ranges::any_of(object.slots, isIt, &jvm::Slot::value) ||
         std::ranges::any_of(object.elements, isIt);
}

Value build(Invocation& in, const Mould& mould);

bool wasGivenTrouble(Invocation& in) {
  return (in.call.kind == CallKind::Virtual && couldFail(in, in.self)) ||
         std::ranges::any_of(in.call.arguments, [&](Value given) { return couldFail(in, given); });
}

void addContents(Invocation& in, Value holder, Value from) {
  try {
    const Values items = elementsOf(in, from);
    in.heap.reserveElements(items.size(), in.location);
    Values& own = in.heap.change(holder.object()).elements;
    own.insert(own.end(), items.begin(), items.end());
  } catch (const Declined&) {
    markAsSketch(in, holder);
  }
}

void addItems(Invocation& in, Value holder, const Mould& mould) {
  if (mould.varies) markAsSketch(in, holder);
  // A model that keeps a collection's contents has put them in already.
  const bool isModelled = in.heap.native<Contents>(holder) != nullptr;
  jvm::FieldId previous;
  for (const Mould& item : mould.items) {
    // The cleaner goes into what does not serialize, and might fail on contents that are not there.
    if (item.hasContents() && !in.is(holder, "java.io.Serializable") && wasGivenTrouble(in))
      markAsSketch(in, holder);
    if (item.hasContents() && isModelled) continue;
    if (item.isContents()) {
      addContents(in, holder, operandOf(in, item));
    } else if (!item.field.empty()) {
      const jvm::FieldId field = in.heap.requireField(holder.object(), item.field);
      // The cleaner takes fields in order, and the class may have got these in another.
      if (previous && field < previous) markAsSketch(in, holder);
      previous = field;
      if (in.heap.slot(holder.object(), field) == nullptr)
        in.heap.set(holder.object(), field, build(in, item), in.location);
    } else if (const Value value = build(in, item); !holds(in, holder, value)) {
      const size_t earlier = in.heap[holder.object()].slots.size();
      keepHidden(in, holder, concat({"held", earlier == 0 ? "" : std::to_string(earlier + 1)}),
                 value);
    }
  }
}

Value buildLambda(Invocation& in, const Mould& mould) {
  const std::vector<std::string_view> parts = split(mould.name, ':');
  Values captured;
  for (const Mould& item : mould.items) captured.push_back(build(in, item));
  const bool isSerializable = parts[2] == "serializable";
  const Value lambda = in.makeLambda(parts[0], parts[1], isSerializable, captured);
  // The cleaner's message takes the first captured value to be of the host's type.
  if (!isSerializable && !captured.empty() && parts[2] != parts[0]) markAsSketch(in, lambda);
  return lambda;
}

Value build(Invocation& in, const Mould& mould) {
  if (mould.name == "-") return Value::ofInt(0);
  if (mould.isOperand()) return operandOf(in, mould);
  if (mould.isLambda()) return buildLambda(in, mould);
  const Value made =
      mould.name.starts_with("[L")
          ? in.heap.createArray(mould.name.substr(2, mould.name.size() - 3), {}, in.location)
          : in.make(mould.name);
  addItems(in, made, mould);
  return made;
}

}  // namespace

std::string_view mouldedClass(Invocation& in) {
  const std::optional<Mould> mould = findMould(in);
  return mould && !mould->isLambda() && !mould->name.starts_with('[') ? mould->name : "";
}

Value castFromMould(Invocation& in) {
  const std::optional<Mould> mould = findMould(in);
  // The length of an array would be a guess.
  return mould && !mould->name.starts_with('[') ? build(in, *mould) : Value();
}

bool completeFromMould(Invocation& in, Value made) {
  const std::optional<Mould> mould = findMould(in);
  if (!mould || !in.is(made, mould->name)) return false;
  addItems(in, made, *mould);
  return true;
}

void keepHidden(Invocation& in, Value holder, std::string_view field, Value value) {
  // The cleaner skips inherited fields, and all of a class that serializes itself.
  ClassId owner = in.heap.classOf(holder);
  const jvm::Class& type = in.classes[owner];
  if (!type.hooks.writeObject && !type.hooks.writeReplace &&
      in.classes.inherits(type.superclass, "java.io.Serializable"))
    owner = type.superclass;
  jvm::FieldId id = in.classes.findOwnField(owner, field);
  if (!id)
    id = in.classes.addField(
        {.name = std::string(field), .owner = owner, .type = "java.lang.Object"});
  in.runtime.store(holder, id, value, in.location);
}

void markAsSketch(Invocation& in, Value object) {
  if (!in.heap[object.object()].isSketch) in.heap.change(object.object()).isSketch = true;
}

bool couldFail(Invocation& in, Value root) {
  std::unordered_set<int64_t> seen;
  for (Values pending{root}; !pending.empty();) {
    const Value value = pending.back();
    pending.pop_back();
    const ClassId type = in.heap.classOf(value);
    if (value.isUnknown() && !(type && jvm::isHarmlessType(in.runtime, in.classes[type].name)))
      return true;
    if (!value.isObject() || !seen.insert(value.integer).second) continue;
    const jvm::Object& object = in.heap[value.object()];
    if (seen.size() > kMostSearched || object.isSketch ||
        !in.classes.inherits(type, "java.io.Serializable"))
      return true;
    in.spend((object.slots.size() + object.elements.size()) / 16);
    for (const jvm::Slot& slot : object.slots) {
      if (!in.classes[slot.field].isTransient) pending.push_back(slot.value);
    }
    pending.insert(pending.end(), object.elements.begin(), object.elements.end());
  }
  return false;
}

void doubtWhatIsKept(Invocation& in, Value holder) {
  if (!holder.isObject() || !in.call.owner || !in.ownerName().starts_with("java.")) return;
  // What does not serialize fails whatever it holds, and the class table says whether it is known
  // where. An object that is a collection of what it was given has no such entry.
  const bool isTable = in.is(holder, "java.util.Collection") || in.is(holder, "java.util.Map");
  if (!isTable && !in.is(holder, "java.io.Serializable") && !in.heap[holder.object()].opaque)
    return;
  if (wasGivenTrouble(in)) markAsSketch(in, holder);
}

}  // namespace joblens::library
