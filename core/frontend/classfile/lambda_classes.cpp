#include "frontend/classfile/lambda_classes.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/classfile/bytecode.h"

namespace joblens::classfile {
namespace {

// The kinds of method handle (JVM specification, 5.4.3.5).
constexpr uint16_t kHandleStatic = 6;
constexpr uint16_t kHandleSpecial = 7;
constexpr uint16_t kHandleConstructor = 8;

// The flags of altMetafactory.
constexpr int64_t kIsSerializable = 1;
constexpr int64_t kHasMarkers = 2;
constexpr int64_t kHasBridges = 4;

// The static arguments of metafactory and altMetafactory.
struct Recipe {
  Recipe(const ClassFile& file, std::span<const uint16_t> arguments) {
    const auto next = [&] {
      if (arguments.empty()) throw MalformedBytes{};
      return std::exchange(arguments, arguments.subspan(1)).front();
    };
    const auto number = [&] { return file.constant(next()).value_or(jvm::Constant()).integer; };
    const auto descriptor = [&] {
      return file.utf8(file.entry(next(), PoolTag::MethodType).first);
    };
    descriptors.push_back(descriptor());
    handle = next();
    descriptor();
    const int64_t flags = arguments.empty() ? 0 : number();
    for (int64_t count = (flags & kHasMarkers) != 0 ? number() : 0; count > 0; --count)
      markers.push_back(file.className(next()));
    for (int64_t count = (flags & kHasBridges) != 0 ? number() : 0; count > 0; --count)
      descriptors.push_back(descriptor());
    isSerializable = (flags & kIsSerializable) != 0;
  }

