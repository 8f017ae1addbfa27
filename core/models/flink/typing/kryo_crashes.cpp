// Follows each value that Kryo cannot rebuild from the line that makes it to the operator's output.
#include <algorithm>
#include <map>
#include <set>

#include "base/release_traits.h"
#include "base/text.h"
#include "ir/value_uses.h"
#include "models/flink/typing/record_hazards.h"
#include "types/reflection.h"

namespace joblens::flink {
namespace {

// More code than this behind one operator is not looked at.
constexpr size_t kMostMethodsRead = 200;

constexpr std::string_view kCollectors = "java.util.stream.Collectors";

// A library call whose result Kryo writes, but cannot build again.
struct BrittleMaker {
  // Or a library class that inherits from it, or from a shaded copy of it.
  std::string_view owner;
  // Separated by spaces.
  std::string_view methods;
  ReleaseSet releases = kEveryRelease;
  const char* advice = "types.advice.mutable";
};

constexpr BrittleMaker kBrittleMakers[] = {
    {"java.util.Collections",
     "unmodifiableCollection unmodifiableList unmodifiableSet unmodifiableMap "
     "unmodifiableSortedSet unmodifiableSortedMap unmodifiableNavigableSet "
     "unmodifiableNavigableMap synchronizedCollection synchronizedList synchronizedSet "
     "synchronizedMap nCopies"},
    {"java.util.Map", "keySet values entrySet"},
    {"java.util.List", "subList"},
    {"com.google.common.collect.ImmutableCollection", "of copyOf builder"},
    {"com.google.common.collect.ImmutableMap", "of copyOf builder"},
    {kCollectors, "toUnmodifiableList toUnmodifiableSet toUnmodifiableMap", traits::kHasKryo2},
    {"java.util.List", "of copyOf", traits::kHasKryo2},
    {"java.util.Set", "of copyOf", traits::kHasKryo2},
    {"java.util.Map", "of copyOf ofEntries", traits::kHasKryo2},
    {"java.util.stream.Stream", "toList", traits::kHasKryo2},
    {"org.apache.avro.generic.GenericData$Record", "<init>", kEveryRelease, "types.advice.avro"},
    {"org.apache.avro.generic.GenericRecordBuilder", "build", kEveryRelease, "types.advice.avro"},
};

// The places in an output type where a value reaches Kryo.
struct KryoPlaces {
  // The path that a message gives for each.
  std::map<jvm::FieldId, std::string> fields;
  std::map<size_t, std::string> tupleFields;
  std::string whole;
};

// Kryo goes on through every field of a class that it is given.
void addFieldsOf(jvm::Classes& classes, jvm::ClassId type, const std::string& path,
                 KryoPlaces& places) {
  if (!type || classes[type].origin != jvm::Origin::User) return;
  for (const jvm::FieldId id : types::instanceFields(classes, type)) {
    const std::string inner = concat({classes.simpleName(type), ".", classes[id].name});
    if (places.fields.emplace(id, path.empty() ? inner : path).second)
      addFieldsOf(classes, classes.genericTypeOf(id).base, path, places);
  }
}

class OutputTracer {
 public:
  OutputTracer(jvm::Runtime& runtime, KryoPlaces places)
      : runtime_(runtime), classes_(runtime.classes), places_(std::move(places)) {}

  void addFunction(jvm::ClassId type) {
    for (const jvm::ClassId ancestor : classes_.ancestors(type)) {
      for (const jvm::Method* method : classes_.linked(ancestor).methods) reach(method);
    }
  }

  void report(const std::string& producer) {
    for (size_t next = 0; next < methods_.size(); ++next) readCalls(methods_[next]);
    for (const jvm::Method* method : methods_) {
      const ir::Code& code = codeOf(method);
      for (ir::Label at = 0; at < code.end(); ++at) check(method, at, producer);
    }
  }

 private:
  const ir::Code& codeOf(const jvm::Method* method) { return *runtime_.invoker->codeOf(*method); }

  void reach(const jvm::Method* method) {
    if (methods_.size() < kMostMethodsRead && std::ranges::count(methods_, method) == 0 &&
        runtime_.invoker->codeOf(*method) != nullptr)
      methods_.push_back(method);
  }

  jvm::Methods targetsOf(const ir::MethodCall& call) {
    jvm::Methods targets = call.method != nullptr ? jvm::Methods{call.method}
                                                  : classes_.userMethods(call.owner, call.name);
    std::erase_if(targets, [&](const jvm::Method* target) {
      return runtime_.invoker->codeOf(*target) == nullptr ||
             (!call.forwards && target->parameters.size() != call.arguments.size());
    });
    return targets;
  }

