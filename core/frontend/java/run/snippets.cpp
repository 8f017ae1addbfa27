// Stand-ins for what a snippet leaves out: declarations, parameters, and code behind `...`.
#include "base/text.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

constexpr std::string_view kEnvironmentClass =
    "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment";
constexpr std::string_view kUndeclaredStreamClasses[] = {
    "org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator",
    "org.apache.flink.streaming.api.datastream.KeyedStream"};

}  // namespace

void Interpreter::undeclared(std::string_view name, Location location) {
  if (undeclared_.contains(name)) return;
  undeclared_[name] = leaveOpen({concat({"name:", name}), AssumptionKind::Value,
                                 Message("assume.undeclared", {{"name", name}}), location},
                                name, {});
}

Value Interpreter::leftOut(Location location, std::string_view label) {
  return leaveOpen(runtime_.leftOutValue(location), label, {});
}

Value Interpreter::leaveOpen(Assumption assumption, std::string_view label, ClassId type) {
  const Location location = assumption.location;
  const Value value =
      runtime_.assumeUnknown(std::move(assumption), {std::string(label), location, type});
  if (value.isUnknown()) handles_.try_emplace(value.integer);
  return value;
}

void Interpreter::skipLeftOutCode(Location location) {
  runtime_.assumptions.rely(runtime_.assumptions.add({runtime_.placeId("code", location),
                                                      AssumptionKind::Input,
                                                      Message("assume.left-out-code"),
                                                      location,
                                                      "harmless",
                                                      {"harmless"}}));
}

Value Interpreter::asHandle(Value unknown, ClassId type, Location location) {
  const bool isLeftOpen = handles_.contains(unknown.integer);
  Value& handle = handles_[unknown.integer];
  if (!handle.isNull()) return handle;
  const jvm::Unknown& facts = heap_.facts(unknown);
  if (facts.location) location = facts.location;
  handle = classes_.inherits(type, kEnvironmentClass)
               ? api_.undeclaredEnvironment(location)
               : api_.undeclaredStream(facts.label, type, location);
  // Code that is not in the input made it, and may have configured it.
  if (!isLeftOpen) runtime_.rely(unknown);
  return handle;
}

// An undeclared name is an environment or a stream if it is used as one.
Value Interpreter::guessHandle(Value unknown, std::string_view method, Location location) {
  const auto known = handles_.find(unknown.integer);
  if (known == handles_.end()) return unknown;
  if (!known->second.isNull()) return known->second;
  const auto has = [&](ClassId type) { return !classes_.libraryMethods(type, method).empty(); };
  const ClassId environment = classes_.require(kEnvironmentClass);
  if (has(environment) && toLower(heap_.facts(unknown).label).ends_with("env"))
    return asHandle(unknown, environment, location);
  if (!flink::shapesGraph(method)) return unknown;
  for (const std::string_view name : kUndeclaredStreamClasses) {
    if (has(classes_.require(name))) return asHandle(unknown, classes_.require(name), location);
  }
  return has(environment) ? asHandle(unknown, environment, location) : unknown;
}

Interpreter::Arguments Interpreter::entryArguments(const Method& method) {
  Arguments arguments{.types = method.parameters};
  for (size_t i = 0; i < method.parameters.size(); ++i) {
    const Type& type = method.parameters[i];
    const bool isWritten = method.node != nullptr && !method.node->has(kCompact);
    const Node* parameter = isWritten ? &(*method.node)[part::kParameters][i] : nullptr;
    const std::string_view name = parameter != nullptr ? parameter->text : "?";
    const Location location = parameter != nullptr ? method.owner->unit().location(*parameter)
                                                   : classes_[method.owner->id].location;
    arguments.values.push_back(
        type.kind == Kind::String && type.dimensions == 1
            ? mainArguments_
            : leaveOpen({concat({"name:", name}), AssumptionKind::Value,
                         Message("assume.parameter", {{"method", method.name}, {"name", name}}),
                         location},
                        name, type.dimensions == 0 ? type.base : ClassId()));
  }
  return arguments;
}

}  // namespace joblens::java
