#include "frontend/classfile/lifting/dynamic_calls.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/classfile/lambda_classes.h"

namespace joblens::classfile {
namespace {

using ir::Operand;

class SiteWriter {
 public:
  SiteWriter(ClassFileLoader& loader, ir::Builder& code, const DynamicCall& call)
      : loader_(loader),
        classes_(loader.classes),
        code_(code),
        call_(call),
        file_(*call.caller.found->file) {}

  Operand lambda() {
    ir::Allocate allocation{defineLambda(loader_, call_)};
    for (size_t i = 0; i < call_.arguments.size(); ++i)
      allocation.hidden.push_back({classes_[allocation.type].fields[i], argument(i)});
    return compute(std::move(allocation));
  }

  Operand joinAll() {
    ir::Concat joined;
    for (size_t i = 0; i < call_.arguments.size(); ++i) joined.parts.push_back(argument(i));
    return compute(std::move(joined));
  }

  // In the recipe, \1 stands for the next argument and \2 for the next constant.
  Operand joinByRecipe() {
    const std::string recipe = staticConstant(0).text;
    ir::Concat joined;
    size_t arguments = 0;
    size_t constants = 1;
    for (std::string_view rest = recipe; !rest.empty();) {
      const size_t plain = std::min(rest.find_first_of("\1\2"), rest.size());
      joined.parts.push_back(plain > 0         ? code_.text(rest.substr(0, plain))
                             : rest[0] == '\1' ? argument(arguments++)
                                               : code_.constant(staticConstant(constants++)));
      rest.remove_prefix(std::max<size_t>(plain, 1));
    }
    return compute(std::move(joined));
  }

  Operand recordMethod() {
    const jvm::ClassId record = classes_.require(file_.className(staticArgument(0)));
    std::vector<ir::Member> components;
    for (size_t i = 2; i < call_.bootstrap.arguments.size(); ++i) {
      const std::string_view name = file_.reference(staticArgument(i)).name;
      components.push_back({classes_.findField(record, name), record, name});
    }
    if (call_.site.name == "toString") return describeRecord(record, components);
    return call_.site.name == "equals" ? compareRecords(record, components)
                                       : hashRecord(components);
  }

  // The position of the first label that matches, from the second argument on. -1 for null.
  Operand switchOnPatterns() {
    const Operand value = argument(0);
    const Operand position = compute(ir::Move{code_.integer(-1)});
    const ir::Target done = code_.target();
    require(compute(ir::Binary{ir::BinaryOperator::NotEqual, value}), done);
    const size_t count = call_.bootstrap.arguments.size();
    for (size_t i = 0; i < count; ++i) {
      const ir::Target next = code_.target();
      const Operand index = code_.integer(static_cast<int64_t>(i));
      code_.assign(position.source, ir::Move{index}, call_.location);
      require(compute(ir::Binary{ir::BinaryOperator::GreaterOrEqual, index, argument(1)}), next);
      require(matchesLabel(value, i), next);
      code_.jump(done);
      code_.place(next);
    }
    code_.assign(position.source, ir::Move{code_.integer(static_cast<int64_t>(count))},
                 call_.location);
    code_.place(done);
    return position;
  }

 private:
  Operand compute(ir::Operation operation) {
    return code_.compute(std::move(operation), call_.location);
  }
  void require(Operand condition, ir::Target otherwise) {
    code_.branch(condition, true, otherwise, {}, call_.location);
  }

  Operand argument(size_t position) {
    if (position >= call_.arguments.size()) throw MalformedBytes{};
    return narrow(classes_, code_, call_.arguments[position], shape_.parameters[position]);
  }
  uint16_t staticArgument(size_t position) const {
    if (position >= call_.bootstrap.arguments.size()) throw MalformedBytes{};
    return call_.bootstrap.arguments[position];
  }
  jvm::Constant staticConstant(size_t position) const {
    return file_.constant(staticArgument(position)).value_or(jvm::Constant());
  }
  Operand callObjects(std::string_view method, std::vector<Operand> arguments) {
    return compute(ir::Builder::invoke({ir::Dispatch::Static,
                                        classes_.require("java.util.Objects"),
                                        method,
                                        nullptr,
                                        {},
                                        std::move(arguments)}));
  }

