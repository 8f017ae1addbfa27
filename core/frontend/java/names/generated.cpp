#include "frontend/java/names/generated.h"

#include <algorithm>

#include "base/text.h"
#include "classes/generics.h"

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
  return info.node != nullptr ? findAnnotation(ClassSyntax(*info.node).annotations, name) : nullptr;
}

// Empty where the annotation or the argument is absent.
std::string_view annotationArgument(const Node* annotation, std::string_view name) {
  const Node* argument =
      annotation != nullptr ? findAnnotation(annotation->children, name) : nullptr;
  return argument != nullptr ? operandOf(*argument).text : "";
}

// As Lombok's AccessLevel names it. Empty where the annotation does not say.
std::string_view accessLevel(const Node* annotation, std::string_view name) {
  const Node* argument =
      annotation != nullptr ? findAnnotation(annotation->children, name) : nullptr;
  if (argument == nullptr) return "";
  const Node& level = operandOf(*argument);
  return level.is(Syntax::Chain) ? level.children.back().text : level.text;
}

bool isPublicLevel(std::string_view level) { return level.empty() || level == "PUBLIC"; }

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

// A method to write.
struct Recipe {
  std::string name;
  Generated generated = Generated::No;
  std::vector<Type> parameters;
  Type returns;
  std::vector<FieldId> fields;
  bool isStatic = false;
  const jvm::Method* maker = nullptr;
  bool isPublic = true;
};

class MemberWriter {
 public:
  MemberWriter(Declarations& declarations, ClassInfo& info)
      : declarations_(declarations),
        classes_(declarations.classes),
        info_(info),
        self_(jvm::selfType(classes_, info.id)) {}

  void write() {
    if (!info_.node->has(kInterface)) writeClassMembers();
    writeInitializer(true);
    writeInitializer(false);
  }

 private:
  using Fields = std::vector<const FieldInfo*>;

  bool has(std::string_view annotation) const {
    return classAnnotation(info_, annotation) != nullptr;
  }
  const Node* annotationFor(const FieldInfo& field, std::string_view name) const {
    const Node* own = fieldAnnotation(field, name);
    return own != nullptr || classes_[field.id].isStatic ? own : classAnnotation(info_, name);
  }
  const Type& typeOf(const FieldInfo& field) const { return classes_[field.id].genericType; }

  // What the user wrote wins.
  void add(ClassInfo& owner, Recipe recipe) {
    const auto takesItsPlace = [&](const jvm::Method* method) {
      return method->parameters.size() == recipe.parameters.size() &&
             (recipe.name != jvm::kConstructor ||
              std::ranges::equal(classes_.signatureOf(*method).parameters, recipe.parameters, {},
                                 &Type::base, &Type::base));
    };
    if (std::ranges::any_of(classes_.ownMethods(owner.id, recipe.name), takesItsPlace)) return;
    const bool isInitializer = recipe.generated == Generated::StaticInitializer ||
                               recipe.generated == Generated::FieldInitializer;
    declarations_.addMethod(
        {.owner = &owner,
         .generated = recipe.generated,
         .fields = std::move(recipe.fields),
         .maker = recipe.maker},
        {.name = recipe.name,
         .isStatic = recipe.isStatic,
         .isPrivate = isInitializer,
         .isPublic = recipe.isPublic && !isInitializer,
         .location = classes_[owner.id].location},
        {.parameters = std::move(recipe.parameters), .returns = recipe.returns});
  }

