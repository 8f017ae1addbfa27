#include "frontend/java/names/generated.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::java {
namespace {

struct LoggerAnnotation {
  std::string_view annotation;
  std::string_view type;
};
constexpr LoggerAnnotation kLoggerAnnotations[] = {
    {"Slf4j", "org.slf4j.Logger"},
    {"Log4j2", "org.apache.logging.log4j.Logger"},
    {"Log4j", "org.apache.log4j.Logger"},
    {"Log", "java.util.logging.Logger"},
    {"CommonsLog", "org.apache.commons.logging.Log"},
};

const Node* classAnnotation(const ClassInfo& info, std::string_view name) {
  return info.node != nullptr ? findAnnotation((*info.node)[part::kClassAnnotations], name)
                              : nullptr;
}

// Empty where the annotation or the argument is absent.
std::string_view annotationArgument(const Node* annotation, std::string_view name) {
  const Node* argument = annotation != nullptr ? findAnnotation(*annotation, name) : nullptr;
  return argument != nullptr ? (*argument)[0].text : "";
}

std::string withPrefix(std::string_view prefix, std::string_view name) {
  return concat(
      {prefix, toUpper(name.substr(0, 1)), name.substr(std::min<size_t>(1, name.size()))});
}

std::string singularOf(std::string_view plural) {
  if (plural.ends_with("ies")) return concat({plural.substr(0, plural.size() - 3), "y"});
  const bool addsEs =
      plural.ends_with("sses") || plural.ends_with("xes") || plural.ends_with("ches");
  return std::string(plural.substr(0, plural.size() - (addsEs ? 2 : 1)));
}

class MemberWriter {
 public:
  MemberWriter(Declarations& declarations, ClassInfo& info)
      : declarations_(declarations),
        classes_(declarations.classes),
        info_(info),
        self_(declarations.typeOf(info.id)) {}

  void write() {
    const Node& node = *info_.node;
    if (node.has(kInterface)) return;
    if (node.has(kEnum)) writeEnumMembers();
    if (node.has(kRecord)) writeRecordMembers();
    for (const FieldInfo& field : info_.fields) {
      if (field.node->is(Syntax::Variable)) writeAccessors(field);
    }
    writeConstructors();
    if (node.has(kRecord) || has("Data") || has("Value") || has("ToString"))
      add(info_, "toString", Generated::ToString, {}, Kind::String);
    if (node.has(kRecord) || has("Data") || has("Value") || has("EqualsAndHashCode"))
      add(info_, "equals", Generated::Equals, {Type()}, Kind::Boolean);
    if (const Node* builder = has("Builder") ? classAnnotation(info_, "Builder")
                                             : classAnnotation(info_, "SuperBuilder"))
      writeBuilder(*builder);
    for (size_t i = 0; i < info_.methods.size() && info_.methods[i].node != nullptr; ++i) {
      const Node* builder =
          findAnnotation((*info_.methods[i].node)[part::kMethodAnnotations], "Builder");
      if (builder != nullptr) writeBuilder(*builder, &info_.methods[i]);
    }
    for (const LoggerAnnotation& logger : kLoggerAnnotations) {
      if (!has(logger.annotation)) continue;
      declarations_.addField(info_, {.name = "log", .isStatic = true, .isFinal = true},
                             declarations_.typeNamed(logger.type), nullptr);
    }
  }

 private:
  using Fields = std::vector<const FieldInfo*>;

  bool has(std::string_view annotation) const {
    return classAnnotation(info_, annotation) != nullptr;
  }
  const Node* annotationFor(const FieldInfo& field, std::string_view name) const {
    const Node* own = findAnnotation((*field.node)[part::kVariableAnnotations], name);
    return own != nullptr || classes_[field.id].isStatic ? own : classAnnotation(info_, name);
  }
  bool hasConstructor() const { return !info_.findMethods("<init>").empty(); }

