// The behaviour of the methods that javac and Lombok write.
#include <algorithm>

#include "base/text.h"
#include "frontend/java/names/operators.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

std::vector<FieldId> declaredInstanceFields(const ClassInfo& info, const jvm::Classes& classes) {
  std::vector<FieldId> fields;
  for (const FieldInfo& field : info.fields) {
    if (field.node != nullptr && !classes[field.id].isStatic) fields.push_back(field.id);
  }
  return fields;
}

}  // namespace

Value Interpreter::runGenerated(const Method& method, Value self, Arguments& arguments) {
  const Location location = arguments.site.location;
  ClassInfo& owner = *method.owner;
  if (!method.isStatic && !self.isObject())
    return fromMissing(self, method.name, method.returns, location, true);
  const std::vector<Value> values = parametersFor(method, arguments);
  Frame frame{&owner, self};
  const Place field{method.isStatic ? Place::Kind::Static : Place::Kind::Field, self,
                    method.fields.empty() ? FieldId() : method.fields[0]};
  switch (method.generated) {
    case Generated::Getter:
      return load(frame, field);
    case Generated::Setter:
      store(frame, field, values[0], location);
      return self;
    case Generated::AddOne: {
      if (load(frame, field).isNull())
        store(frame, field, emptyCollectionFor(field.field, location), location);
      callVirtual(load(frame, field), values.size() == 2 ? "put" : "add", arguments, nullptr);
      return self;
    }
    case Generated::With: {
      const Value copy = heap_.create(owner.id, location);
      for (const jvm::Slot& slot : heap_[self.object()].slots)
        heap_.set(copy.object(), slot.field, slot.value, slot.location);
      heap_.set(copy.object(), field.field, values[0], location);
      return copy;
    }
    case Generated::Constructor:
      return instantiate(owner.id, arguments);
    case Generated::NewBuilder:
    case Generated::ToBuilder: {
      const Value builder = heap_.create(owner.builder->id, location);
      for (size_t i = 0; i < method.fields.size(); ++i)
        heap_.set(builder.object(), owner.builder->fields[i].id,
                  heap_.get(self.object(), method.fields[i]), location);
      return builder;
    }
    case Generated::Build:
      return build(method, self, arguments);
    case Generated::ToString:
      return describeFields(owner, self, location);
    case Generated::Equals:
      return Value::ofBoolean(
          values[0].isObject() && heap_.classOf(values[0]) == heap_.classOf(self) &&
          std::ranges::all_of(declaredInstanceFields(owner, classes_), [&](FieldId id) {
            return isSameValue(heap_, heap_.get(self.object(), id),
                               heap_.get(values[0].object(), id));
          }));
    default:
      return runEnumMethod(method, values.empty() ? self : values[0], location);
  }
}

// `subject` is the constant, or the name given to valueOf.
Value Interpreter::runEnumMethod(const Method& method, Value subject, Location location) {
  if (method.generated == Generated::EnumName)
    return heap_.string(heap_[subject.object()].label, subject.basis);
  steps_ += method.owner->fields.size() / 4;
  std::vector<Value> constants;
  for (const FieldInfo& field : method.owner->fields) {
    if (field.node == nullptr || !field.node->is(Syntax::EnumConstant)) continue;
    const bool isSubject =
        subject.isString()
            ? heap_.text(subject) == field.node->text
            : subject.isObject() && heap_[subject.object()].label == field.node->text;
    if (isSubject)
      return runtime_.restingOn(method.generated == Generated::EnumOrdinal
                                    ? Value::ofInt(std::ssize(constants))
                                    : staticSlot(field.id),
                                subject.basis);
    constants.push_back(staticSlot(field.id));
  }
  const std::string& name = classes_[method.owner->id].name;
  if (method.generated == Generated::EnumValues)
    return heap_.createArray(name, std::move(constants), location);
  if (subject.isString() && !subject.basis) {
    runtime_.throwJava("java.lang.IllegalArgumentException",
                       concat({"No enum constant ", name, ".", heap_.text(subject)}), location);
  }
  return fromMissing(subject, "valueOf", method.returns, location);
}

Value Interpreter::describeFields(const ClassInfo& info, Value self, Location location) {
  const bool isRecord = info.node->has(kRecord);
  std::string name(isRecord ? info.node->text : afterLast(classes_[info.id].name, "."));
  std::ranges::replace(name, '$', '.');
  Value text = heap_.string(name + (isRecord ? "[" : "("));
  const auto append = [&](Value more) { text = applyBinary(runtime_, "+", text, more, location); };
  std::string_view separator;
  for (const FieldId field : declaredInstanceFields(info, classes_)) {
    append(heap_.string(concat({std::exchange(separator, ", "), classes_[field].name, "="})));
    append(heap_.get(self.object(), field));
  }
  append(heap_.string(isRecord ? "]" : ")"));
  return text;
}

Value Interpreter::emptyCollectionFor(FieldId field, Location location) {
  const std::string& type = classes_[field].type;
  Arguments none{.site = {location}};
  return instantiate(classes_.require(type.ends_with("Map")   ? "java.util.LinkedHashMap"
                                      : type.ends_with("Set") ? "java.util.LinkedHashSet"
                                                              : "java.util.ArrayList"),
                     none);
}

Value Interpreter::build(const Method& method, Value builder, const Arguments& arguments) {
  const Location location = arguments.site.location;
  ClassInfo& built = *method.owner->enclosing;
  const auto given = [&](size_t i) {
    return heap_.get(builder.object(), method.owner->fields[i].id);
  };
  Arguments all{.site = arguments.site};
  for (size_t i = 0; i < method.owner->fields.size(); ++i) all.values.push_back(given(i));
  if (method.maker != nullptr && method.maker->isStatic)
    return callStatic(built.id, method.maker->name, all, method.maker);
  const Method* constructor = select(built.id, "<init>", all);
  if (constructor != nullptr && constructor->node != nullptr) return instantiate(built.id, all);
  // Only a field marked @Builder.Default keeps its initialiser's value when it is not set.
  initialize(built);
  const Value object = heap_.create(built.id, location);
  Arguments none{.site = arguments.site};
  constructSuper(built, object, none, {});
  runInitializers(built, object);
  for (size_t i = 0; i < method.fields.size(); ++i) {
    const jvm::Slot* slot = heap_.slot(builder.object(), method.owner->fields[i].id);
    const Node& declaration = *declarations_.infoOf(method.fields[i])->node;
    if (slot == nullptr &&
        findAnnotation(declaration[part::kVariableAnnotations], "Default") != nullptr)
      continue;
    const bool isEmpty = slot == nullptr && findAnnotation(declaration[part::kVariableAnnotations],
                                                           "Singular") != nullptr;
    heap_.set(object.object(), method.fields[i],
              isEmpty ? emptyCollectionFor(method.fields[i], location) : given(i),
              slot != nullptr ? slot->location : location);
  }
  return object;
}

}  // namespace joblens::java
