// The edit that makes a member class static, and hands it what it read through its constructors.
#include "base/text.h"
#include "frontend/java/edits/closure_edits.h"
#include "frontend/java/edits/creations.h"
#include "frontend/java/edits/detachment.h"
#include "frontend/java/edits/helper_methods.h"

namespace joblens::java {
namespace {

bool isInitializer(const Node& member) {
  return !member.has(kStatic) &&
         (member.is(Syntax::Initializer) ||
          (member.is(Syntax::Variable) && VariableSyntax(member).initializer));
}

class ConstructorEditor {
 public:
  ConstructorEditor(const Trail& type, const Detachment& detachment,
                    const std::vector<std::string>& names)
      : type_(type),
        members_(ClassSyntax(type.last()).members),
        detachment_(detachment),
        values_(detachment.values()),
        names_(names),
        parameters_(parametersFor(values_, names)),
        indent_(concat({type.indentAt(type.last().begin), type.indentUnit()})),
        inside_(concat({indent_, type.indentUnit()})),
        edits_(detachment.editsOfCode(names)) {}

  std::vector<TextEdit> edit() {
    if (values_.empty()) return std::move(edits_);
    addFields();
    for (const Node& member : members_) {
      if (isInitializer(member) && mustWait(member)) moveToConstructors(member);
    }
    const std::vector<const Node*> constructors = constructorsOf(type_.last());
    for (const Node* constructor : constructors) extend(MethodSyntax(*constructor));
    if (constructors.empty()) addConstructor();
    if (!fields_.empty())
      edits_.push_back(type_.insert(memberListOf(type_.last()).begin + 1, fields_));
    return std::move(edits_);
  }

 private:
  // A value that only construction needs is not kept, so it need not be serializable.
  void addFields() {
    for (size_t i = 0; i < values_.size(); ++i) {
      const bool isKept = std::ranges::any_of(members_, [&](const Node& member) {
        return !isInitializer(member) && !isConstructor(member) &&
               detachment_.isUsedIn(member, values_[i]);
      });
      if (!isKept) continue;
      fields_ += concat({"\n", indent_, "private final ", parameters_[i], ";"});
      statements_ += concat({"\n", inside_, "this.", names_[i], " = ", names_[i], ";"});
    }
  }

  // Initializers run before the constructor's body, which is where the values arrive.
  bool mustWait(const Node& member) const {
    const auto isUsed = [&](const OuterValue& value) {
      return detachment_.isUsedIn(member, value);
    };
    return std::ranges::any_of(values_, isUsed) || anyNode(member, [&](const Node& node) {
             const bool callsOwn =
                 node.is(Syntax::Call) && std::ranges::any_of(members_, [&](const Node& other) {
                   return other.is(Syntax::Method) && other.text == node.text &&
                          !other.has(kStatic);
                 });
             return callsOwn || node.is(Syntax::This) ||
                    (node.is(Syntax::Name) && std::ranges::any_of(moved_, [&](const Node* code) {
                       return anyNode(*code, [&](const Node& set) {
                         const Node* target = set.is(Syntax::Variable) ? &set : targetOf(set);
                         return target != nullptr && anyNode(*target, [&](const Node& name) {
                                  return name.text == node.text;
                                });
                       });
                     }));
           });
  }

  void moveToConstructors(const Node& member) {
    moved_.push_back(&member);
    const bool isBlock = member.is(Syntax::Initializer);
    const Node& code = isBlock ? operandOf(member) : VariableSyntax(member).initializer;
    const std::string text = type_.moved(type_.edited(code, edits_), member.begin, inside_);
    std::erase_if(edits_, [&](const TextEdit& edit) {
      return code.begin <= edit.location.begin && edit.location.end <= code.end;
    });
    if (isBlock) {
      statements_ += concat({"\n", inside_, text});
      edits_.push_back(type_.replace(endOfTextBefore(member.begin), member.end, ""));
      return;
    }
    const std::string creation =
        code.is(Syntax::ArrayLiteral)
            ? concat({"new ", type_.spell(VariableSyntax(member).type), " "})
            : "";
    statements_ += concat({"\n", inside_, "this.", member.text, " = ", creation, text, ";"});
    const auto equals = static_cast<uint32_t>(type_.source.find('=', member.anchor));
    edits_.push_back(type_.replace(endOfTextBefore(equals), code.end, ""));
  }

