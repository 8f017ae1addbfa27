#include "frontend/java/lowering/generated_code.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/java/lowering/builder_code.h"
#include "frontend/java/names/lombok.h"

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
        assign(info_.fields[0], parameter(0));
        return kReceiver;
      case Generated::LazyGetter:
        return lazyValue();
      case Generated::With:
        return with();
      case Generated::Constructor:
        return info_.method->isStatic ? objects_.create(owner_.id, {.forwards = true})
                                      : construct();
      case Generated::NewBuilder:
      case Generated::SetOne:
      case Generated::AddOne:
      case Generated::AddAll:
      case Generated::Clear:
      case Generated::Build:
      case Generated::BuildLineage:
        return BuilderCode(declarations_, code_, objects_).write(info_);
      case Generated::ToString:
        return describe();
      case Generated::Equals:
        return equals();
      case Generated::HashCode:
        return hashCode();
      case Generated::EnumValues:
        return enumValues();
      case Generated::EnumValueOf:
        return objects_.callStatic(classes_.require("java.lang.Enum"), "valueOf",
                                   {code_.compute(ir::ClassLiteral{owner_.id}, {}), parameter(0)});
      default:
        throw InternalFault{"a method with source was taken for a generated one",
                            info_.method->location};
    }
  }

  void assign(FieldId field, Operand value) {
    objects_.checkNotNull(*declarations_.infoOf(field)->node, value);
    objects_.put(kReceiver, field, value);
  }

  std::vector<FieldId> declaredInstanceFields() const {
    std::vector<FieldId> fields;
    for (const FieldInfo& field : owner_.fields) {
      if (field.node != nullptr && !classes_[field.id].isStatic) fields.push_back(field.id);
    }
    return fields;
  }

  // The reference holds itself in place of null.
  Operand lazyValue() {
    const Operand reference = objects_.get(kReceiver, info_.fields[0]);
    const auto whenSame = [&](Operand value, Operand other, const std::function<void()>& write) {
      objects_.when(code_.compute(ir::Binary{ir::BinaryOperator::Equal, value, other}, {}), write);
    };
    whenSame(objects_.call(reference, "get"), {}, [&] {
      const Operand value = objects_.firstValueOf(info_.fields[0]);
      whenSame(value, {}, [&] { code_.assign(value.source, ir::Move{reference}, {}); });
      objects_.call(reference, "set", {value});
    });
    const Operand held = objects_.call(reference, "get");
    whenSame(held, reference, [&] { code_.assign(held.source, ir::Move{}, {}); });
    return held;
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
    objects_.constructSuper({.forwards = classes_[owner_.id].isAnonymous ||
                                         classAnnotation(owner_, "StandardException") != nullptr});
    for (size_t i = 0; i < info_.fields.size(); ++i) assign(info_.fields[i], parameter(i));
    for (const FieldInfo& field : owner_.fields) {
      if (hasBuilderDefault(field) && std::ranges::count(info_.fields, field.id) == 0)
        objects_.put(kReceiver, field.id, objects_.firstValueOf(field.id));
    }
    return {};
  }

  Operand describe() {
    // Its text is left as unknown as an identity hash.
    if (hasOwnToStringStyle(owner_))
      return code_.compute(ir::Concat{{code_.text(""), hashCode()}}, {});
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
          objects_.callStatic(classes_.require("java.util.Objects"), "equals",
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
        objects_.callStatic(classes_.require("java.util.Objects"), "hashCode",
                            {objects_.get(kReceiver, field)});
    }
    return objects_.callStatic(classes_.require("java.lang.System"), "identityHashCode",
                               {kReceiver});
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
