// The edit that builds a function's fields on the cluster, in open().
#include <algorithm>

#include "base/text.h"
#include "frontend/java/edits/closure_edits.h"
#include "frontend/java/names/lombok.h"

namespace joblens::java {
namespace {

constexpr std::string_view kRichBase = "org.apache.flink.api.common.functions.AbstractRichFunction";

bool isRichClass(std::string_view name, const Release& release) {
  while (name != kRichBase) {
    const std::optional<jvm::LibraryClass> facts = jvm::findLibraryClass(name, release);
    if (!facts) return false;
    name = facts->superclass;
  }
  return true;
}

bool namesField(const Node& node, std::string_view field) {
  if (node.is(Syntax::Name)) return node.text == field;
  if (!node.is(Syntax::Chain)) return false;
  const ChainSyntax chain(node);
  return chain.primary.is(Syntax::This) && chain.primary.text.empty() &&
         chain.selectors.size() == 1 && chain.selectors.front().is(Syntax::Member) &&
         chain.selectors.front().text == field;
}

// The value that a statement such as `this.field = value;` assigns, or null.
const Node* valueAssignedTo(const Node& statement, std::string_view field) {
  if (!statement.is(Syntax::Expression) || !operandOf(statement).is(Syntax::Assign)) return nullptr;
  const AssignSyntax assignment(operandOf(statement));
  return assignment.node.text.empty() && namesField(assignment.target, field) ? &assignment.value
                                                                              : nullptr;
}

size_t countMentions(const Node& code, std::string_view name) {
  size_t count = 0;
  forEachNode(code, [&](const Node& node) {
    if ((node.is(Syntax::Name) || node.is(Syntax::Member)) && node.text == name) ++count;
  });
  return count;
}

class OpenEditor {
 public:
  OpenEditor(const EditedObject& function, Trail trail, const Release& release)
      : facts_(*function.object.type),
        trail_(std::move(trail)),
        type_(trail_.last().is(Syntax::New) ? NewSyntax(trail_.last()).body : trail_.last()),
        members_(memberListOf(type_.node)),
        release_(release) {}

  bool moveField(std::string_view name) {
    const auto field = std::ranges::find_if(members_.children, [&](const Node& member) {
      return member.is(Syntax::Variable) && member.text == name;
    });
    // Lombok wants a lazy field final.
    if (field == members_.children.end() || isLazy(*field) ||
        std::ranges::count(members_.children, field->begin, &Node::begin) > 1)
      return false;
    const Node& initializer = VariableSyntax(*field).initializer;
    const Node* value = initializer ? &initializer : nullptr;
    for (const Node& member : members_.children) {
      const bool runsOnClient = member.is(Syntax::Variable) || member.is(Syntax::Initializer) ||
                                isOneOf(member.text, {"<init>", "getProducedType"});
      if (!runsOnClient || countMentions(member, name) == 0) continue;
      // The field will be null on the client, so nothing there may use it.
      if (value != nullptr || member.text != "<init>") return false;
      value = takeFromConstructor(member, name);
      if (value == nullptr) return false;
    }
    if (value == nullptr || value->is(Syntax::ArrayLiteral) || value->is(Syntax::Null))
      return false;
    moved_.emplace_back(name, value);
    redeclare(*field);
    return true;
  }

  std::optional<std::vector<TextEdit>> finish() {
    if (!isRichClass(facts_.superclass, release_) && !makeRich()) return std::nullopt;
    std::ranges::stable_sort(moved_, {}, [](const auto& field) { return field.second->begin; });
    const std::string_view indent = trail_.indentAt(type_.members.front().begin);
    const std::string inside = concat({indent, trail_.indentUnit()});
    std::string statements;
    for (const auto& [name, value] : moved_) {
      statements += concat({"\n", inside, "this.", name, " = ",
                            trail_.moved(trail_.text(*value), value->begin, inside), ";"});
    }
    if (!addToOpen(statements)) addOpen(statements, indent);
    trail_.addImports(imports_, edits_);
    return std::move(edits_);
  }

 private:
  void redeclare(const Node& field) {
    const Node& type = VariableSyntax(field).type;
    std::string modifiers(trail_.source.substr(field.begin, type.begin - field.begin));
    if (const size_t at = modifiers.rfind("final "); field.has(kFinal) && at != std::string::npos)
      modifiers.erase(at, 6);
    std::erase(modifiers, '\r');
    edits_.push_back(trail_.replace(field.begin, field.end,
                                    concat({modifiers, field.has(kTransient) ? "" : "transient ",
                                            trail_.spell(type), " ", field.text, ";"})));
  }