  void readCalls(const jvm::Method* method) {
    const ir::Code& code = codeOf(method);
    for (ir::Label at = 0; at < code.end(); ++at) {
      const auto* invoke = code.instructions[at].as<ir::Invoke>();
      for (const jvm::Method* target :
           invoke != nullptr ? targetsOf(*invoke->call) : jvm::Methods()) {
        reach(target);
        callers_[target].emplace_back(method, at);
      }
    }
  }

  // A collection of the job's whose iterator() does nothing but throw.
  bool refusesIteration(jvm::ClassId type) {
    const jvm::Methods& named = classes_.userMethods(type, "iterator");
    const ir::Code* code = named.empty() ? nullptr : runtime_.invoker->codeOf(*named[0]);
    if (code == nullptr || !classes_.inherits(type, "java.util.Collection")) return false;
    const auto end = std::ranges::find_if(code->instructions, [](const ir::Instruction& each) {
      return each.as<ir::Throw>() || each.as<ir::Return>() || each.as<ir::Branch>() ||
             each.as<ir::Switch>();
    });
    return end != code->instructions.end() && end->as<ir::Throw>() != nullptr;
  }

  // The advice for the value of this call. Null where Kryo rebuilds it.
  const char* brittleness(const ir::MethodCall& call) {
    if (!call.owner) return nullptr;
    if (call.name == jvm::kConstructor && refusesIteration(call.owner))
      return "types.advice.mutable";
    if (classes_[call.owner].origin == jvm::Origin::User) return nullptr;
    for (const BrittleMaker& maker : kBrittleMakers) {
      if (std::ranges::count(split(maker.methods, ' '), call.name) > 0 &&
          has(runtime_.release, maker.releases) &&
          std::ranges::any_of(classes_.ancestors(call.owner), [&](jvm::ClassId ancestor) {
            return classes_[ancestor].name.ends_with(maker.owner);
          }))
        return maker.advice;
    }
    return nullptr;
  }

  void check(const jvm::Method* method, ir::Label at, const std::string& producer) {
    const ir::Instruction& instruction = codeOf(method).instructions[at];
    const auto* invoke = instruction.as<ir::Invoke>();
    const char* advice = invoke != nullptr ? brittleness(*invoke->call) : nullptr;
    if (advice == nullptr) return;
    const ir::MethodCall& call = *invoke->call;
    const bool constructs = call.name == jvm::kConstructor;
    followed_.clear();
    const std::string path =
        landing(method, {at + 1, constructs ? call.receiver.source : instruction.result});
    if (path.empty()) return;
    const std::string_view owner = classes_.simpleName(call.owner);
    const std::string value =
        constructs ? concat({"new ", owner, "()"}) : concat({owner, ".", call.name, "()"});
    runtime_.diagnostics.add(
        {.severity = Severity::Warning,
         .message = Message("types.kryo-crash",
                            {{"value", value}, {"path", path}, {"operator", producer}}),
         .locations = {instruction.location},
         .advice = Message(advice)});
  }

  // The path of a place where the value reaches Kryo. Empty where the code shows none.
  std::string landing(const jvm::Method* method, ir::ValueAt start) {
    if (!followed_.emplace(method, start).second) return "";
    const ir::Code& code = codeOf(method);
    for (const auto [at, holder] : followValue(code, start)) {
      const ir::Instruction& instruction = code.instructions[at];
      std::string path;
      if (const auto* put = instruction.as<ir::PutField>(); put && put->value.source == holder) {
        const auto field = places_.fields.find(put->member.field);
        if (field != places_.fields.end()) path = field->second;
      } else if (const auto* exit = instruction.as<ir::Return>();
                 exit && exit->value.source == holder) {
        path = landingOfResult(method);
      } else if (const auto* invoke = instruction.as<ir::Invoke>()) {
        path = passesOn(*invoke->call, holder) ? landing(method, {at + 1, instruction.result})
                                               : landingOfArgument(*invoke->call, holder);
      }
      if (!path.empty()) return path;
    }
    return "";
  }

  // A collector or a builder stands for the collection that it makes.
  bool passesOn(const ir::MethodCall& call, ir::Register holder) {
    if (call.receiver.source != holder)
      return call.name == "collect" && classes_.inherits(call.owner, "java.util.stream.Stream");
    return isOneOf(call.name, {"add", "addAll", "put", "putAll", "build", "buildOrThrow"});
  }

