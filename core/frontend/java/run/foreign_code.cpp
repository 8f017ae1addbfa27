// Code that is neither in the input nor modelled can call the input's code, and set up its objects.
#include "base/text.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {

void Interpreter::assumeCalledBack(Value function, std::string_view method, Location location) {
  const Closure* closure =
      function.isObject() ? declarations_.closureOf(heap_[function.object()].type) : nullptr;
  if (closure == nullptr) return;
  const Node& node = *closure->node;
  const bool isLambda = node.is(Syntax::Lambda);
  if (!effects_.of(closure->enclosing->unit(), isLambda ? node[1] : node).usesHandle) return;
  const std::string id = runtime_.placeId("callback", location);
  runtime_.assumptions.rely(
      runtime_.assumptions.add({id,
                                AssumptionKind::Call,
                                Message("assume.callback", {{"method", method}}),
                                location,
                                "once",
                                {"once", "never"}}));
  if (const std::string* answer = runtime_.assumptions.answer(id);
      answer != nullptr && *answer == "never")
    return;
  Arguments arguments{.site = {location, {}, location}};
  for (const Node& parameter : isLambda ? node[0].children : Code()) {
    arguments.values.push_back(
        leftOut(closure->enclosing->unit().location(parameter), parameter.text));
  }
  callClosure(*closure, function, arguments);
}

// Whoever calls a method that the input never calls, such as a framework, also sets up its object.
void Interpreter::openUnsetFields(Value object) {
  for (const ClassId type : classes_.ancestors(heap_.classOf(object))) {
    const ClassInfo* info = declarations_.infoOf(type);
    if (info == nullptr) continue;
    for (const FieldInfo& field : info->fields) {
      const jvm::Field& facts = classes_[field.id];
      if (field.node == nullptr || facts.isStatic) continue;
      const bool isInjected =
          (*field.node)[part::kVariableAnnotations].size() > 0 && !facts.isFinal;
      if (heap_.slot(object.object(), field.id) != nullptr && !isInjected) continue;
      const Assumption assumption{concat({"name:", facts.name}), AssumptionKind::Value,
                                  Message("assume.field", {{"name", facts.name}}), facts.location};
      const bool keepsDefault = heap_.slot(object.object(), field.id) != nullptr &&
                                runtime_.assumptions.answer(assumption.id) == nullptr;
      const Value given = leaveOpen(assumption, facts.name,
                                    field.type.dimensions == 0 ? field.type.base : ClassId());
      heap_.set(object.object(), field.id,
                keepsDefault ? runtime_.restingOn(heap_.get(object.object(), field.id), given.basis)
                             : coerce(given, field.type, facts.location),
                facts.location);
    }
  }
}

}  // namespace joblens::java