  // A parameter that the value needs must be kept in a field of the same name.
  const Node* takeFromConstructor(const Node& constructor, std::string_view name) {
    const Node& block = MethodSyntax(constructor).body;
    const NodeSpan body = block.children;
    const auto statementFor = [&](std::string_view field) {
      return std::ranges::find_if(
          body, [&](const Node& statement) { return valueAssignedTo(statement, field); });
    };
    const auto statement = statementFor(name);
    if (statement == body.end() || countMentions(constructor, name) != 1) return nullptr;
    const Node* value = valueAssignedTo(*statement, name);
    bool isMovable = true;
    forEachNode(constructor, [&](const Node& local) {
      if (!local.is(Syntax::Variable) || countMentions(*value, local.text) == 0) return;
      if (local.begin >= value->begin && local.end <= value->end) return;
      const auto kept = statementFor(local.text);
      isMovable &= kept != body.end() && AssignSyntax(operandOf(*kept)).target.is(Syntax::Chain) &&
                   trail_.text(*valueAssignedTo(*kept, local.text)) == local.text;
    });
    if (!isMovable) return nullptr;
    const uint32_t after = statement == body.begin() ? block.begin + 1 : std::prev(statement)->end;
    const bool isBlank = trim(trail_.source.substr(after, statement->begin - after)).empty();
    edits_.push_back(trail_.replace(isBlank ? after : statement->begin, statement->end, ""));
    return value;
  }

  // MapFunction becomes RichMapFunction, and so on. Windows refuse rich reducers and aggregators.
  bool makeRich() {
    if (facts_.interfaces.empty() || type_.superclass || type_.node.has(kEnum | kRecord))
      return false;
    const std::string_view plain = facts_.interfaces[0];
    const std::string_view simple = afterLast(plain, ".");
    const std::string rich =
        concat({plain.substr(0, plain.size() - simple.size()), "Rich", simple});
    if (!isRichClass(rich, release_) || isOneOf(simple, {"ReduceFunction", "AggregateFunction"}))
      return false;
    const bool isAnonymous = &type_.node != &trail_.last();
    const Node& written = isAnonymous ? NewSyntax(trail_.last()).type : type_.interfaces.front();
    const std::string replacement =
        concat({"Rich", simple, trail_.text(written).substr(written.text.size())});
    imports_.push_back(rich);
    if (isAnonymous) {
      edits_.push_back(trail_.replace(written.begin, written.end, replacement));
      return true;
    }
    const NodeSpan all = type_.interfaces;
    const auto keyword = static_cast<uint32_t>(trail_.source.rfind("implements", written.begin));
    edits_.push_back(
        trail_.replace(keyword, all.size() > 1 ? all[1].begin : written.end,
                       concat({"extends ", replacement, all.size() > 1 ? " implements " : ""})));
    return true;
  }

  bool addToOpen(std::string_view statements) {
    const auto open = std::ranges::find_if(members_.children, [](const Node& member) {
      return member.is(Syntax::Method) && member.text == "open" &&
             MethodSyntax(member).parameters.size() == 1 && MethodSyntax(member).body;
    });
    if (open == members_.children.end()) return false;
    const Node& body = MethodSyntax(*open).body;
    const bool callsSuper =
        body.size() > 0 && trail_.text(body.children.front()).starts_with("super.");
    edits_.push_back(
        trail_.insert(callsSuper ? body.children.front().end : body.begin + 1, statements));
    return true;
  }

  void addOpen(std::string_view statements, std::string_view indent) {
    imports_.emplace_back(release_.hasOpenContext
                              ? "org.apache.flink.api.common.functions.OpenContext"
                              : "org.apache.flink.configuration.Configuration");
    const std::string type = nameFor(imports_.back());
    uint32_t at = members_.begin + 1;
    for (const Node& member : members_.children) {
      if (member.is(Syntax::Variable) || member.text == "<init>") at = member.end;
    }
    edits_.push_back(
        trail_.insert(trail_.afterComment(at),
                      concat({"\n\n", indent, "@Override\n", indent, "public void open(", type,
                              release_.hasOpenContext ? " openContext" : " parameters",
                              ") throws Exception {", statements, "\n", indent, "}"})));
  }

  // The simple name, unless the file imports another class by it, such as Hadoop's Configuration.
  std::string nameFor(std::string name) {
    for (const Node& node : trail_.root().children) {
      if (node.is(Syntax::Import) && node.text != name &&
          afterLast(node.text, ".") == afterLast(name, ".")) {
        std::erase(imports_, name);
        return name;
      }
    }
    return std::string(afterLast(name, "."));
  }

  const jvm::GraphClass& facts_;
  Trail trail_;
  ClassSyntax type_;
  const Node& members_;
  const Release& release_;
  // Each field's name and value.
  std::vector<std::pair<std::string_view, const Node*>> moved_;
  std::vector<std::string> imports_;
  std::vector<TextEdit> edits_;
};

}  // namespace

std::optional<std::vector<TextEdit>> buildInOpen(const EditedObject& function,
                                                 std::span<const std::string> fields,
                                                 const Release& release) {
  Trail trail = function.declaration();
  if (!trail || function.object.type->kind == jvm::ClassKind::Lambda || fields.empty())
    return std::nullopt;
  OpenEditor editor(function, std::move(trail), release);
  for (const std::string& field : fields) {
    if (!editor.moveField(field)) return std::nullopt;
  }
  return editor.finish();
}

}  // namespace joblens::java