  void writeClassMembers() {
    const Node& node = *info_.node;
    const size_t writtenMethods = info_.methods.size();
    if (node.has(kEnum)) writeEnumMembers();
    if (node.has(kRecord)) writeRecordMembers();
    for (const FieldInfo& field : info_.fields) {
      if (field.node->is(Syntax::Variable)) writeAccessors(field);
    }
    writeConstructors();
    const bool isData = node.has(kRecord) || has("Data") || has("Value");
    if (isData || has("ToString"))
      add(info_, {"toString", Generated::ToString, {}, jvm::typeOf(classes_, Kind::String)});
    // Lombok writes neither if the class has one of them.
    const bool hasEither = !classes_.ownMethods(info_.id, "equals").empty() ||
                           !classes_.ownMethods(info_.id, "hashCode").empty();
    if (node.has(kRecord) || (!hasEither && (isData || has("EqualsAndHashCode")))) {
      add(info_, {"equals", Generated::Equals, {Type()}, jvm::typeOf(classes_, Kind::Boolean)});
      add(info_, {"hashCode", Generated::HashCode, {}, jvm::typeOf(classes_, Kind::Int)});
    }
    if (const Node* builder = classAnnotation(info_, has("Builder") ? "Builder" : "SuperBuilder"))
      writeBuilder(*builder);
    for (size_t i = 0; i < writtenMethods; ++i) {
      const MethodInfo& maker = info_.methods[i];
      if (const Node* builder = findAnnotation(MethodSyntax(*maker.node).annotations, "Builder"))
        writeBuilder(*builder, maker.method);
    }
    for (const LoggerAnnotation& logger : kLoggerAnnotations) {
      if (!has(logger.annotation)) continue;
      declarations_.addField(info_, {.name = "log", .isStatic = true, .isFinal = true},
                             jvm::typeNamed(classes_, logger.type), nullptr);
    }
  }

  void writeInitializer(bool isStatic) {
    const auto needsField = [&](const FieldInfo& field) {
      return classes_[field.id].isStatic == isStatic &&
             (field.node == nullptr || field.node->is(Syntax::EnumConstant) ||
              VariableSyntax(*field.node).initializer);
    };
    const auto needsBlock = [&](const Node& member) {
      return member.is(Syntax::Initializer) && member.has(kStatic) == isStatic;
    };
    if (std::ranges::none_of(info_.fields, needsField) &&
        std::ranges::none_of(info_.members(), needsBlock))
      return;
    add(info_, {.name = std::string(isStatic ? jvm::kStaticInitializer : jvm::kFieldInitializer),
                .generated = isStatic ? Generated::StaticInitializer : Generated::FieldInitializer,
                .isStatic = isStatic});
  }

  void writeEnumMembers() {
    Type array = self_;
    array.dimensions = 1;
    add(info_, {"values", Generated::EnumValues, {}, array, {}, true});
    add(info_, {"valueOf",
                Generated::EnumValueOf,
                {jvm::typeOf(classes_, Kind::String)},
                self_,
                {},
                true});
  }

  void writeRecordMembers() {
    const Fields components = settableFields(info_);
    for (const FieldInfo* field : components)
      add(info_, {classes_[field->id].name, Generated::Getter, {}, typeOf(*field), {field->id}});
    writeConstructor(components, nullptr);
  }

  void writeAccessors(const FieldInfo& field) {
    const jvm::Field& facts = classes_[field.id];
    const Type& type = facts.genericType;
    const Node* style = annotationFor(field, "Accessors");
    const bool fluent = annotationArgument(style, "fluent") == "true";
    const bool chained = fluent || annotationArgument(style, "chain") == "true";
    const bool isBoolean = type.is(Type::Form::Primitive) && type.holds(Kind::Boolean);
    std::string_view stem = facts.name;
    if (isBoolean && stem.size() > 2 && stem.starts_with("is") && stem[2] <= 'Z')
      stem.remove_prefix(2);
    const auto addAccessor = [&](std::string name, Generated generated,
                                 std::vector<Type> parameters, const Type& returns,
                                 std::string_view annotation) {
      const std::string_view level = accessLevel(annotationFor(field, annotation), "value");
      if (level == "NONE") return;
      add(info_, {std::move(name),
                  generated,
                  std::move(parameters),
                  returns,
                  {field.id},
                  facts.isStatic,
                  nullptr,
                  isPublicLevel(level)});
    };
    const bool isData = annotationFor(field, "Data") != nullptr;
    if (isData || annotationFor(field, "Value") != nullptr ||
        annotationFor(field, "Getter") != nullptr) {
      addAccessor(fluent ? facts.name : withPrefix(isBoolean ? "is" : "get", stem),
                  Generated::Getter, {}, type, "Getter");
    }
    if (!facts.isFinal && (isData || annotationFor(field, "Setter") != nullptr)) {
      addAccessor(fluent ? facts.name : withPrefix("set", stem), Generated::Setter, {type},
                  chained ? self_ : Type(), "Setter");
    }
    if (!facts.isStatic && annotationFor(field, "With") != nullptr)
      addAccessor(withPrefix("with", stem), Generated::With, {type}, self_, "With");
  }