  // What the user wrote wins, so this gives a method that is thrown away if they did.
  Method& add(ClassInfo& owner, std::string name, Generated generated, std::vector<Type> parameters,
              const Type& returns) {
    const bool isWritten = std::ranges::any_of(owner.findMethods(name), [&](uint32_t at) {
      const Method& method = owner.methods[at];
      const auto sameBase = [](const Type& a, const Type& b) { return a.base == b.base; };
      return method.parameters.size() == parameters.size() &&
             (name != "<init>" || std::ranges::equal(method.parameters, parameters, sameBase));
    });
    Method& method = isWritten ? discarded_ : owner.methods.emplace_back();
    return method = {.name = std::move(name),
                     .owner = &owner,
                     .parameters = std::move(parameters),
                     .returns = returns,
                     .generated = generated};
  }
  Method& add(ClassInfo& owner, std::string name, Generated generated, std::vector<Type> parameters,
              Kind returns) {
    return add(owner, std::move(name), generated, std::move(parameters),
               declarations_.typeOf(returns));
  }

  void writeEnumMembers() {
    Type array = self_;
    array.dimensions = 1;
    add(info_, "values", Generated::EnumValues, {}, array).isStatic = true;
    add(info_, "valueOf", Generated::EnumValueOf, {declarations_.typeOf(Kind::String)}, self_)
        .isStatic = true;
    add(info_, "name", Generated::EnumName, {}, Kind::String);
    add(info_, "toString", Generated::EnumName, {}, Kind::String);
    add(info_, "ordinal", Generated::EnumOrdinal, {}, Kind::Int);
  }

  void writeRecordMembers() {
    const Fields components = settableFields(info_);
    for (const FieldInfo* field : components)
      add(info_, classes_[field->id].name, Generated::Getter, {}, field->type).fields = {field->id};
    writeConstructor(components, nullptr);
  }

  void writeAccessors(const FieldInfo& field) {
    const jvm::Field& facts = classes_[field.id];
    const Node* style = annotationFor(field, "Accessors");
    const bool fluent = annotationArgument(style, "fluent") == "true";
    const bool chained = fluent || annotationArgument(style, "chain") == "true";
    const bool isBoolean = field.type.is(Type::Form::Primitive) && field.type.holds(Kind::Boolean);
    std::string_view stem = facts.name;
    if (isBoolean && stem.size() > 2 && stem.starts_with("is") && stem[2] <= 'Z')
      stem.remove_prefix(2);
    const auto addAccessor = [&](std::string name, Generated generated,
                                 std::vector<Type> parameters, const Type& returns) {
      Method& method = add(info_, std::move(name), generated, std::move(parameters), returns);
      method.fields = {field.id};
      method.isStatic = facts.isStatic;
    };
    const bool isData = annotationFor(field, "Data") != nullptr;
    if (isData || annotationFor(field, "Value") != nullptr ||
        annotationFor(field, "Getter") != nullptr) {
      addAccessor(fluent ? facts.name : withPrefix(isBoolean ? "is" : "get", stem),
                  Generated::Getter, {}, field.type);
    }
    if (!facts.isFinal && (isData || annotationFor(field, "Setter") != nullptr)) {
      addAccessor(fluent ? facts.name : withPrefix("set", stem), Generated::Setter, {field.type},
                  chained ? self_ : Type());
    }
    if (annotationFor(field, "With") != nullptr)
      addAccessor(withPrefix("with", stem), Generated::With, {field.type}, self_);
  }

  Fields settableFields(const ClassInfo& owner) const {
    Fields fields;
    for (const FieldInfo& field : owner.fields) {
      const jvm::Field& facts = classes_[field.id];
      if (facts.isStatic || field.node == nullptr) continue;
      const bool isFixed =
          facts.isFinal && (*field.node)[part::kInitializer] &&
          findAnnotation((*field.node)[part::kVariableAnnotations], "Default") == nullptr;
      if (!isFixed) fields.push_back(&field);
    }
    return fields;
  }

  void writeConstructor(const Fields& fields, const Node* annotation) {
    std::vector<Type> types;
    std::vector<FieldId> ids;
    for (const FieldInfo* field : fields) {
      types.push_back(field->type);
      ids.push_back(field->id);
    }
    add(info_, "<init>", Generated::Constructor, types, Type()).fields = ids;
    for (const std::string_view key : {"staticName", "staticConstructor"}) {
      const std::string_view factory = annotationArgument(annotation, key);
      if (!factory.empty())
        add(info_, std::string(factory), Generated::Constructor, types, self_).isStatic = true;
    }
  }

