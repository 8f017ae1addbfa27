// The members behind Lombok's @Builder and @SuperBuilder.

#include "base/text.h"
#include "classes/generics.h"
#include "frontend/java/names/generated.h"

namespace joblens::java {
namespace {

class BuilderWriter {
 public:
  BuilderWriter(Declarations& declarations, ClassInfo& info, const Node& annotation)
      : declarations_(declarations),
        classes_(declarations.classes),
        info_(info),
        annotation_(annotation),
        builder_(declareBuilder()),
        builderType_(jvm::typeOf(classes_, builder_.id)) {}

  void write(const MethodInfo* maker) {
    info_.builder = &builder_;
    if (maker != nullptr) {
      addParameters(*maker);
    } else {
      addFields(info_);
    }
    const bool callsMethod = maker != nullptr && maker->method->name != jvm::kConstructor;
    addGeneratedMethod(declarations_, builder_,
                       {.name = named("buildMethodName", "build"),
                        .generated = annotation_.text == "SuperBuilder" ? Generated::BuildLineage
                                                                        : Generated::Build,
                        .returns = callsMethod ? classes_.signatureOf(*maker->method).returns
                                               : jvm::selfType(classes_, info_.id),
                        .maker = maker != nullptr ? maker->method : nullptr,
                        .properties = properties_});
    addGeneratedMethod(
        declarations_, info_,
        {named("builderMethodName", "builder"), Generated::NewBuilder, {}, builderType_, {}, true});
    if (annotationArgument(&annotation_, "toBuilder") != "true") return;
    addGeneratedMethod(declarations_, info_,
                       {.name = "toBuilder",
                        .generated = Generated::NewBuilder,
                        .returns = builderType_,
                        .properties = properties_});
  }

 private:
  std::string named(std::string_view key, std::string_view standard) const {
    const std::string_view given = annotationArgument(&annotation_, key);
    return std::string(given.empty() ? standard : given);
  }

  // Lombok completes a builder class that the user has begun.
  ClassInfo& declareBuilder() {
    std::string pattern(declarations_.lombokConfig(info_).text("builder.classname", "*Builder"));
    if (const size_t star = pattern.find('*'); star != std::string::npos)
      pattern.replace(star, 1, info_.node->text);
    const std::string name = named("builderClassName", pattern);
    for (const uint32_t at : info_.findMembers(name)) {
      const Node& member = info_.members()[at];
      if (member.is(Syntax::Class))
        return declarations_.complete(declarations_.declareMember(info_, member));
    }
    return declarations_.declareGenerated(info_, name);
  }

  void addParameters(const MethodInfo& maker) {
    const NodeSpan parameters = parametersOf(info_, *maker.node);
    for (size_t i = 0; i < parameters.size(); ++i) {
      addProperty(parameters[i].text, VariableSyntax(parameters[i]).annotations,
                  {.type = classes_.signatureOf(*maker.method).parameters[i],
                   .field = classes_.findOwnField(info_.id, parameters[i].text)},
                  false);
    }
  }

  void addFields(const ClassInfo& owner) {
    const ClassInfo* super = declarations_.infoOf(classes_[owner.id].superclass);
    if (annotation_.text == "SuperBuilder" && super != nullptr && hasBuilder(*super))
      addFields(*super);
    for (const FieldInfo* field : settableFields(classes_, owner)) {
      const AccessorStyle style(*field, declarations_.lombokConfig(owner));
      addProperty(style.property.empty() ? field->node->text : style.property,
                  VariableSyntax(*field->node).annotations,
                  {.type = classes_[field->id].genericType, .field = field->id},
                  hasBuilderDefault(*field));
    }
  }

  FieldId requireField(const std::string& name, const Type& type) {
    if (const FieldId written = classes_.findOwnField(builder_.id, name)) return written;
    return declarations_.addField(builder_, {.name = name, .isPrivate = true}, type, nullptr).id;
  }

  void addProperty(std::string_view name, NodeSpan annotations, BuilderProperty property,
                   bool hasDefault) {
    const Node* singular = findAnnotation(annotations, "Singular");
    property.isSingular = singular != nullptr;
    property.isMap = classes_.inherits(property.type.base, "java.util.Map");
    const Type held = singular == nullptr
                          ? property.type
                          : jvm::typeNamed(classes_, property.isMap ? "java.util.LinkedHashMap"
                                                                    : "java.util.ArrayList");
    property.holder = requireField(concat({name, hasDefault ? "$value" : ""}), held);
    if (hasDefault)
      property.isSet = requireField(concat({name, "$set"}), jvm::typeOf(classes_, Kind::Boolean));
    properties_.push_back(property);

    const std::string_view verb = annotationArgument(&annotation_, "setterPrefix");
    if (singular == nullptr)
      return addStep(withVerb(verb, name), Generated::SetOne, {property.type});
    const std::string_view given = annotationArgument(singular, "value");
    const std::span<const Type> elements = property.type.typeArguments();
    std::vector<Type> element(elements.begin(), elements.end());
    element.resize(property.isMap ? 2 : 1);
    addStep(withVerb(verb, given.empty() ? singularOf(name) : given), Generated::AddOne, element);
    addStep(withVerb(verb, name), Generated::AddAll, {Type()});
    addStep(withVerb("clear", name), Generated::Clear, {});
  }

  // A method of the builder for the last property.
  void addStep(std::string name, Generated generated, std::vector<Type> parameters) {
    addGeneratedMethod(declarations_, builder_,
                       {.name = std::move(name),
                        .generated = generated,
                        .parameters = std::move(parameters),
                        .returns = builderType_,
                        .properties = {properties_.back()}});
  }

  Declarations& declarations_;
  jvm::Classes& classes_;
  ClassInfo& info_;
  const Node& annotation_;
  ClassInfo& builder_;
  Type builderType_;
  std::vector<BuilderProperty> properties_;
};

}  // namespace

void addBuilder(Declarations& declarations, ClassInfo& info, const Node& annotation,
                const MethodInfo* maker) {
  BuilderWriter(declarations, info, annotation).write(maker);
}

}  // namespace joblens::java