  // The interface's method, and its bridges.
  std::vector<std::string_view> descriptors;
  uint16_t handle = 0;
  std::vector<std::string> markers;
  bool isSerializable = false;
};

// What javac, scalac and kotlinc call the method that holds a lambda's body.
bool isLambdaBody(std::string_view method) {
  return method.starts_with("lambda$") || containsAny(method, {"$anonfun$", "$lambda"});
}

void addCapturedFields(jvm::Classes& classes, jvm::ClassId lambda, const DynamicCall& call,
                       const LambdaTarget& target) {
  const ClassFile& file = *call.caller.found->file;
  const auto body = std::ranges::find_if(file.methods, [&](const Declaration& method) {
    return method.name == target.method.name && method.descriptor == target.method.descriptor;
  });
  const bool isOwn = body != file.methods.end() && isLambdaBody(body->name);
  size_t slot = 0;
  for (const std::string& type : MethodShape(call.site.descriptor).parameters) {
    std::string_view name = isOwn ? parameterName(file, *body, slot) : "";
    if (isOneOf(name, {"$this", "this$0"}) || (name.empty() && slot == 0 && type == file.name))
      name = "this";
    classes.addField({.name = "arg$" + std::to_string(classes[lambda].fields.size() + 1),
                      .owner = lambda,
                      .type = type,
                      .role = jvm::FieldRole::Captured,
                      .isFinal = true,
                      .isPrivate = true,
                      .location = call.location,
                      .sourceName = std::string(name.empty() ? afterLast(type, ".$") : name)});
    slot += wordsOf(type);
  }
}

// What Flink finds through the lambda's SerializedLambda.
void describeImplementation(jvm::Classes& classes, jvm::Class& lambda, const LambdaTarget& target) {
  const jvm::ClassId owner = classes.require(target.method.owner);
  const jvm::Method* method = resolve(classes, owner, target.method);
  jvm::Signature signature = method != nullptr
                                 ? classes.signatureOf(*method)
                                 : SignatureReader(classes, target.method.descriptor).method();
  if (target.dispatch == ir::Dispatch::Constructor) signature.returns = jvm::typeOf(classes, owner);
  const auto arity = static_cast<size_t>(lambda.arity);
  if (!lambda.isMethodReference && signature.parameters.size() > arity)
    signature.parameters.erase(signature.parameters.begin(),
                               signature.parameters.end() - lambda.arity);
  lambda.implementation = std::move(signature);
}

}  // namespace

jvm::ClassId defineLambda(ClassFileLoader& loader, const DynamicCall& call) {
  jvm::Classes& classes = loader.classes;
  const ClassFile& file = *call.caller.found->file;
  const Recipe recipe(file, call.bootstrap.arguments);
  const uint16_t kind = file.entry(recipe.handle, PoolTag::MethodHandle).first;
  const LambdaTarget target{file.reference(recipe.handle),
                            kind == kHandleStatic        ? ir::Dispatch::Static
                            : kind == kHandleSpecial     ? ir::Dispatch::Super
                            : kind == kHandleConstructor ? ir::Dispatch::Constructor
                                                         : ir::Dispatch::Virtual,
                            call.location};
  const size_t arity = MethodShape(recipe.descriptors[0]).parameters.size();
  jvm::Class lambda{
      .name = file.name + "$$Lambda",
      .kind = jvm::ClassKind::Lambda,
      .superclass = classes.require("java.lang.Object"),
      .interfaces = {loader.require(MethodShape(call.site.descriptor).returns, call.location)},
      .hooks = {.writeReplace = recipe.isSerializable},
      .isMethodReference = !isLambdaBody(target.method.name),
      .arity = static_cast<int8_t>(std::min<size_t>(arity, INT8_MAX)),
      .isThirdParty = classes[call.caller.id].isThirdParty,
      .isDependency = classes[call.caller.id].isDependency,
      .enclosing = call.caller.id,
      .location = call.location,
      .loader = &loader};
  for (const std::string& marker : recipe.markers)
    lambda.interfaces.push_back(classes.require(marker));
  if (recipe.isSerializable) lambda.interfaces.push_back(classes.require("java.io.Serializable"));
  describeImplementation(classes, lambda, target);
  const jvm::ClassId id = classes.add(std::move(lambda));
  addCapturedFields(classes, id, call, target);
  for (const std::string_view descriptor : recipe.descriptors)
    loader.addMethod(
        {.name = call.site.name, .isPublic = true, .owner = id, .location = call.location},
        descriptor);
  loader.lambdas.emplace(id, LoadedLambda{&call.caller, target});
  return id;
}

ir::Code writeLambdaBody(ClassFileLoader& loader, const LambdaTarget& target,
                         const jvm::Method& method) {
  jvm::Classes& classes = loader.classes;
  ir::Builder code(static_cast<uint32_t>(method.parameters.size()));
  LinkedCall call{target.method, target.dispatch, {}, {}, target.location};
  for (const jvm::FieldId field : classes[method.owner].fields) {
    call.arguments.push_back(code.compute(
        ir::GetField{{ir::Register(0)}, {field, method.owner, classes[field].name}}, {}));
  }
  for (size_t i = 0; i < method.parameters.size(); ++i)
    call.arguments.push_back({ir::Register(i + 1)});
  const jvm::ClassId owner = classes.require(target.method.owner);
  const bool makesObject =
      target.dispatch == ir::Dispatch::Constructor && classes[owner].valueKind == jvm::Kind::Object;
  if (makesObject) {
    call.receiver = code.compute(ir::Allocate{owner}, target.location);
  } else if (target.dispatch == ir::Dispatch::Virtual || target.dispatch == ir::Dispatch::Super) {
    if (call.arguments.empty()) throw MalformedBytes{};
    call.receiver = code.compute(ir::Convert{call.arguments.front(), jvm::typeOf(classes, owner)},
                                 target.location);
    call.arguments.erase(call.arguments.begin());
  }
  const ir::Operand created = call.receiver;
  const ir::Operand result = writeCall(loader, code, std::move(call));
  code.perform(ir::Return{makesObject ? created : result}, target.location);
  return code.finish();
}

}  // namespace joblens::classfile
