#include "frontend/classfile/lifting/linked_calls.h"

#include <algorithm>

namespace joblens::classfile {

const jvm::Method* resolve(jvm::Classes& classes, jvm::ClassId owner, const Reference& reference) {
  const MethodShape shape(reference.descriptor);
  const auto isMeant = [&](const jvm::Method* method) {
    return method->descriptor.empty() ? std::ranges::equal(method->parameters, shape.parameters)
                                      : method->descriptor == reference.descriptor;
  };
  const jvm::Methods& own = classes.userMethods(owner, reference.name);
  if (const auto found = std::ranges::find_if(own, isMeant); found != own.end()) return *found;
  const jvm::Methods& inherited = classes.libraryMethods(owner, reference.name);
  const auto found = std::ranges::find_if(inherited, isMeant);
  return found != inherited.end() ? *found : nullptr;
}

bool isModelledScalaObject(const jvm::Class& type) {
  return type.loader == nullptr && type.name.ends_with('$');
}

ir::Operand narrow(jvm::Classes& classes, ir::Builder& code, ir::Operand value,
                   std::string_view type) {
  const jvm::Primitive* primitive = jvm::findPrimitive(type);
  if (primitive == nullptr || primitive->kind > jvm::Kind::Int) return value;
  return code.compute(ir::Convert{value, jvm::typeOf(classes, primitive->kind)}, {});
}

ir::Operand writeCall(ClassFileLoader& loader, ir::Builder& code, LinkedCall call) {
  jvm::Classes& classes = loader.classes;
  const Location location = call.location;
  const bool isConstructor = call.dispatch == ir::Dispatch::Constructor;
  if (isConstructor && call.reference.owner == kRecordClass) return {};
  // It orders writes for other threads, through a method handle.
  if (call.reference.name == "releaseFence" && call.reference.owner.starts_with("scala."))
    return {};
  const jvm::ClassId owner = loader.require(call.reference.owner, location);
  ir::MethodCall invoked{
      .dispatch = isModelledScalaObject(classes[owner]) ? ir::Dispatch::Static : call.dispatch,
      .owner = owner,
      .name = call.reference.name,
      .method = resolve(classes, owner, call.reference),
      .receiver = call.receiver,
      .arguments = std::move(call.arguments),
      .site = {location, {}, location, true},
      .isPacked = call.endsInNewArray};
  const MethodShape shape(call.reference.descriptor);
  if (invoked.arguments.size() != shape.parameters.size()) throw MalformedBytes{};
  if (invoked.method == nullptr || classes[invoked.method->owner].loader == nullptr) {
    std::vector<jvm::Type> types;
    for (size_t i = 0; i < shape.parameters.size(); ++i) {
      invoked.arguments[i] = narrow(classes, code, invoked.arguments[i], shape.parameters[i]);
      types.push_back(jvm::typeNamed(classes, shape.parameters[i]));
    }
    invoked.argumentTypes = *classes.keep(std::move(types));
  }
  if (isConstructor && classes[owner].valueKind == jvm::Kind::Object) {
    code.perform(ir::Builder::invoke(std::move(invoked)), location);
    return {};
  }
  if (isConstructor) {
    if (invoked.arguments.empty()) return code.text("");
    invoked.dispatch = ir::Dispatch::Static;
    invoked.name = "valueOf";
    invoked.method = nullptr;
  }
  const bool isUnseen = invoked.method == nullptr && !isConstructor;
  const ir::Operand result = code.compute(ir::Builder::invoke(std::move(invoked)), location);
  // The descriptor tells what a method gives, though its class is not there.
  if (!isUnseen || shape.returns == "void") return result;
  return code.compute(ir::Convert{result, jvm::typeNamed(classes, shape.returns)}, location);
}

}  // namespace joblens::classfile