  // The line break after a `//` comment must stay.
  uint32_t endOfTextBefore(uint32_t byte) const {
    const auto end = static_cast<uint32_t>(type_.source.find_last_not_of(" \t\r\n", byte - 1) + 1);
    return contains(afterLast(type_.text(0, end), "\n"), "//") ? byte : end;
  }

  void extend(const MethodSyntax& constructor) {
    edits_.push_back(addToList(type_, parameterListOf(constructor.node), parameters_));
    const Node& first =
        constructor.body.size() > 0 ? constructor.body.children.front() : kAbsentNode;
    if (first.is(Syntax::Delegate) && first.text == "this") {
      edits_.push_back(addToList(type_, argumentListOf(first), names_));
      return;
    }
    for (const Node& parameter : constructor.parameters) {
      const auto isHidden = [&](const Node& node) {
        return node.is(Syntax::Name) && node.text == parameter.text;
      };
      if (std::ranges::any_of(moved_, [&](const Node* code) { return anyNode(*code, isHidden); }))
        throw Obstacle{Message("advice.outer")};
    }
    if (statements_.empty()) return;
    const uint32_t at = first.is(Syntax::Delegate) ? first.end : constructor.body.begin + 1;
    const bool endsLine = trim(type_.source.substr(at, type_.source.find('\n', at) - at)).empty();
    edits_.push_back(
        type_.insert(at, concat({statements_, endsLine ? "" : "\n", endsLine ? "" : indent_})));
  }

  // After the fields that the class starts with.
  void addConstructor() {
    const std::string text =
        concat({"\n\n", indent_, type_.last().text, "(", join(parameters_, ", "), ") {",
                statements_, "\n", indent_, "}"});
    const auto afterFields = std::ranges::find_if(
        members_, [](const Node& member) { return !member.is(Syntax::Variable); });
    if (afterFields == members_.begin()) {
      fields_ += text.substr(fields_.empty() ? 1 : 0) + "\n";
    } else {
      edits_.push_back(type_.insert(type_.afterComment(std::prev(afterFields)->end), text));
    }
  }

  const Trail& type_;
  NodeSpan members_;
  const Detachment& detachment_;
  std::vector<OuterValue> values_;
  const std::vector<std::string>& names_;
  std::vector<std::string> parameters_;
  // Of the class's members, and of their statements.
  std::string indent_;
  std::string inside_;
  std::vector<TextEdit> edits_;
  // What the class starts with, and what each constructor does first.
  std::string fields_;
  std::string statements_;
  std::vector<const Node*> moved_;
};

}  // namespace

std::optional<OuterEdit> makeClassStatic(const EditedObject& inner) {
  const Trail type = inner.declaration();
  if (!type || !type.last().is(Syntax::Class) || type.last().has(kStatic)) return std::nullopt;
  const Trail outer = type.enclosingClass();
  if (!outer || &type.memberOf(outer.last()) != &type.last()) return std::nullopt;
  const Detachment detachment(inner.classes, type, inner.inheritedFields());
  if (!takesStaticMembers(outer)) throw Obstacle{Message("advice.outer.nested")};
  const std::vector<std::string> names = detachment.plainNames();
  OuterEdit edit = startEdit(detachment, names);
  for (const std::vector<TextEdit>& edits :
       {ConstructorEditor(type, detachment, names).edit(),
        declareStatic(inner.classes, type, detachment.values(), detachment.typeParameters())})
    edit.edits.insert(edit.edits.begin(), edits.begin(), edits.end());
  return edit;
}

}  // namespace joblens::java