  Operand describeRecord(jvm::ClassId record, std::span<const ir::Member> components) {
    ir::Concat text{{code_.text(concat({classes_.simpleName(record), "["}))}};
    std::string_view separator;
    for (const ir::Member& component : components) {
      text.parts.push_back(
          code_.text(concat({std::exchange(separator, ", "), component.name, "="})));
      text.parts.push_back(compute(ir::GetField{argument(0), component}));
    }
    text.parts.push_back(code_.text("]"));
    return compute(std::move(text));
  }

  Operand compareRecords(jvm::ClassId record, std::span<const ir::Member> components) {
    const Operand isEqual = compute(ir::InstanceOf{argument(1), jvm::typeOf(classes_, record)});
    const ir::Target done = code_.target();
    for (const ir::Member& component : components) {
      require(isEqual, done);
      const Operand same = callObjects("equals", {compute(ir::GetField{argument(0), component}),
                                                  compute(ir::GetField{argument(1), component})});
      code_.assign(isEqual.source, ir::Binary{ir::BinaryOperator::And, isEqual, same},
                   call_.location);
    }
    code_.place(done);
    return isEqual;
  }

  Operand hashRecord(std::span<const ir::Member> components) {
    Operand hash = code_.integer(0);
    for (const ir::Member& component : components) {
      const Operand scaled =
          compute(ir::Binary{ir::BinaryOperator::Multiply, hash, code_.integer(31)});
      const Operand own = callObjects("hashCode", {compute(ir::GetField{argument(0), component})});
      hash = compute(ir::Binary{ir::BinaryOperator::Add, scaled, own});
    }
    return hash;
  }

  Operand matchesLabel(Operand value, size_t position) {
    const uint16_t label = staticArgument(position);
    if (file_.entry(label).tag == PoolTag::Class)
      return compute(ir::InstanceOf{value, jvm::typeNamed(classes_, file_.className(label))});
    if (!file_.constant(label)) return compute(ir::LeftOut{.label = "case"});
    if (call_.bootstrap.method.name == "enumSwitch")
      value = compute(ir::Builder::invoke({.name = "name", .receiver = value}));
    return compute(
        ir::Binary{ir::BinaryOperator::Equal, value, code_.constant(staticConstant(position))});
  }

  ClassFileLoader& loader_;
  jvm::Classes& classes_;
  ir::Builder& code_;
  const DynamicCall& call_;
  const ClassFile& file_;
  MethodShape shape_{call_.site.descriptor};
};

struct KnownBootstrap {
  std::string_view owner;
  std::string_view name;
  Operand (SiteWriter::*write)();
};

constexpr KnownBootstrap kBootstraps[] = {
    {"java.lang.invoke.LambdaMetafactory", "metafactory", &SiteWriter::lambda},
    {"java.lang.invoke.LambdaMetafactory", "altMetafactory", &SiteWriter::lambda},
    {"java.lang.invoke.StringConcatFactory", "makeConcat", &SiteWriter::joinAll},
    {"java.lang.invoke.StringConcatFactory", "makeConcatWithConstants", &SiteWriter::joinByRecipe},
    {"java.lang.runtime.ObjectMethods", "bootstrap", &SiteWriter::recordMethod},
    {"java.lang.runtime.SwitchBootstraps", "typeSwitch", &SiteWriter::switchOnPatterns},
    {"java.lang.runtime.SwitchBootstraps", "enumSwitch", &SiteWriter::switchOnPatterns},
};

}  // namespace

Operand writeDynamicCall(ClassFileLoader& loader, ir::Builder& code, const DynamicCall& call) {
  const Reference& method = call.bootstrap.method;
  for (const KnownBootstrap& known : kBootstraps) {
    if (known.owner == method.owner && known.name == method.name)
      return (SiteWriter(loader, code, call).*known.write)();
  }
  // It may do anything with its arguments, as a method that is not in the input may.
  return code.compute(ir::Builder::invoke({.dispatch = ir::Dispatch::Static,
                                           .owner = loader.classes.require(method.owner),
                                           .name = call.site.name,
                                           .arguments = call.arguments,
                                           .site = {call.location, {}, call.location}}),
                      call.location);
}

}  // namespace joblens::classfile
