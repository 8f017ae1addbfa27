// The edit that builds a function's fields on the cluster, in open().
#include <algorithm>

#include "base/text.h"
#include "frontend/java/edits/closure_edits.h"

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
  return node.is(Syntax::Chain) && node.size() == 2 && node[0].is(Syntax::This) &&
         node[0].text.empty() && node[1].is(Syntax::Member) && node[1].text == field;
}

// The value that a statement such as `this.field = value;` assigns, or null.
const Node* valueAssignedTo(const Node& statement, std::string_view field) {
  if (!statement.is(Syntax::Expression) || !statement[0].is(Syntax::Assign)) return nullptr;
  const Node& assignment = statement[0];
  return assignment.text.empty() && namesField(assignment[0], field) ? &assignment[1] : nullptr;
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
        type_(trail_.last().is(Syntax::New) ? trail_.last()[2] : trail_.last()),
        members_(type_[part::kMembers]),
        release_(release) {}

  bool moveField(std::string_view name) {
    const auto field = std::ranges::find_if(members_.children, [&](const Node& member) {
      return member.is(Syntax::Variable) && member.text == name;
    });
    if (field == members_.children.end() ||
        std::ranges::count(members_.children, field->begin, &Node::begin) > 1)
      return false;
    const Node& initializer = (*field)[part::kInitializer];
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

  Edits finish() {
    if (!isRichClass(facts_.superclass, release_) && !makeRich()) return std::nullopt;
    std::ranges::stable_sort(moved_, {}, [](const auto& field) { return field.second->begin; });
    const std::string_view indent = trail_.indentAt(members_[0].begin);
    const std::string inside = concat({indent, trail_.indentUnit()});
    std::string statements;
    for (const auto& [name, value] : moved_) {
      statements += concat({"\n", inside, "this.", name, " = ",
                            trail_.moved(trail_.text(*value), value->begin, inside), ";"});
    }
    if (!addToOpen(statements)) addOpen(statements, indent);
    addImports();
    return std::move(edits_);
  }

 private:
  void redeclare(const Node& field) {
    const Node& type = field[part::kType];
    std::string modifiers(trail_.source.substr(field.begin, type.begin - field.begin));
    if (const size_t at = modifiers.rfind("final "); field.has(kFinal) && at != std::string::npos)
      modifiers.erase(at, 6);
    std::erase(modifiers, '\r');
    edits_.push_back(trail_.replace(field.begin, field.end,
                                    concat({modifiers, field.has(kTransient) ? "" : "transient ",
                                            trail_.typeOf(field), " ", field.text, ";"})));
  }

  // A parameter that the value needs must be kept in a field of the same name.
  const Node* takeFromConstructor(const Node& constructor, std::string_view name) {
    const std::span<const Node> body = constructor[part::kBody].children;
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
      isMovable &= kept != body.end() && (*kept)[0][0].is(Syntax::Chain) &&
                   trail_.text((*kept)[0][1]) == local.text;
    });
    if (!isMovable) return nullptr;
    const uint32_t after =
        statement == body.begin() ? constructor[part::kBody].begin + 1 : std::prev(statement)->end;
    const bool isBlank = trim(trail_.source.substr(after, statement->begin - after)).empty();
    edits_.push_back(trail_.replace(isBlank ? after : statement->begin, statement->end, ""));
    return value;
  }

  // MapFunction becomes RichMapFunction, and so on. Windows refuse rich reducers and aggregators.
  bool makeRich() {
    if (facts_.interfaces.empty() || type_[part::kExtends] || type_.has(kEnum | kRecord))
      return false;
    const std::string_view plain = facts_.interfaces[0];
    const std::string_view simple = afterLast(plain, ".");
    const std::string rich =
        concat({plain.substr(0, plain.size() - simple.size()), "Rich", simple});
    if (!isRichClass(rich, release_) || isOneOf(simple, {"ReduceFunction", "AggregateFunction"}))
      return false;
    const bool isAnonymous = &type_ != &trail_.last();
    const Node& written = isAnonymous ? trail_.last()[0] : type_[part::kImplements][0];
    const std::string replacement =
        concat({"Rich", simple, trail_.text(written).substr(written.text.size())});
    imports_.push_back(rich);
    if (isAnonymous) {
      edits_.push_back(trail_.replace(written.begin, written.end, replacement));
      return true;
    }
    const Node& all = type_[part::kImplements];
    const auto keyword = static_cast<uint32_t>(trail_.source.rfind("implements", written.begin));
    edits_.push_back(
        trail_.replace(keyword, all.size() > 1 ? all[1].begin : written.end,
                       concat({"extends ", replacement, all.size() > 1 ? " implements " : ""})));
    return true;
  }

  bool addToOpen(std::string_view statements) {
    const auto open = std::ranges::find_if(members_.children, [](const Node& member) {
      return member.is(Syntax::Method) && member.text == "open" &&
             member[part::kParameters].size() == 1 && member[part::kBody];
    });
    if (open == members_.children.end()) return false;
    const Node& body = (*open)[part::kBody];
    const bool callsSuper = body.size() > 0 && trail_.text(body[0]).starts_with("super.");
    edits_.push_back(trail_.insert(callsSuper ? body[0].end : body.begin + 1, statements));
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
    // A comment at the end of that line stays with it.
    const std::string_view rest =
        trail_.source.substr(at, trail_.source.find_first_of("\r\n", at) - at);
    if (trim(rest).starts_with("//")) at += static_cast<uint32_t>(rest.size());
    edits_.push_back(
        trail_.insert(at, concat({"\n\n", indent, "@Override\n", indent, "public void open(", type,
                                  release_.hasOpenContext ? " openContext" : " parameters",
                                  ") throws Exception {", statements, "\n", indent, "}"})));
  }

  // The simple name, unless the file imports another class by it, such as Hadoop's Configuration.
  std::string nameFor(std::string name) {
    for (const Node& node : trail_.nodes[0]->children) {
      if (node.is(Syntax::Import) && node.text != name &&
          afterLast(node.text, ".") == afterLast(name, ".")) {
        std::erase(imports_, name);
        return name;
      }
    }
    return std::string(afterLast(name, "."));
  }

  // A paste without imports gets none.
  void addImports() {
    const Node* last = nullptr;
    for (const Node& node : trail_.nodes[0]->children) {
      if (!node.is(Syntax::Import)) continue;
      last = &node;
      std::erase_if(imports_, [&](const std::string& name) {
        return node.text == (node.has(kWildcard) ? name.substr(0, name.rfind('.')) : name);
      });
    }
    if (last == nullptr || imports_.empty()) return;
    std::ranges::sort(imports_);
    edits_.push_back(
        trail_.insert(last->end, concat({"\nimport ", join(imports_, ";\nimport "), ";"})));
  }

  const jvm::GraphClass& facts_;
  Trail trail_;
  const Node& type_;
  const Node& members_;
  const Release& release_;
  // Each field's name and value.
  std::vector<std::pair<std::string_view, const Node*>> moved_;
  std::vector<std::string> imports_;
  std::vector<TextEdit> edits_;
};

}  // namespace

Edits buildInOpen(const EditedObject& function, std::span<const std::string> fields,
                  const Release& release) {
  Trail trail = function.declaration();
  if (!trail || trail.last().is(Syntax::Lambda) || fields.empty()) return std::nullopt;
  OpenEditor editor(function, std::move(trail), release);
  for (const std::string& field : fields) {
    if (!editor.moveField(field)) return std::nullopt;
  }
  return editor.finish();
}

}  // namespace joblens::java
