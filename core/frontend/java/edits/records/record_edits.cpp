#include "frontend/java/edits/records/record_edits.h"

#include <cctype>

#include "base/text.h"

namespace joblens::java {
namespace {

constexpr std::string_view kTypeInfoPackage = "org.apache.flink.api.common.typeinfo.";

// Writes qualified names as the file would, and gathers the imports that this takes.
class NameShortener {
 public:
  explicit NameShortener(const Trail& place) : place_(place) {}

  std::string type(std::string_view qualified) {
    std::string text;
    while (!qualified.empty()) {
      const size_t end = std::min(qualified.find_first_of("<>, []"), qualified.size());
      text += end > 0 ? name(qualified.substr(0, end)) : std::string(1, qualified[0]);
      qualified.remove_prefix(std::max<size_t>(end, 1));
    }
    return text;
  }

  std::string name(std::string_view qualified) {
    const std::string_view simple = afterLast(qualified, ".");
    if (qualified == concat({"java.lang.", simple})) return std::string(simple);
    std::string own;
    for (const Node& node : place_.root().children) {
      if (node.is(Syntax::Package)) own = concat({node.text, "."});
      if (!node.is(Syntax::Import) || afterLast(node.text, ".") != simple) continue;
      return std::string(node.text == qualified ? simple : qualified);
    }
    const bool isOwn =
        qualified.starts_with(own) && qualified[own.size()] >= 'A' && qualified[own.size()] <= 'Z';
    if (isOwn) {
      qualified.remove_prefix(own.size());
      const std::string top = concat({place_.nodes[1]->text, "."});
      return std::string(qualified.starts_with(top) ? qualified.substr(top.size()) : qualified);
    }
    if (anyNode(place_.root(),
                [&](const Node& node) { return node.is(Syntax::Class) && node.text == simple; }))
      return std::string(qualified);
    if (simple != qualified) imports_.emplace_back(qualified);
    return std::string(simple);
  }

  std::vector<TextEdit> with(std::vector<TextEdit> edits) const {
    place_.addImports(imports_, edits);
    return edits;
  }

 private:
  const Trail& place_;
  std::vector<std::string> imports_;
};

// What returns() and TypeInformation.of() take.
std::string hintFor(NameShortener& names, std::string_view type) {
  if (!contains(type, "<")) return names.type(type) + ".class";
  return concat({"new ", names.name(concat({kTypeInfoPackage, "TypeHint"})), "<", names.type(type),
                 ">() {}"});
}

// Where a modifier stands between a declaration's annotations and its name.
std::optional<uint32_t> findModifier(const Trail& trail, const Node& node, NodeSpan annotations,
                                     std::string_view word) {
  const uint32_t begin =
      annotations.empty() ? node.begin : std::min(annotations.back().end, node.anchor);
  const std::string_view head = trail.text(begin, node.anchor);
  const auto isInName = [&](size_t at) {
    return at < head.size() &&
           (std::isalnum(static_cast<unsigned char>(head[at])) != 0 || head[at] == '_');
  };
  for (size_t at = head.find(word); at != std::string_view::npos; at = head.find(word, at + 1)) {
    if (!isInName(at - 1) && !isInName(at + word.size())) return begin + static_cast<uint32_t>(at);
  }
  return std::nullopt;
}

// Adds the members that a class lacks, and opens those that it has.
class ClassEditor {
 public:
  explicit ClassEditor(const Trail& declaration)
      : trail_(declaration), syntax_(declaration.last()) {}

  bool mend(const types::RuleResult& rule) {
    const auto forEach = [&](bool (ClassEditor::*add)(const Node&)) {
      return std::ranges::all_of(rule.culprits, [&](const std::string& name) {
        const Node* field = member(Syntax::Variable, name);
        return field != nullptr && (this->*add)(*field);
      });
    };
    switch (rule.rule) {
      case types::PojoRule::PublicClass:
        return isMemberClass() && makePublic(syntax_.node, syntax_.annotations);
      case types::PojoRule::Getters:
        return forEach(&ClassEditor::addGetter);
      case types::PojoRule::Setters:
        return forEach(&ClassEditor::addSetter);
      case types::PojoRule::Constructor:
        return rule.culprits.empty() && addConstructor();
      default:
        return false;
    }
  }