  Fields settableFields(const ClassInfo& owner) const {
    Fields fields;
    for (const FieldInfo& field : owner.fields) {
      const jvm::Field& facts = classes_[field.id];
      if (facts.isStatic || field.node == nullptr) continue;
      const bool isFixed = facts.isFinal && VariableSyntax(*field.node).initializer &&
                           fieldAnnotation(field, "Default") == nullptr;
      if (!isFixed) fields.push_back(&field);
    }
    return fields;
  }

  // One that only a builder needs is not offered to other code.
  void writeConstructor(const Fields& fields, const Node* annotation, bool isOffered = true) {
    std::vector<Type> types;
    std::vector<FieldId> ids;
    for (const FieldInfo* field : fields) {
      types.push_back(typeOf(*field));
      ids.push_back(field->id);
    }
    const bool isPublic = isPublicLevel(accessLevel(annotation, "access")) &&
                          annotationArgument(annotation, "staticName").empty() &&
                          annotationArgument(annotation, "staticConstructor").empty();
    add(info_, {std::string(jvm::kConstructor),
                Generated::Constructor,
                types,
                {},
                ids,
                false,
                nullptr,
                isPublic && isOffered});
    for (const std::string_view key : {"staticName", "staticConstructor"}) {
      const std::string_view factory = annotationArgument(annotation, key);
      if (!factory.empty())
        add(info_, {std::string(factory), Generated::Constructor, types, self_, {}, true});
    }
  }

  void writeConstructors() {
    const Fields all = settableFields(info_);
    Fields required = all;
    std::erase_if(required, [&](const FieldInfo* field) {
      return VariableSyntax(*field->node).initializer ||
             (!classes_[field->id].isFinal && annotationFor(*field, "NonNull") == nullptr);
    });
    if (has("NoArgsConstructor")) writeConstructor({}, classAnnotation(info_, "NoArgsConstructor"));
    if (has("AllArgsConstructor"))
      writeConstructor(all, classAnnotation(info_, "AllArgsConstructor"));
    if (has("RequiredArgsConstructor"))
      writeConstructor(required, classAnnotation(info_, "RequiredArgsConstructor"));
    if (!classes_.ownMethods(info_.id, jvm::kConstructor).empty()) return;
    if (has("Builder") || has("Value")) {
      writeConstructor(all, classAnnotation(info_, "Value"), !has("Builder"));
    } else {
      writeConstructor(has("Data") ? required : Fields(), classAnnotation(info_, "Data"),
                       !has("SuperBuilder"));
    }
  }

  FieldId addBuilderField(std::string name, const Type& type) {
    return declarations_
        .addField(*info_.builder, {.name = std::move(name), .isPrivate = true}, type, nullptr)
        .id;
  }

  // The builder's members for one of the class's fields.
  void writeBuilderSetters(const FieldInfo& field, std::string_view prefix) {
    ClassInfo& builder = *info_.builder;
    const Type builderType = jvm::typeOf(classes_, builder.id);
    const std::string& name = classes_[field.id].name;
    std::vector<FieldId> held{addBuilderField(name, typeOf(field))};
    if (fieldAnnotation(field, "Default") != nullptr)
      held.push_back(addBuilderField(setFlagName(name), jvm::typeOf(classes_, Kind::Boolean)));
    if (const Node* singular = fieldAnnotation(field, "Singular")) {
      const std::string_view given = annotationArgument(singular, "value");
      const bool isMap = classes_.inherits(typeOf(field).base, "java.util.Map");
      add(builder, {given.empty() ? singularOf(name) : std::string(given), Generated::AddOne,
                    std::vector<Type>(isMap ? 2 : 1), builderType, held});
    }
    add(builder, {prefix.empty() ? name : withPrefix(prefix, name),
                  Generated::Setter,
                  {typeOf(field)},
                  builderType,
                  held});
  }

