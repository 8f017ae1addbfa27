#include "models/unmodelled/fallback.h"

#include <algorithm>

#include "classes/primitives.h"
#include "models/jdk/collections/contents.h"
#include "models/library.h"
#include "models/notes.h"
#include "models/unmodelled/fresh_values.h"
#include "models/unmodelled/kept_arguments.h"
#include "models/unmodelled/moulds.h"
#include "models/unmodelled/signatures.h"
#include "models/unmodelled/skipped_code.h"

namespace joblens::library {
namespace {

// Samples hold each other in cycles.
constexpr size_t kHeldDepth = 8;

bool startsWithAny(std::string_view name, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](auto prefix) { return name.starts_with(prefix); });
}

bool onlyReads(std::string_view method) {
  return startsWithAny(method, {"get", "is", "has", "contains", "to", "index", "lastIndex", "size",
                                "find"}) &&
         !method.starts_with("getAnd");
}

Assumption resultAssumption(Invocation& in) {
  return {.id = in.runtime.placeId("value", in.location),
          .message = Message(givesFreshValue(in) ? kFreshValue : "library.assume-result",
                             {{"call", describeCall(in.runtime, in.call)}}),
          .location = in.location,
          .assumed = "unknown"};
}

jvm::Unknown resultFacts(Invocation& in, ClassId type) {
  const ClassId source = in.self.isUnknown() ? in.heap.facts(in.self).source : ClassId();
  return {describeCall(in.runtime, in.call), in.location, type, source ? source : in.call.owner};
}

ClassId resultType(Invocation& in, const jvm::Method* signature) {
  if (signature == nullptr || signature->returns == "java.lang.Object") return {};
  return in.classes.require(signature->returns);
}

Value makeOpaque(Invocation& in, ClassId type) {
  const Value made = in.make(in.classes[type].name);
  in.heap.change(made.object()).opaque = true;
  return in.runtime.restingOn(made, in.self.basis);
}

bool isBuilder(Invocation& in, Value value) {
  if (!value.isObject()) return false;
  const jvm::Class& type = in.classes[in.heap.classOf(value)];
  return type.origin != jvm::Origin::User &&
         (type.name.ends_with("Builder") || type.name.ends_with("BuilderImpl")) &&
         !type.name.starts_with("java.lang.");
}

// By convention, Type$Builder and TypeBuilder build a Type.
ClassId productOf(Invocation& in) {
  const std::string_view name = in.ownerName();
  const size_t nested = name.rfind('$');
  return in.classes.require(
      name.substr(0, nested != std::string_view::npos ? nested : name.rfind("Builder")),
      in.location);
}

Value makeBuilder(Invocation& in) {
  const bool isKnown = in.classes[in.call.owner].origin == jvm::Origin::Library;
  const std::string name = in.ownerName() + "$Builder";
  ClassId type = in.classes.find(name);
  if (!type)
    type = in.classes.add({.name = name,
                           .origin = isKnown ? jvm::Origin::Library : jvm::Origin::Unknown,
                           .location = in.location});
  return in.heap.create(type, in.location);
}

Value stepBuilder(Invocation& in, const jvm::Method* signature) {
  ClassId next = resultType(in, signature);
  if (next && in.classes.inherits(in.call.owner, in.classes[next].name)) next = {};
  if (!next && isOneOf(in.call.name, {"build", "create"})) next = productOf(in);
  keepArguments(in, signature, in.self);
  writeNote(in.runtime, in.self, concat({in.call.name, "()"}), Value::ofBoolean(true));
  writeNote(in.runtime, in.self, in.call.name, in[0]);
  if (!next) return in.self;
  if (isPlainType(in.classes, next)) return unknownResult(in, next);
  const Value built = makeOpaque(in, next);
  passOnKept(in, in.self, built);

  return built;
}

Basis assumeUnchanged(Invocation& in) {
  return in.runtime.assumptions.add(
      {.id = in.runtime.placeId("call", in.location),
       .kind = AssumptionKind::Call,
       .message =
           Message("library.assume-unchanged", {{"call", describeCall(in.runtime, in.call)}}),
       .location = in.location,
       .assumed = "unchanged",
       .choices = {"unchanged"}});
}

// Code without a model may call the functions that it is given.
void doubtFunctions(Invocation& in) {
  if (hasPendingFunctions(in, in.self)) {
    in.mayCall(in.self);
    in.read(assumeUnchanged(in));
  }
  for (const Value argument : in.call.arguments) {
    if (!isLocalFunction(in, argument) && !hasPendingFunctions(in, argument)) continue;
    in.mayCall(argument);
    // What an unknown collection or stream calls depends on what it is.
    if (!in.self.isUnknown() || !in.basis) in.read(assumeUnchanged(in));
  }
  if (!in.callbacks.empty()) doubtCallbacks(in);
}

// Whether models keep state for it that its other methods could change.
bool hasModelledState(Invocation& in, Value value) {
  return value.isObject() &&
         (in.classes[in.heap.classOf(value)].name.starts_with(
              "java.util.concurrent.atomic.Atomic") ||
          (in.heap[value.object()].native &&
           (in.is(value, "java.lang.Appendable") || in.is(value, "java.util.StringJoiner") ||
            in.is(value, "java.util.Iterator") || in.is(value, "java.util.regex.Matcher"))));
}