  const Node* member(Syntax kind, std::string_view name) const {
    const auto found = std::ranges::find_if(
        syntax_.members, [&](const Node& node) { return node.is(kind) && node.text == name; });
    return found != syntax_.members.end() ? &*found : nullptr;
  }

  // Each line of `text` is indented by its leading tabs.
  void addMember(std::string_view text) {
    added_ += '\n';
    for (const std::string_view line : split(text, '\n')) {
      const size_t tabs = line.find_first_not_of('\t');
      added_ += concat({"\n", trail_.indentAt(syntax_.node.begin)});
      for (size_t level = 0; level <= tabs; ++level) added_ += trail_.indentUnit();
      added_ += line.substr(tabs);
    }
  }

  std::vector<TextEdit> finish() {
    if (!added_.empty())
      edits_.push_back(trail_.insert(trail_.afterComment(syntax_.members.back().end), added_));
    return std::move(edits_);
  }

 private:
  // A top-level class would need a file of its own to be public, and a local one cannot be.
  bool isMemberClass() const {
    const Trail outer = trail_.enclosingClass();
    return outer && &trail_.memberOf(outer.last()) == &syntax_.node;
  }

  bool makePublic(const Node& node, NodeSpan annotations) {
    for (const std::string_view word : {"private", "protected"}) {
      if (const auto at = findModifier(trail_, node, annotations, word)) {
        edits_.push_back(trail_.replace(*at, *at + static_cast<uint32_t>(word.size()), "public"));
        return true;
      }
    }
    const uint32_t from = annotations.empty() ? node.begin : annotations.back().end;
    const size_t start = trail_.source.find_first_not_of(" \t\r\n", from);
    edits_.push_back(trail_.insert(static_cast<uint32_t>(start), "public "));
    return true;
  }

  // Flink sets each field after it has made the object.
  bool dropFinal(const Node& field) {
    if (!field.has(kFinal)) return true;
    const VariableSyntax variable(field);
    const auto at = findModifier(trail_, field, variable.annotations, "final");
    if (!at || variable.initializer) return false;
    const TextEdit edit = trail_.replace(
        *at, *at + (trail_.text(*at, field.anchor).starts_with("final ") ? 6 : 5), "");
    if (std::ranges::count(edits_, edit.location, &TextEdit::location) == 0) edits_.push_back(edit);
    return true;
  }

  // A method of that name is either made public, or stands in the way.
  bool addAccessor(std::string_view prefix, const Node& field, std::string_view result,
                   std::string_view rest) {
    const std::string name =
        concat({prefix, toUpper(field.text.substr(0, 1)), field.text.substr(1)});
    if (const Node* written = member(Syntax::Method, name))
      return !written->has(kPublic) && makePublic(*written, MethodSyntax(*written).annotations);
    addMember(concat({"public ", result, " ", name, rest, ";\n}"}));
    return true;
  }

  bool addGetter(const Node& field) {
    return addAccessor("get", field, trail_.spell(VariableSyntax(field).type),
                       concat({"() {\n\treturn ", field.text}));
  }

  bool addSetter(const Node& field) {
    const std::string parameter =
        concat({"(", trail_.spell(VariableSyntax(field).type), " ", field.text, ")"});
    return dropFinal(field) &&
           addAccessor("set", field, "void",
                       concat({parameter, " {\n\tthis.", field.text, " = ", field.text}));
  }