  void writeConstructors() {
    const Fields all = settableFields(info_);
    Fields required = all;
    std::erase_if(required, [&](const FieldInfo* field) {
      return (*field->node)[part::kInitializer] ||
             (!classes_[field->id].isFinal && annotationFor(*field, "NonNull") == nullptr);
    });
    if (has("NoArgsConstructor")) writeConstructor({}, classAnnotation(info_, "NoArgsConstructor"));
    if (has("AllArgsConstructor"))
      writeConstructor(all, classAnnotation(info_, "AllArgsConstructor"));
    if (has("RequiredArgsConstructor"))
      writeConstructor(required, classAnnotation(info_, "RequiredArgsConstructor"));
    if (hasConstructor()) return;
    if (has("Builder") || has("Value")) {
      writeConstructor(all, classAnnotation(info_, "Value"));
    } else {
      writeConstructor(has("Data") ? required : Fields(), classAnnotation(info_, "Data"));
    }
  }

  // The builder sets the class's fields, or else the parameters of `maker`.
  void writeBuilder(const Node& annotation, const Method* maker = nullptr) {
    const auto named = [&](std::string_view key, std::string_view standard) {
      const std::string_view given = annotationArgument(&annotation, key);
      return std::string(given.empty() ? standard : given);
    };
    ClassInfo& builder = declarations_.declareGenerated(
        info_, named("builderClassName", concat({info_.node->text, "Builder"})));
    info_.builder = &builder;
    const Type builderType = declarations_.typeOf(builder.id);
    std::vector<FieldId> built;
    for (size_t i = 0; maker != nullptr && i < (*maker->node)[part::kParameters].size(); ++i) {
      const std::string name((*maker->node)[part::kParameters][i].text);
      const FieldId held =
          declarations_
              .addField(builder, {.name = name, .isPrivate = true}, maker->parameters[i], nullptr)
              .id;
      add(builder, name, Generated::Setter, {maker->parameters[i]}, builderType).fields = {held};
    }
    for (const ClassInfo* owner = maker == nullptr ? &info_ : nullptr; owner != nullptr;
         owner = annotation.text == "SuperBuilder"
                     ? declarations_.infoOf(classes_[owner->id].superclass)
                     : nullptr) {
      for (const FieldInfo* field : settableFields(*owner)) {
        const std::string& name = classes_[field->id].name;
        const std::string prefix = named("setterPrefix", "");
        const FieldId held =
            declarations_.addField(builder, {.name = name, .isPrivate = true}, field->type, nullptr)
                .id;
        const Node* singular =
            findAnnotation((*field->node)[part::kVariableAnnotations], "Singular");
        if (singular != nullptr) {
          const std::string_view given = annotationArgument(singular, "value");
          const bool isMap = classes_.inherits(field->type.base, "java.util.Map");
          add(builder, given.empty() ? singularOf(name) : std::string(given), Generated::AddOne,
              std::vector<Type>(isMap ? 2 : 1), builderType)
              .fields = {held};
        }
        add(builder, prefix.empty() ? name : withPrefix(prefix, name), Generated::Setter,
            {field->type}, builderType)
            .fields = {held};
        built.push_back(field->id);
      }
    }
    Method& build = add(builder, named("buildMethodName", "build"), Generated::Build, {}, self_);
    build.fields = built;
    build.maker = maker;
    add(info_, named("builderMethodName", "builder"), Generated::NewBuilder, {}, builderType)
        .isStatic = true;
    add(info_, "toBuilder", Generated::ToBuilder, {}, builderType).fields = built;
  }

  Declarations& declarations_;
  jvm::Classes& classes_;
  ClassInfo& info_;
  Type self_;
  Method discarded_;
};

}  // namespace

void addGeneratedMembers(Declarations& declarations, ClassInfo& info) {
  MemberWriter(declarations, info).write();
}

bool hasBuilder(const ClassInfo& info) {
  return classAnnotation(info, "Builder") != nullptr ||
         classAnnotation(info, "SuperBuilder") != nullptr;
}

bool isUtilityClass(const ClassInfo& info) {
  return classAnnotation(info, "UtilityClass") != nullptr;
}

uint32_t impliedFieldFlags(const ClassInfo& info, const Node& field) {
  if (info.node->has(kInterface)) return kStatic | kFinal;
  if (isUtilityClass(info)) return kStatic;
  const bool isValue = classAnnotation(info, "Value") != nullptr && !field.has(kStatic) &&
                       findAnnotation(field[part::kVariableAnnotations], "NonFinal") == nullptr;
  return isValue ? kFinal | kPrivate : 0U;
}

}  // namespace joblens::java