// Code that is not in the input may fill in what it is given, as a parser of options does.
void doubtArguments(Invocation& in) {
  for (const Value argument : in.call.arguments) {
    if (!argument.isObject()) continue;
    const ClassId type = in.heap.classOf(argument);
    const bool isOptions = in.classes[type].origin == jvm::Origin::User &&
                           in.classes[type].kind == jvm::ClassKind::Class;
    const Contents* contents = in.heap.native<Contents>(argument);
    if (!isOptions && (contents == nullptr || in.call.kind == CallKind::Constructor)) continue;
    const Basis doubt = assumeUnchanged(in);
    if (contents != nullptr) Container(in, argument).mightChange(doubt);
    for (const jvm::FieldId id : in.classes[type].fields) {
      const jvm::Field& field = in.classes[id];
      if (!isOptions || field.isStatic || field.isFinal || field.role != jvm::FieldRole::Declared ||
          !isPlainType(in.classes, in.classes.require(field.type)))
        continue;
      const Value value = in.heap.get(argument.object(), id);
      in.heap.set(argument.object(), id, in.runtime.restingOn(value, doubt), in.location);
    }
  }
}

// A setter, or a step of a fluent chain that gives its receiver.
bool configuresReceiver(Invocation& in, const jvm::Method* signature) {
  if (in.isStatic()) return false;
  if (signature == nullptr)
    return startsWithAny(in.call.name,
                         {"set", "with", "enable", "disable", "register", "configure"});
  return signature->returns != "java.lang.Object" && !signature->returns.starts_with("java.") &&
         in.classes.inherits(in.call.owner, signature->returns);
}

void doubtReceiver(Invocation& in) {
  if (onlyReads(in.call.name)) return;
  if (in.heap.native<Contents>(in.self) != nullptr)
    Container(in, in.self).forget(assumeUnknownResult(in));
  if (hasModelledState(in, in.self)) in.doubt(in.self, assumeUnknownResult(in));
}

// What a factory was seen to make. Through a collection, the ones that it was given could change.
Value makeAsSeen(Invocation& in) {
  Value made = castFromMould(in);
  if (const std::string_view seen = made.isNull() ? seenResult(in) : ""; !seen.empty()) {
    made = in.make(seen);
    doubtWhatIsKept(in, made);
  }
  if (!made.isObject()) return made;
  if (in.is(made, "java.util.Collection") || in.is(made, "java.util.Map")) {
    for (const Value given : in.call.arguments) {
      if (in.heap.native<Contents>(given) != nullptr)
        Container(in, given).mightChange(assumeUnknownResult(in));
    }
  }
  return in.runtime.restingOn(made, in.self.basis);
}

Value callOnObject(Invocation& in, const jvm::Method* signature) {
  if (!onlyReads(in.call.name)) doubtWhatIsKept(in, in.self);
  const bool returnsNothing = signature != nullptr && signature->returns == "void";
  if (!returnsNothing && !configuresReceiver(in, signature))
    return unknownResult(in, resultType(in, signature));
  if (startsWithAny(in.call.name, {"set", "with", "assign"})) keepArguments(in, signature, in.self);
  return in.self;
}

Value callStatic(Invocation& in, const jvm::Method* signature) {
  if (signature == nullptr && in.call.name.ends_with("uilder")) {
    const Value builder = makeBuilder(in);
    keepArguments(in, signature, builder);
    return builder;
  }
  if (signature != nullptr && signature->returns == "void") return {};
  const ClassId type = resultType(in, signature);
  // A method of the JDK that gives a collection or an array gives contents that we do not know.
  if (!type || isPlainType(in.classes, type) || in.classes[type].kind == jvm::ClassKind::Array ||
      in.classes[type].kind == jvm::ClassKind::Enum ||
      in.classes.inherits(type, "java.lang.Iterable") || in.classes.inherits(type, "java.util.Map"))
    return unknownResult(in, type);
  const Value made = makeOpaque(in, type);
  keepArguments(in, signature, made);
  doubtWhatIsKept(in, made);
  return made;
}

Value answerWithoutModel(Invocation& in) {
  const jvm::Method* signature = findSignature(in.runtime, in.call);
  assumeLambdasRun(in);
  doubtFunctions(in);
  const bool isUnseen = !in.call.owner || in.classes[in.call.owner].origin == jvm::Origin::Unknown;
  if (isUnseen && !isBuilder(in, in.self) && !in.call.name.starts_with("set")) doubtArguments(in);
  if (in.call.kind == CallKind::Constructor) {
    if (!in.self.isObject() || !in.call.owner) return {};
    addHeldObjects(in, in.self, in.ownerName());
    if (completeFromMould(in, in.self)) return {};
    keepArguments(in, signature, in.self);
    doubtWhatIsKept(in, in.self);
    return {};
  }
  doubtReceiver(in);
  if (const Value made = makeAsSeen(in); !made.isNull()) return made;
  if (isBuilder(in, in.self) && !onlyReads(in.call.name)) return stepBuilder(in, signature);
  if (in.self.isObject()) return callOnObject(in, signature);
  if (in.isStatic() && in.call.owner) return callStatic(in, signature);
  return configuresReceiver(in, signature) ? in.self : unknownResult(in, resultType(in, signature));
}

}  // namespace

