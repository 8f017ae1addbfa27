// The edit that creates an anonymous class in a static method, where it has no enclosing object.
#include "base/text.h"
#include "frontend/java/edits/closure_edits.h"
#include "frontend/java/edits/detachment.h"
#include "frontend/java/edits/helper_methods.h"

namespace joblens::java {
namespace {

// `var`, or a selector after it, may need the anonymous type itself, and a diamond hides it.
bool hasNameableType(const Trail& creation) {
  const Node& parent = creation.parent();
  return !creation.last().has(kDiamond) && !parent.is(Syntax::Chain) &&
         (!parent.is(Syntax::Variable) || VariableSyntax(parent).type);
}

}  // namespace

std::optional<OuterEdit> createInStaticMethod(const EditedObject& inner) {
  const Trail creation = inner.declaration();
  if (!creation || !creation.last().is(Syntax::New)) return std::nullopt;
  const NewSyntax created(creation.last());
  const Trail outer = creation.enclosingClass();
  const Node& member = creation.memberOf(outer.last());
  if (!hasNameableType(creation) || member.is(Syntax::EnumConstant)) return std::nullopt;
  const Detachment detachment(inner.classes, creation, inner.inheritedFields());
  if (!takesStaticMembers(outer)) throw Obstacle{Message("advice.outer.nested")};
  std::vector<std::string> generics;
  for (const Node* parameter : detachment.typeParameters())
    generics.emplace_back(creation.text(*parameter));

  const std::vector<OuterValue> values = detachment.values();
  std::vector<std::string> arguments;
  for (const OuterValue& value : values) {
    requireSettled(creation, value);
    arguments.push_back(readAt(creation, value));
  }
  const std::vector<std::string> names = detachment.plainNames();
  const std::string name =
      creation.freshName("new", afterLast(created.type.text, "."), inner.takenNames);
  const std::string code = creation.edited(created.node, detachment.editsOfCode(names));
  const std::string_view indent = creation.indentAt(member.begin);
  const std::string inside = concat({indent, creation.indentUnit()});
  // The arguments of the superclass's constructor may throw what the method around them does.
  const std::string thrown =
      member.is(Syntax::Method) && !created.arguments.empty() ? creation.throwsClause(member) : "";

  OuterEdit edit = startEdit(detachment, names);
  edit.newNames = {name};
  edit.edits.insert(
      edit.edits.begin(),
      {creation.replace(created.node.begin, created.node.end,
                        concat({name, "(", join(arguments, ", "), ")"})),
       creation.insert(
           member.end,
           concat({"\n\n", indent, "private static ", inAngles(generics),
                   generics.empty() ? "" : " ", creation.text(created.type), " ", name, "(",
                   join(parametersFor(values, names), ", "), ")", thrown, " {\n", inside, "return ",
                   creation.moved(code, created.node.begin, inside), ";\n", indent, "}"}))});
  return edit;
}

}  // namespace joblens::java
