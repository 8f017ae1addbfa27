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

bool isPublicLevel(std::string_view level) { return level.empty() || level == "PUBLIC"; }

class MemberWriter {
 public:
  MemberWriter(Declarations& declarations, ClassInfo& info)
      : declarations_(declarations),
        classes_(declarations.classes),
        info_(info),
        config_(declarations.lombokConfig(info)),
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

  void add(Recipe recipe) { addGeneratedMethod(declarations_, info_, std::move(recipe)); }

  void writeClassMembers() {
    const Node& node = *info_.node;
    const size_t writtenMethods = info_.methods.size();
    if (node.has(kEnum)) writeEnumMembers();
    if (node.has(kRecord)) writeRecordMembers();
    for (const FieldInfo& field : info_.fields) {
      if (field.node->is(Syntax::Variable)) writeAccessors(field);
    }
    writeConstructors();
    if ((has("Data") || has("Value")) && config_.isOn("noargsconstructor.extraprivate") &&
        !ClassSyntax(node).superclass) {
      add({.name = std::string(jvm::kConstructor),
           .generated = Generated::Constructor,
           .isPrivate = true});
    }
    const bool isData = node.has(kRecord) || has("Data") || has("Value");
    if (isData || has("ToString"))
      add({"toString", Generated::ToString, {}, jvm::typeOf(classes_, Kind::String)});
    // Lombok writes neither if the class has one of them.
    const bool hasEither = !classes_.ownMethods(info_.id, "equals").empty() ||
                           !classes_.ownMethods(info_.id, "hashCode").empty();
    if (node.has(kRecord) || (!hasEither && (isData || has("EqualsAndHashCode")))) {
      add({"equals", Generated::Equals, {Type()}, jvm::typeOf(classes_, Kind::Boolean)});
      add({"hashCode", Generated::HashCode, {}, jvm::typeOf(classes_, Kind::Int)});
    }
    if (const Node* builder = classAnnotation(info_, has("Builder") ? "Builder" : "SuperBuilder"))
      addBuilder(declarations_, info_, *builder);
    for (size_t i = 0; i < writtenMethods; ++i) {
      const MethodInfo& maker = info_.methods[i];
      if (const Node* builder = findAnnotation(MethodSyntax(*maker.node).annotations, "Builder"))
        addBuilder(declarations_, info_, *builder, &maker);
    }
    for (const LoggerAnnotation& logger : kLoggerAnnotations) {
      if (!has(logger.annotation)) continue;
      const jvm::Field field{.name = std::string(config_.text("log.fieldname", "log")),
                             .isStatic = config_.text("log.fieldisstatic") != "false",
                             .isFinal = true,
                             .isPrivate = true,
                             .location = classes_[info_.id].nameLocation};
      declarations_.addField(info_, field, jvm::typeNamed(classes_, logger.type), nullptr)
          .isLogger = true;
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
    add({.name = std::string(isStatic ? jvm::kStaticInitializer : jvm::kFieldInitializer),
         .generated = isStatic ? Generated::StaticInitializer : Generated::FieldInitializer,
         .isStatic = isStatic,
         .isPrivate = true});
  }

  void writeEnumMembers() {
    Type array = self_;
    array.dimensions = 1;
    add({"values", Generated::EnumValues, {}, array, {}, true});
    add({"valueOf",
         Generated::EnumValueOf,
         {jvm::typeOf(classes_, Kind::String)},
         self_,
         {},
         true});
  }

  void writeRecordMembers() {
    const Fields components = settableFields(classes_, info_);
    for (const FieldInfo* field : components)
      add({classes_[field->id].name, Generated::Getter, {}, typeOf(*field), {field->id}});
    writeConstructor(components, nullptr);
  }

  void writeAccessors(const FieldInfo& field) {
    const jvm::Field& facts = classes_[field.id];
    const Type& type = field.valueType;
    const bool lazy = isLazy(*field.node);
    if (lazy || hasBuilderDefault(field)) {
      add({.name = valueMethodOf(facts.name),
           .generated = Generated::FieldValue,
           .returns = type,
           .fields = {field.id},
           .isStatic = facts.isStatic || !lazy,
           .isPrivate = true});
    }
    const AccessorStyle style(field, config_);
    if (style.property.empty() || facts.name.starts_with('$')) return;
    const auto addAccessor = [&](std::string_view annotation, bool isImplied, Recipe recipe) {
      const Node* own = annotationFor(field, annotation);
      const std::string_view level = annotationArgument(own, "value");
      if ((own == nullptr && (!isImplied || facts.isStatic)) || level == "NONE") return;
      recipe.fields = {field.id};
      recipe.isStatic = facts.isStatic;
      recipe.isPublic = isPublicLevel(level);
      add(std::move(recipe));
    };
    const bool isBoolean = type.is(Type::Form::Primitive) && type.holds(Kind::Boolean);
    addAccessor(
        "Getter", has("Data") || has("Value"),
        {style.getter(isBoolean), lazy ? Generated::LazyGetter : Generated::Getter, {}, type});
    if (!facts.isFinal) {
      addAccessor(
          "Setter", has("Data"),
          {style.setter(isBoolean), Generated::Setter, {type}, style.isChained ? self_ : Type()});
    }
    if (!facts.isStatic)
      addAccessor("With", false, {style.wither(isBoolean), Generated::With, {type}, self_});
  }

  // `onConstructor = @__(@Inject)`, or its newer spelling.
  std::vector<jvm::Annotation> passedOnBy(const Node* annotation) const {
    if (annotation == nullptr) return {};
    const std::string_view text =
        declarations_.runtime.sources.text(info_.unit().location(*annotation));
    std::vector<jvm::Annotation> found;
    for (const std::string_view name : {"Inject", "Autowired", "JsonCreator"}) {
      if (contains(text, concat({"@", name}))) found.push_back({std::string(name)});
    }
    return found;
  }

  // One that only a builder needs is not offered to other code.
  void writeConstructor(const Fields& fields, const Node* annotation, bool isOffered = true) {
    Recipe recipe{.name = std::string(jvm::kConstructor),
                  .generated = Generated::Constructor,
                  .annotations = passedOnBy(annotation)};
    for (const FieldInfo* field : fields) {
      recipe.parameters.push_back(typeOf(*field));
      recipe.fields.push_back(field->id);
      recipe.parameterNames.push_back({field->node->text, classes_[field->id].location});
    }
    const std::string factory = concat({annotationArgument(annotation, "staticName"),
                                        annotationArgument(annotation, "staticConstructor")});
    const std::string_view level = annotationArgument(annotation, "access");
    recipe.isPublic = isOffered && isPublicLevel(level);
    recipe.isPrivate = level == "PRIVATE" || !factory.empty();
    if (!factory.empty())
      add({factory, Generated::Constructor, recipe.parameters, self_, {}, true});
    add(std::move(recipe));
  }

  // Each passes its arguments to the superclass.
  void writeExceptionConstructors() {
    const Type message = jvm::typeOf(classes_, Kind::String);
    const Type cause = jvm::typeNamed(classes_, "java.lang.Throwable");
    for (const std::vector<Type>& parameters : {std::vector<Type>(), {message}, {message, cause}})
      add({std::string(jvm::kConstructor), Generated::Constructor, parameters});
  }

  void writeConstructors() {
    if (has("StandardException")) return writeExceptionConstructors();
    const Fields all = settableFields(classes_, info_);
    Fields required = all;
    std::erase_if(required, [&](const FieldInfo* field) {
      return (VariableSyntax(*field->node).initializer && !hasBuilderDefault(*field)) ||
             (!classes_[field->id].isFinal && fieldAnnotation(*field, "NonNull") == nullptr);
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

  Declarations& declarations_;
  jvm::Classes& classes_;
  ClassInfo& info_;
  const LombokConfig& config_;
  Type self_;
};

}  // namespace

void addGeneratedMembers(Declarations& declarations, ClassInfo& info) {
  MemberWriter(declarations, info).write();
}

void addGeneratedMethod(Declarations& declarations, ClassInfo& owner, Recipe recipe) {
  jvm::Classes& classes = declarations.classes;
  const auto takesItsPlace = [&](const jvm::Method* method) {
    return method->parameters.size() == recipe.parameters.size() &&
           std::ranges::count(
               method->annotations, "Tolerate",
               [](const jvm::Annotation& each) { return afterLast(each.name, "."); }) == 0 &&
           (recipe.name != jvm::kConstructor ||
            std::ranges::equal(classes.signatureOf(*method).parameters, recipe.parameters, {},
                               &Type::base, &Type::base));
  };
  if (std::ranges::any_of(classes.ownMethods(owner.id, recipe.name), takesItsPlace)) return;
  declarations.addMethod({.owner = &owner,
                          .generated = recipe.generated,
                          .fields = std::move(recipe.fields),
                          .maker = recipe.maker,
                          .properties = std::move(recipe.properties)},
                         {.name = recipe.name,
                          .isStatic = recipe.isStatic,
                          .isPrivate = recipe.isPrivate,
                          .isPublic = recipe.isPublic && !recipe.isPrivate,
                          .location = classes[owner.id].location,
                          .parameterNames = std::move(recipe.parameterNames),
                          .annotations = std::move(recipe.annotations)},
                         {.parameters = std::move(recipe.parameters), .returns = recipe.returns});
}

std::vector<const FieldInfo*> settableFields(const jvm::Classes& classes, const ClassInfo& owner) {
  std::vector<const FieldInfo*> fields;
  for (const FieldInfo& field : owner.fields) {
    const jvm::Field& facts = classes[field.id];
    if (facts.isStatic || field.node == nullptr || facts.name.starts_with('$')) continue;
    if (!facts.isFinal || !VariableSyntax(*field.node).initializer || hasBuilderDefault(field))
      fields.push_back(&field);
  }
  return fields;
}

std::string valueMethodOf(std::string_view field) { return concat({"$default$", field}); }

}  // namespace joblens::java
