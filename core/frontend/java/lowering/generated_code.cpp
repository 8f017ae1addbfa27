#include "frontend/java/lowering/generated_code.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "classes/overloads.h"
#include "frontend/java/lowering/object_code.h"
#include "frontend/java/names/generated.h"

namespace joblens::java {
namespace {

using ir::Operand;

Operand parameter(size_t position) { return {registerOf(static_cast<uint32_t>(position))}; }

class GeneratedCode {
 public:
  GeneratedCode(Declarations& declarations, const MethodInfo& info)
      : declarations_(declarations),
        classes_(declarations.classes),
        info_(info),
        owner_(*info.owner),
        code_(static_cast<uint32_t>(info.method->parameters.size())),
        objects_(declarations, code_, owner_, info.method->name == jvm::kConstructor) {
    objects_.self = kReceiver;
  }

  ir::Code write() {
    code_.perform(ir::Return{result()}, {});
    return code_.finish();
  }

 private:
  Operand result() {
    switch (info_.generated) {
      case Generated::Getter:
        return objects_.get(kReceiver, info_.fields[0]);
      case Generated::Setter:
        objects_.put(kReceiver, info_.fields[0], parameter(0));
        return markAsSet();
      case Generated::AddOne:
        addOne();
        return markAsSet();
      case Generated::With:
        return with();
      case Generated::Constructor:
        return info_.method->isStatic ? objects_.create(owner_.id, {.forwards = true})
                                      : construct();
      case Generated::NewBuilder:
      case Generated::ToBuilder:
        return newBuilder();
      case Generated::Build:
        return build();
      case Generated::ToString:
        return describe();
      case Generated::Equals:
        return equals();
      case Generated::HashCode:
        return hashCode();
      case Generated::EnumValues:
        return enumValues();
      case Generated::EnumValueOf:
        return callStatic(classes_.require("java.lang.Enum"), "valueOf",
                          {code_.compute(ir::ClassLiteral{owner_.id}, {}), parameter(0)});
      default:
        throw InternalFault{"a method with source was taken for a generated one",
                            info_.method->location};
    }
  }

  Operand callStatic(ClassId owner, std::string_view name, std::vector<Operand> arguments,
                     const jvm::Method* method = nullptr) {
    return code_.compute(
        ir::Builder::invoke({ir::Dispatch::Static, owner, name, method, {}, std::move(arguments)}),
        {});
  }

  // Writes code that runs only if the condition holds.
  void when(Operand condition, const std::function<void()>& writeBody) {
    const ir::Target done = code_.target();
    code_.branch(code_.compute(ir::Move{condition}, {}), true, done, {}, {});
    writeBody();
    code_.place(done);
  }

  std::vector<FieldId> declaredInstanceFields() const {
    std::vector<FieldId> fields;
    for (const FieldInfo& field : owner_.fields) {
      if (field.node != nullptr && !classes_[field.id].isStatic) fields.push_back(field.id);
    }
    return fields;
  }

  Operand markAsSet() {
    if (info_.fields.size() > 1) objects_.put(kReceiver, info_.fields[1], code_.constant(true));
    return kReceiver;
  }

  // The collection in a builder's @Singular field, which is made if there is none yet.
  Operand collectionIn(FieldId field) {
    const std::string& type = classes_[field].type;
    const Operand held = objects_.get(kReceiver, field);
    when(code_.compute(ir::Binary{ir::BinaryOperator::Equal, held}, {}), [&] {
      const ClassId empty = classes_.require(type.ends_with("Map")   ? "java.util.LinkedHashMap"
                                             : type.ends_with("Set") ? "java.util.LinkedHashSet"
                                                                     : "java.util.ArrayList");
      objects_.put(kReceiver, field, objects_.create(empty, {}));
    });
    return objects_.get(kReceiver, field);
  }

  void addOne() {
    code_.perform(ir::Builder::invoke({.name = info_.method->parameters.size() == 2 ? "put" : "add",
                                       .receiver = collectionIn(info_.fields[0]),
                                       .forwards = true}),
                  {});
  }

  Operand with() {
    ir::Allocate copy{owner_.id};
    for (const FieldId field : classes_[owner_.id].fields) {
      if (classes_[field].isStatic) continue;
      copy.hidden.push_back(
          {field, field == info_.fields[0] ? parameter(0) : objects_.get(kReceiver, field)});
    }
    return code_.compute(std::move(copy), {});
  }

  Operand construct() {
    objects_.constructSuper({.forwards = classes_[owner_.id].isAnonymous});
    for (size_t i = 0; i < info_.fields.size(); ++i)
      objects_.put(kReceiver, info_.fields[i], parameter(i));
    return {};
  }

