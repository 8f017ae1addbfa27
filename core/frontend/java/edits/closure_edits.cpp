#include "frontend/java/edits/closure_edits.h"

#include "frontend/java/edits/detachment.h"

namespace joblens::java {

Trail EditedObject::declaration() const {
  const jvm::GraphClass& type = *object.type;
  if (!type.location.hasText() || type.origin != jvm::Origin::User) return {};
  const Trail root = classes.rootOf(type.location.file);
  if (type.kind == jvm::ClassKind::Lambda) {
    const Trail lambda = root.downTo(Syntax::Lambda, type.location);
    const Trail reference = root.downTo(Syntax::MethodRef, type.location);
    return reference.nodes.size() > lambda.nodes.size() ? reference : lambda;
  }
  const Trail created = root.downTo(Syntax::New, type.location);
  const Trail named = root.downTo(Syntax::Class, type.location);
  const bool isAnonymous =
      created && NewSyntax(created.last()).body && created.nodes.size() + 1 >= named.nodes.size();
  return isAnonymous ? created : named;
}

std::vector<std::string> EditedObject::inheritedFields() const {
  std::vector<std::string> names;
  for (const jvm::GraphLink& link : object.links) {
    if (link.field && !link.isDeclared) names.push_back(link.name);
  }
  return names;
}

OuterEdit startEdit(const Detachment& detachment, std::span<const std::string> names) {
  OuterEdit edit{.edits = detachment.editsAround(), .staticNames = detachment.staticNames()};
  const std::vector<OuterValue> values = detachment.values();
  for (size_t i = 0; i < values.size(); ++i) {
    if (values[i].holder == nullptr) continue;
    edit.values.push_back(
        {names[i], std::string(values[i].isComputed ? "" : values[i].fields.back().node->text)});
  }
  return edit;
}

}  // namespace joblens::java