  bool addConstructor() {
    for (const Node& node : syntax_.members) {
      if (isConstructor(node) && MethodSyntax(node).parameters.empty())
        return makePublic(node, MethodSyntax(node).annotations);
    }
    // The superclass may have no such constructor, and Lombok's builder needs the one that it
    // writes.
    const auto isLomboks = [](const Node& annotation) {
      return isOneOf(annotation.text,
                     {"Builder", "SuperBuilder", "Value", "Data", "NoArgsConstructor"});
    };
    const bool hasOwn = std::ranges::any_of(syntax_.members, isConstructor);
    if (syntax_.superclass || (!hasOwn && std::ranges::any_of(syntax_.annotations, isLomboks)))
      return false;
    addMember(concat({"public ", syntax_.node.text, "() {}"}));
    return std::ranges::all_of(syntax_.members, [&](const Node& node) {
      return !node.is(Syntax::Variable) || node.has(kStatic) || VariableSyntax(node).initializer ||
             dropFinal(node);
    });
  }

  const Trail& trail_;
  const ClassSyntax syntax_;
  std::vector<TextEdit> edits_;
  std::string added_;
};

}  // namespace

std::vector<TextEdit> addReturns(const Trail& call, std::string_view type) {
  NameShortener names(call);
  const Node& node = call.last();
  // A call that begins its line is followed by another that does.
  const bool beginsLine = trim(afterLast(call.source.substr(0, node.begin), "\n")) == ".";
  const std::string gap = beginsLine ? concat({"\n", call.indentAt(node.begin)}) : "";
  return names.with({call.insert(node.end, concat({gap, ".returns(", hintFor(names, type), ")"}))});
}

std::vector<TextEdit> addTypeArgument(const Trail& call, std::string_view type) {
  NameShortener names(call);
  const std::string argument = concat({names.name(concat({kTypeInfoPackage, "TypeInformation"})),
                                       ".of(", hintFor(names, type), ")"});
  return names.with({call.insert(call.last().children.back().end, ", " + argument)});
}

RecordEdits makePojo(const Trail& declaration, const types::TypeInfo& type) {
  if (ClassSyntax(declaration.last()).members.empty() && !declaration.last().has(kRecord))
    return std::nullopt;
  ClassEditor editor(declaration);
  for (const types::RuleResult& rule : type.rules) {
    const bool canMend =
        !declaration.last().has(kRecord) || rule.rule == types::PojoRule::PublicClass;
    if (!rule.holds && !(canMend && editor.mend(rule))) return std::nullopt;
  }
  return editor.finish();
}

RecordEdits addHashCode(const Trail& declaration, const types::TypeInfo& type) {
  const ClassSyntax syntax(declaration.last());
  ClassEditor editor(declaration);
  // Only these have a hash that is the same in every JVM.
  const auto isStable = [](const types::Component& field) {
    return field.type->is(types::Category::Basic) || field.type->is(types::Category::Time);
  };
  if (syntax.superclass || !syntax.typeParameters.empty() ||
      editor.member(Syntax::Method, "equals") != nullptr ||
      !std::ranges::all_of(type.components, isStable))
    return std::nullopt;
  NameShortener names(declaration);
  const std::string objects = names.name("java.util.Objects");
  std::vector<std::string> fields;
  std::vector<std::string> tests;
  for (const types::Component& field : type.components) {
    fields.push_back(field.name);
    tests.push_back(concat({objects, ".equals(this.", field.name, ", that.", field.name, ")"}));
  }
  const std::string_view name = syntax.node.text;
  editor.addMember(concat({"@Override\npublic int hashCode() {\n\treturn ", objects, ".hash(",
                           join(fields, ", "), ");\n}"}));
  editor.addMember(
      concat({"@Override\npublic boolean equals(Object other) {\n\tif (other == null || "
              "other.getClass() != "
              "getClass()) return false;\n\t",
              name, " that = (", name, ") other;\n\treturn ", join(tests, "\n\t\t\t&& "), ";\n}"}));
  return names.with(editor.finish());
}

}  // namespace joblens::java