  Operand newBuilder() {
    const ClassId builder = classes_.signatureOf(*info_.method).returns.base;
    ir::Allocate created{builder};
    for (const FieldId field : info_.fields) {
      const std::string& name = classes_[field].name;
      created.hidden.push_back(
          {classes_.findOwnField(builder, name), objects_.get(kReceiver, field)});
      if (const FieldId flag = classes_.findOwnField(builder, setFlagName(name)))
        created.hidden.push_back({flag, code_.constant(true)});
    }
    return code_.compute(std::move(created), {});
  }

  Operand build() {
    const ClassId built = owner_.enclosing->id;
    std::vector<Operand> given;
    std::vector<Type> types;
    for (size_t i = 0; info_.maker != nullptr && i < owner_.fields.size(); ++i)
      given.push_back(objects_.get(kReceiver, owner_.fields[i].id));
    for (const FieldId field : info_.fields) {
      const FieldId held = classes_.findOwnField(owner_.id, classes_[field].name);
      const bool isSingular = fieldAnnotation(*declarations_.infoOf(field), "Singular") != nullptr;
      given.push_back(isSingular ? collectionIn(held) : objects_.get(kReceiver, held));
      types.push_back(classes_[field].genericType);
    }
    const jvm::Method* maker = info_.maker;
    if (maker != nullptr && maker->isStatic) return callStatic(built, maker->name, given, maker);
    if (maker == nullptr)
      maker = jvm::chooseOverload(classes_, classes_.userMethods(built, jvm::kConstructor), types)
                  .method;
    if (maker != nullptr && declarations_.infoOf(*maker)->node != nullptr)
      return objects_.create(built, {.method = maker, .arguments = given});
    return buildFromFields(built, given);
  }

  // Only a field marked @Builder.Default keeps its initialiser's value when it is not set.
  Operand buildFromFields(ClassId built, std::span<const Operand> given) {
    const Operand object = code_.compute(ir::Allocate{built}, {});
    if (const ClassId super = classes_[built].superclass) objects_.construct(object, super, {});
    objects_.initializeFields(object, built);
    for (size_t i = 0; i < info_.fields.size(); ++i) {
      const FieldId field = info_.fields[i];
      const FieldId flag = classes_.findOwnField(owner_.id, setFlagName(classes_[field].name));
      when(flag ? objects_.get(kReceiver, flag) : code_.constant(true),
           [&] { objects_.put(object, field, given[i]); });
    }
    return object;
  }

  Operand describe() {
    const bool isRecord = owner_.node->has(kRecord);
    std::string name(isRecord ? owner_.node->text : afterLast(classes_[owner_.id].name, "."));
    std::ranges::replace(name, '$', '.');
    ir::Concat text{{code_.text(name + (isRecord ? "[" : "("))}};
    std::string_view separator;
    for (const FieldId field : declaredInstanceFields()) {
      text.parts.push_back(
          code_.text(concat({std::exchange(separator, ", "), classes_[field].name, "="})));
      text.parts.push_back(objects_.get(kReceiver, field));
    }
    text.parts.push_back(code_.text(isRecord ? "]" : ")"));
    return code_.compute(std::move(text), {});
  }

  Operand equals() {
    const Operand isEqual =
        code_.compute(ir::InstanceOf{parameter(0), jvm::typeOf(classes_, owner_.id)}, {});
    const ir::Target done = code_.target();
    for (const FieldId field : declaredInstanceFields()) {
      if (classes_[field].isTransient) continue;
      const ir::Builder::Scope scope(code_);
      code_.branch(isEqual, true, done, {}, {});
      const Operand same =
          callStatic(classes_.require("java.util.Objects"), "equals",
                     {objects_.get(kReceiver, field), objects_.get(parameter(0), field)});
      code_.assign(isEqual.source, ir::Binary{ir::BinaryOperator::And, isEqual, same}, {});
    }
    code_.place(done);
    return isEqual;
  }

  // It takes each field's hash. What it makes of them is left as unknown as an identity hash.
  Operand hashCode() {
    for (const FieldId field : declaredInstanceFields()) {
      const ir::Builder::Scope scope(code_);
      if (!classes_[field].isTransient && !isLeftOutOfHash(*declarations_.infoOf(field)))
        callStatic(classes_.require("java.util.Objects"), "hashCode",
                   {objects_.get(kReceiver, field)});
    }
    return callStatic(classes_.require("java.lang.System"), "identityHashCode", {kReceiver});
  }

  Operand enumValues() {
    ir::NewArray constants{classes_.signatureOf(*info_.method).returns};
    for (const FieldId field : classes_[owner_.id].fields) {
      if (classes_[field].isEnumConstant) constants.elements.push_back(objects_.get({}, field));
    }
    return code_.compute(std::move(constants), {});
  }

  Declarations& declarations_;
  jvm::Classes& classes_;
  const MethodInfo& info_;
  const ClassInfo& owner_;
  ir::Builder code_;
  ObjectCode objects_;
};

}  // namespace

ir::Code writeGenerated(Declarations& declarations, const MethodInfo& info) {
  return GeneratedCode(declarations, info).write();
}

}  // namespace joblens::java