  std::string landingOfResult(const jvm::Method* method) {
    const auto callers = callers_.find(method);
    if (callers == callers_.end()) return method->isPrivate ? "" : places_.whole;
    for (const auto& [caller, at] : callers->second) {
      std::string path = landing(caller, {at + 1, codeOf(caller).instructions[at].result});
      if (!path.empty()) return path;
    }
    return "";
  }

  std::string landingOfArgument(const ir::MethodCall& call, ir::Register holder) {
    const auto argument = std::ranges::find(call.arguments, holder, &ir::Operand::source);
    if (argument == call.arguments.end() || !call.owner) return "";
    const auto position = static_cast<size_t>(argument - call.arguments.begin());
    if (classes_.inherits(call.owner, "org.apache.flink.util.Collector")) return places_.whole;
    if (classes_[call.owner].name.starts_with(types::kTuple) &&
        isOneOf(call.name, {"of", "<init>"}))
      return places_.tupleFields.contains(position) ? places_.tupleFields[position] : "";
    for (const jvm::Method* target : targetsOf(call)) {
      std::string path = landing(target, {0, ir::Register(position + (target->isStatic ? 0 : 1))});
      if (!path.empty()) return path;
    }
    return "";
  }

  jvm::Runtime& runtime_;
  jvm::Classes& classes_;
  KryoPlaces places_;
  jvm::Methods methods_;
  std::map<const jvm::Method*, std::vector<std::pair<const jvm::Method*, ir::Label>>> callers_;
  std::set<std::pair<const jvm::Method*, ir::ValueAt>> followed_;
};

KryoPlaces placesIn(jvm::Classes& classes, const types::TypeRef& type,
                    const std::vector<types::KryoPart>& parts) {
  KryoPlaces places;
  for (const types::KryoPart& part : parts) {
    if (const jvm::ClassId holder = classes.find(part.holder))
      places.fields.emplace(classes.findField(holder, part.fieldName), part.path);
    if (part.type == type) places.whole = part.path;
    addFieldsOf(classes, classes.find(part.type->className), part.type == type ? "" : part.path,
                places);
    for (size_t i = 0; type->is(types::Category::Tuple) && i < type->components.size(); ++i) {
      if (type->components[i].type == part.type) places.tupleFields[i] = part.path;
    }
  }
  places.fields.erase(jvm::FieldId());
  return places;
}

// Kryo 2 sets fields by reflection, which a record refuses.
void reportRecords(jvm::Runtime& runtime, const std::vector<types::KryoPart>& parts,
                   const std::string& producer) {
  for (const types::KryoPart& part : parts) {
    const jvm::ClassId type = runtime.classes.find(part.type->className);
    if (!type || runtime.classes[type].kind != jvm::ClassKind::Record ||
        !has(runtime.release, traits::kHasKryo2) ||
        types::instanceFields(runtime.classes, type).empty())
      continue;
    runtime.diagnostics.add(
        {.severity = Severity::Warning,
         .message =
             Message("types.kryo-crash", {{"value", concat({"record ", shortName(*part.type)})},
                                          {"path", part.path},
                                          {"operator", producer}}),
         .locations = {part.type->location},
         .advice = Message("types.advice.record")});
  }
}

}  // namespace

void reportKryoCrashes(Session& session, const Plan& plan, const Job& job) {
  jvm::Runtime& runtime = session.runtime;
  const chaining::StreamGraph& graph = job.streamGraph;
  const types::SerializerOptions& options = graph.serializers;
  // The job's own serializers may be for just these values.
  if (runtime.invoker == nullptr || !options.ownKryoSerializers.empty()) return;
  std::set<std::pair<jvm::ClassId, std::string>> read;
  for (size_t i = 0; i < graph.edges.size(); ++i) {
    const chaining::StreamEdge& edge = graph.edges[i];
    const types::TypeRef& type = typeOn(graph, edge);
    if (!type || (job.jobGraph.edges[i].chained && options.reusesObjects)) continue;
    const std::vector<types::KryoPart> parts = kryoParts(type, options);
    if (parts.empty()) continue;
    const std::string& producer = graph[edge.from].name;
    if (read.emplace(jvm::ClassId(), type->className).second)
      reportRecords(runtime, parts, producer);
    for (const Shipment& function : plan.functions[edge.from.index]) {
      const jvm::ClassId own = runtime.heap.classOf(function.use.value);
      // A key selector's result is no record.
      if (!own ||
          runtime.classes.inherits(own, "org.apache.flink.api.java.functions.KeySelector") ||
          !read.emplace(own, type->className).second)
        continue;
      OutputTracer tracer(runtime, placesIn(runtime.classes, type, parts));
      tracer.addFunction(own);
      tracer.report(producer);
    }
  }
}

}  // namespace joblens::flink
