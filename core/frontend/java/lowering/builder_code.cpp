#include "frontend/java/lowering/builder_code.h"

#include "base/text.h"
#include "classes/overloads.h"
#include "frontend/java/names/lombok.h"

namespace joblens::java {

ir::Operand BuilderCode::write(const MethodInfo& info) {
  if (info.generated == Generated::NewBuilder) return newBuilder(info);
  if (info.generated == Generated::Build || info.generated == Generated::BuildLineage)
    return build(info);
  const BuilderProperty& property = info.properties[0];
  if (info.generated == Generated::Clear) {
    objects_.put(kReceiver, property.holder, {});
  } else if (info.generated == Generated::AddOne) {
    code_.perform(ir::Builder::invoke({.name = property.isMap ? "put" : "add",
                                       .receiver = collected(kReceiver, property),
                                       .forwards = true}),
                  {});
  } else {
    set(kReceiver, property, {registerOf(0)});
  }
  return kReceiver;
}

// toBuilder() has properties, and copies them.
ir::Operand BuilderCode::newBuilder(const MethodInfo& info) {
  const Operand builder = objects_.create(classes_.signatureOf(*info.method).returns.base, {});
  for (const BuilderProperty& property : info.properties) {
    if (!property.field) continue;
    const Operand value = objects_.get(kReceiver, property.field);
    objects_.when(property.isSingular
                      ? code_.compute(ir::Binary{ir::BinaryOperator::NotEqual, value}, {})
                      : code_.constant(true),
                  [&] { set(builder, property, value); });
  }
  return builder;
}

void BuilderCode::set(Operand builder, const BuilderProperty& property, Operand value) {
  if (property.isSingular) {
    objects_.call(collected(builder, property), property.isMap ? "putAll" : "addAll", {value});
    return;
  }
  objects_.put(builder, property.holder, value);
  if (property.isSet) objects_.put(builder, property.isSet, code_.constant(true));
}

// The collection for a @Singular property, which is made if there is none yet.
ir::Operand BuilderCode::collected(Operand builder, const BuilderProperty& property) {
  const Operand held = objects_.get(builder, property.holder);
  objects_.when(code_.compute(ir::Binary{ir::BinaryOperator::Equal, held}, {}), [&] {
    objects_.put(builder, property.holder,
                 objects_.create(classes_[property.holder].genericType.base, {}));
  });
  return objects_.get(builder, property.holder);
}

ir::Operand BuilderCode::valueOf(const BuilderProperty& property) {
  if (property.isSingular) return frozen(property);
  const Operand value = objects_.get(kReceiver, property.holder);
  if (!property.isSet) return value;
  const Operand isUnset =
      code_.compute(ir::Binary{ir::BinaryOperator::Equal, objects_.get(kReceiver, property.isSet),
                               code_.constant(false)},
                    {});
  objects_.when(isUnset, [&] {
    code_.assign(value.source, ir::Move{objects_.firstValueOf(property.field)}, {});
  });
  return value;
}

// The cleaner goes into a singleton but not into a list, so the real classes matter.
ir::Operand BuilderCode::frozen(const BuilderProperty& property) {
  const Operand held = collected(kReceiver, property);
  const std::string_view declared = classes_.simpleName(property.type.base);
  if (declared.starts_with("Immutable"))
    return objects_.callStatic(property.type.base, "copyOf", {held});
  const auto wrap = [&](std::string_view verb, std::string_view kind, std::vector<Operand> given) {
    return objects_.callStatic(classes_.require("java.util.Collections"),
                               classes_.keep(concat({verb, kind})), std::move(given));
  };
  const auto copyInto = [&](std::string_view className) {
    const Operand copy = objects_.create(classes_.require(className), {});
    objects_.call(copy, property.isMap ? "putAll" : "addAll", {held});
    return copy;
  };
  if (declared.starts_with("Sorted") || declared.starts_with("Navigable"))
    return wrap("unmodifiable", declared,
                {copyInto(property.isMap ? "java.util.TreeMap" : "java.util.TreeSet")});

  const std::string_view kind = property.isMap || declared == "Set" ? declared : "List";
  const Operand result = wrap(
      "unmodifiable", kind,
      {copyInto(kind == "List" ? "java.util.ArrayList" : concat({"java.util.LinkedHash", kind}))});
  const auto ofSize = [&](int64_t size, const std::function<Operand()>& make) {
    const Operand count = objects_.call(held, "size");
    objects_.when(
        code_.compute(ir::Binary{ir::BinaryOperator::Equal, count, code_.integer(size)}, {}),
        [&] { code_.assign(result.source, ir::Move{make()}, {}); });
  };
  ofSize(0, [&] { return wrap("empty", kind, {}); });
  ofSize(1, [&] {
    if (!property.isMap)
      return wrap("singleton", kind == "Set" ? "" : kind,
                  {objects_.call(held, "get", {code_.integer(0)})});
    const Operand key =
        objects_.call(objects_.call(objects_.call(held, "keySet"), "iterator"), "next");
    return wrap("singleton", kind, {key, objects_.call(held, "get", {key})});
  });
  return result;
}

ir::Operand BuilderCode::build(const MethodInfo& info) {
  const ClassInfo& built = *info.owner->enclosing;
  if (info.generated == Generated::BuildLineage) {
    const Operand object = code_.compute(ir::Allocate{built.id}, {});
    setLineage(object, built, info);
    return object;
  }
  std::vector<Operand> given;
  std::vector<Type> types;
  for (const BuilderProperty& property : info.properties) {
    given.push_back(valueOf(property));
    types.push_back(property.type);
  }
  const jvm::Method* maker = info.maker;
  if (maker != nullptr && maker->isStatic)
    return objects_.callStatic(built.id, maker->name, given, maker);
  if (maker == nullptr) {
    maker = jvm::chooseOverload(classes_, classes_.userMethods(built.id, jvm::kConstructor), types)
                .method;
  }
  return objects_.create(built.id, {.method = maker, .arguments = given});
}

// As the constructors that take a @SuperBuilder do, from the topmost class down.
void BuilderCode::setLineage(Operand object, const ClassInfo& type, const MethodInfo& info) {
  const ClassId super = classes_[type.id].superclass;
  if (const ClassInfo* above = declarations_.infoOf(super);
      above != nullptr && hasBuilder(*above)) {
    setLineage(object, *above, info);
  } else if (super) {
    objects_.construct(object, super, {});
  }
  objects_.initializeFields(object, type.id);
  for (const BuilderProperty& property : info.properties) {
    if (property.field && classes_[property.field].owner == type.id)
      objects_.put(object, property.field, valueOf(property));
  }
}

}  // namespace joblens::java