  // The builder sets the class's fields, or else the parameters of `maker`.
  void writeBuilder(const Node& annotation, const jvm::Method* maker = nullptr) {
    const auto named = [&](std::string_view key, std::string_view standard) {
      const std::string_view given = annotationArgument(&annotation, key);
      return std::string(given.empty() ? standard : given);
    };
    ClassInfo& builder = declarations_.declareGenerated(
        info_, named("builderClassName", concat({info_.node->text, "Builder"})));
    info_.builder = &builder;
    const Type builderType = jvm::typeOf(classes_, builder.id);
    for (size_t i = 0; maker != nullptr && i < maker->parameterNames.size(); ++i) {
      const std::string name(maker->parameterNames[i].name);
      const Type& type = classes_.signatureOf(*maker).parameters[i];
      add(builder, {name, Generated::Setter, {type}, builderType, {addBuilderField(name, type)}});
    }
    std::vector<FieldId> built;
    for (const ClassInfo* owner = maker == nullptr ? &info_ : nullptr; owner != nullptr;
         owner = annotation.text == "SuperBuilder"
                     ? declarations_.infoOf(classes_[owner->id].superclass)
                     : nullptr) {
      for (const FieldInfo* field : settableFields(*owner)) {
        writeBuilderSetters(*field, annotationArgument(&annotation, "setterPrefix"));
        built.push_back(field->id);
      }
    }
    add(builder,
        {named("buildMethodName", "build"), Generated::Build, {}, self_, built, false, maker});
    add(info_,
        {named("builderMethodName", "builder"), Generated::NewBuilder, {}, builderType, {}, true});
    add(info_, {"toBuilder", Generated::ToBuilder, {}, builderType, built});
  }

  Declarations& declarations_;
  jvm::Classes& classes_;
  ClassInfo& info_;
  Type self_;
};

}  // namespace

void addGeneratedMembers(Declarations& declarations, ClassInfo& info) {
  MemberWriter(declarations, info).write();
}

const Node* fieldAnnotation(const FieldInfo& field, std::string_view name) {
  return findAnnotation(VariableSyntax(*field.node).annotations, name);
}

std::string setFlagName(std::string_view field) { return concat({field, "$set"}); }

bool isLeftOutOfHash(const FieldInfo& field) {
  const Node* choice = classAnnotation(*field.owner, "EqualsAndHashCode");
  const auto picksFields = [](const Node& argument) {
    return isOneOf(argument.text, {"of", "exclude", "onlyExplicitlyIncluded"});
  };
  return field.node == nullptr || fieldAnnotation(field, "Exclude") != nullptr ||
         (choice != nullptr && std::ranges::any_of(choice->children, picksFields));
}

bool hasBuilder(const ClassInfo& info) {
  return classAnnotation(info, "Builder") != nullptr ||
         classAnnotation(info, "SuperBuilder") != nullptr;
}

bool isUtilityClass(const ClassInfo& info) {
  return classAnnotation(info, "UtilityClass") != nullptr;
}

uint32_t impliedFieldFlags(const ClassInfo& info, const Node& field) {
  if (info.node->has(kInterface)) return kStatic | kFinal | kPublic;
  if (isUtilityClass(info)) return kStatic;
  const bool isValue = classAnnotation(info, "Value") != nullptr && !field.has(kStatic) &&
                       findAnnotation(VariableSyntax(field).annotations, "NonFinal") == nullptr;
  if (isValue) return kFinal | kPrivate;
  const Node* defaults = field.has(kStatic) ? nullptr : classAnnotation(info, "FieldDefaults");
  const bool isOpened = accessLevel(defaults, "level") == "PUBLIC" && !field.has(kPrivate);
  return (isOpened ? kPublic : 0U) |
         (annotationArgument(defaults, "makeFinal") == "true" ? kFinal : 0U);
}

}  // namespace joblens::java
