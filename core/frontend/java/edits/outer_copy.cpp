// The edit that reads the enclosing object's values into locals, for the function to capture.
#include "base/text.h"
#include "frontend/java/edits/closure_edits.h"
#include "frontend/java/edits/detachment.h"

namespace joblens::java {
namespace {

// The innermost statement around the function that stands between braces. Empty if there is none.
Trail statementAround(const Trail& function) {
  for (size_t i = function.nodes.size() - 1; i-- > 0 && !function.nodes[i]->is(Syntax::Class);) {
    if (function.nodes[i]->is(Syntax::Block) && function.source[function.nodes[i]->begin] == '{')
      return function.upTo(*function.nodes[i + 1]);
  }
  return {};
}

// Such a condition may be what keeps `config.rate` from being read where `config` is null.
bool isUnderCondition(const Trail& function, const Trail& statement) {
  return std::ranges::any_of(
      std::span(function.nodes).subspan(statement.nodes.size() - 1), [](const Node* node) {
        return node->is(Syntax::If) || node->is(Syntax::Switch) || node->is(Syntax::Conditional);
      });
}

// The names by which a field is read, or nothing if a method could not stand in for it.
std::optional<std::vector<Trail>> readersOf(SourceClasses& classes, const Trail& field) {
  const Node& node = field.last();
  const auto isNamed = [&](const Node& other) {
    return other.text == node.text && &other != &node;
  };
  const auto isWrite = [&](const Node& other) {
    const Node* target = targetOf(other);
    return target != nullptr && anyNode(*target, isNamed);
  };
  if (!VariableSyntax(node).annotations.empty() ||
      std::ranges::count(field.parent().children, node.begin, &Node::begin) > 1 ||
      anyNode(field.root(), isWrite))
    return std::nullopt;
  std::vector<Trail> readers;
  for (const Trail& file : classes.filesWith(node.text, field)) {
    if (file.file != field.file && node.has(kPrivate)) continue;
    for (Trail& mention : trailsTo(file, isNamed)) {
      const Node& other = mention.last();
      if (other.is(Syntax::String) || other.is(Syntax::Call)) continue;
      if (file.file != field.file || (!other.is(Syntax::Name) && !other.is(Syntax::Member)) ||
          mention.passes(&node))
        return std::nullopt;
      readers.push_back(std::move(mention));
    }
  }
  return readers;
}

class Copier {
 public:
  Copier(const EditedObject& inner, const Trail& function)
      : classes_(inner.classes),
        function_(function),
        // The arguments of an anonymous class are evaluated outside it.
        detachment_(inner.classes,
                    function.last().is(Syntax::New)
                        ? function.downTo(NewSyntax(function.last()).body)
                        : function,
                    inner.inheritedFields()),
        values_(detachment_.values()) {
    std::vector<std::string> taken(inner.takenNames.begin(), inner.takenNames.end());
    for (const OuterValue& value : values_) {
      names_.push_back(value.holder == nullptr ? value.name
                                               : function.freshName("local", value.name, taken));
      taken.push_back(names_.back());
    }
  }

  std::optional<OuterEdit> beforeStatement(const Trail& statement) const {
    for (const OuterValue& value : values_) {
      requireSettled(statement, value);
      if ((value.isComputed || value.fields.size() > 1) && isUnderCondition(function_, statement))
        return std::nullopt;
    }
    OuterEdit edit = start();
    const std::string locals = copies(function_.indentAt(statement.last().begin));
    if (!locals.empty())
      edit.edits.insert(edit.edits.begin(), function_.insert(statement.last().begin, locals));
    for (TextEdit& inside : detachment_.editsOfCode(names_))
      edit.edits.push_back(std::move(inside));
    return edit.edits.empty() ? std::nullopt : std::optional(edit);
  }

  // A field's initializer has no room for locals, and runs before a constructor has set anything.
  std::optional<OuterEdit> inMethodFor(const Trail& field) const {
    OuterEdit edit = start();
    if (edit.values.empty()) return beforeStatement(field);
    const std::optional<std::vector<Trail>> readers = readersOf(classes_, field);
    if (!readers) return std::nullopt;
    for (const Trail& reader : *readers) {
      for (const OuterValue& value : values_) requireSettled(reader, value);
      edit.edits.push_back(reader.insert(reader.last().end, "()"));
    }
    const VariableSyntax declared(field.last());
    std::string access;
    for (const std::string_view word :
         split(field.text(declared.node.begin, declared.type.begin), ' ')) {
      if (isOneOf(word, {"private", "protected", "public"})) access = concat({word, " "});
    }
    const std::string_view indent = field.indentAt(declared.node.begin);
    const std::string inside = concat({indent, field.indentUnit()});
    const std::string code = field.edited(function_.last(), detachment_.editsOfCode(names_));
    edit.edits.insert(
        edit.edits.begin(),
        field.replace(
            declared.node.begin, declared.node.end,
            concat({access, field.spell(declared.type), " ", declared.node.text, "() {\n", inside,
                    copies(inside), "return ", field.moved(code, function_.last().begin, inside),
                    ";\n", indent, "}"})));
    edit.replacedField = declared.node.text;
    return edit;
  }

 private:
  OuterEdit start() const {
    OuterEdit edit = startEdit(detachment_, names_);
    edit.newNames = names_;
    return edit;
  }

  std::string copies(std::string_view indent) const {
    std::string text;
    for (size_t i = 0; i < values_.size(); ++i) {
      const OuterValue& value = values_[i];
      if (value.holder == nullptr) continue;
      text += concat({"final ", value.type.spell(value.type.last()), " ", names_[i], " = ",
                      readAt(function_, value), ";\n", indent});
    }
    return text;
  }

  SourceClasses& classes_;
  const Trail& function_;
  Detachment detachment_;
  std::vector<OuterValue> values_;
  std::vector<std::string> names_;
};

}  // namespace

std::optional<OuterEdit> copyOuterValues(const EditedObject& inner) {
  const Trail function = inner.declaration();
  if (!function || !function.enclosingClass()) return std::nullopt;
  if (const Trail statement = statementAround(function)) {
    if (statement.last().is(Syntax::Delegate)) return std::nullopt;
    return Copier(inner, function).beforeStatement(statement);
  }
  const Node& member = function.memberOf(function.enclosingClass().last());
  if (!member.is(Syntax::Variable) || &function.parent() != &member) return std::nullopt;
  return Copier(inner, function).inMethodFor(function.upTo(member));
}

}  // namespace joblens::java