Value callUnmodelled(Invocation& in) {
  const Value result = answerWithoutModel(in);
  noteIfFresh(in, in.call.kind == CallKind::Constructor ? in.self : result);
  return result;
}

Value callDeclined(Invocation& in) {
  const jvm::Method* signature = findSignature(in.runtime, in.call);
  in.read(in.runtime.basisOf(in.call));
  assumeLambdasRun(in);
  if (hasPendingFunctions(in, in.self)) in.mayCall(in.self);
  const Basis cause = in.basis;
  if (!cause && (!in.callbacks.empty() || std::ranges::any_of(in.call.arguments, [&](Value given) {
        return isLocalFunction(in, given);
      })))
    in.read(assumeUnchanged(in));
  const Basis others = doubtCallbacks(in);
  in.basis = cause ? in.runtime.assumptions.merge(cause, others) : cause;
  if (in.risk.empty()) in.mayThrow("java.lang.IllegalArgumentException");
  doubtCompletion(in);
  const bool hasContents = in.heap.native<Contents>(in.self) != nullptr;
  const bool changes =
      in.call.kind == CallKind::Constructor ||
      startsWithAny(in.call.name, {"add", "put", "set", "remove", "retain", "poll", "pop", "push",
                                   "offer", "compute", "merge", "sort", "replace", "load"});
  if (hasContents && changes) Container(in, in.self).forget(reasonToDecline(in));
  if (hasModelledState(in, in.self) &&
      !isOneOf(in.call.name, {"toString", "length", "charAt", "hasNext", "get", "group"}))
    in.doubt(in.self, reasonToDecline(in));
  if (changes) doubtWhatIsKept(in, in.self);
  if (in.call.kind == CallKind::Constructor) return {};
  // Answering for what it read settles the result too.
  const ClassId type =
      resultType(in, signature != nullptr && signature->returns != "void" ? signature : nullptr);
  return in.basis ? in.heap.unknown(resultFacts(in, type), in.basis) : unknownResult(in, type);
}

BuilderStep findBuilderStep(jvm::Runtime& runtime, Value built, std::string_view name) {
  const Value isMade = readNote(runtime, built, concat({name, "()"}));
  return {isMade.isBoolean(), readNote(runtime, built, name), isMade.basis};
}

Value unknownResult(Invocation& in, ClassId type) {
  return in.runtime.assumeUnknown(resultAssumption(in), resultFacts(in, type));
}

Basis assumeUnknownResult(Invocation& in) {
  Assumption assumption = resultAssumption(in);
  assumption.overridable = false;
  return in.runtime.assumptions.add(std::move(assumption));
}

Basis reasonToDecline(Invocation& in) { return in.basis ? in.basis : assumeUnknownResult(in); }

bool isPlainType(jvm::Classes& classes, ClassId type) {
  return classes[type].name == "java.lang.String" || jvm::findBoxed(classes[type].name) != nullptr;
}

std::string_view seenResult(Invocation& in) {
  if (!in.call.owner) return {};
  if (in.isStatic() && in[0].isString()) {
    // A charset's name, or a JDBC URL up to its driver's name.
    const std::string& text = in.heap.text(in[0]);
    const std::string variant =
        concat({in.call.name, ":", toUpper(text.substr(0, text.find(':', 5)))});
    const std::string_view seen = jvm::factoryResult(in.ownerName(), variant, in.count());
    if (!seen.empty()) return seen;
  }
  if (const std::string_view moulded = in.isStatic() ? "" : mouldedClass(in); !moulded.empty())
    return moulded;
  for (const ClassId type : in.classes.ancestors(in.call.owner)) {
    const std::string_view seen =
        jvm::factoryResult(in.classes[type].name, in.call.name, in.count());
    if (!seen.empty()) return seen;
    if (in.isStatic()) return mouldedClass(in);
  }
  return {};
}

void addHeldObjects(Invocation& in, Value object, std::string_view className) {
  for (size_t depth = 0; depth < kHeldDepth; ++depth) {
    const std::optional<jvm::HeldObject> held = jvm::heldObject(className);
    if (!held || held->className == className) return;
    const Value inner = in.heap.create(held->className, in.location);
    if (held->field.empty()) {
      in.heap.change(object.object()).elements.push_back(inner);
    } else {
      const Value outer =
          held->container.empty() ? inner : in.heap.create(held->container, in.location);
      if (!held->container.empty()) in.heap.change(outer.object()).elements.push_back(inner);
      in.heap.set(object.object(), held->field, outer, in.location);
    }
    if (!held->container.empty()) return;
    object = inner;
    className = held->className;
  }
}

}  // namespace joblens::library
