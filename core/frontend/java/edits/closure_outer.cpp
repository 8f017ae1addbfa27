// Edits that cut a function loose from its enclosing object.
#include <algorithm>
#include <functional>
#include <utility>

#include "base/text.h"
#include "frontend/java/edits/closure_edits.h"

namespace joblens::java {
namespace {

Borrowings borrowingsOf(const EditedObject& inner, const Trail& trail) {
  std::vector<std::string> inherited;
  for (const jvm::GraphLink& link : inner.object.links) {
    if (link.field && !link.isDeclared) inherited.push_back(link.name);
  }
  return findBorrowings(trail, inherited);
}

// A static member may be added to the class at this index on every Java release.
bool takesStaticMembers(const Trail& trail, size_t index) {
  const Node& type = *trail.nodes[index];
  if (index == 0 || type.has(kInterface) || type[part::kClassTypeParameters].size() > 0 ||
      trail.source[type[part::kMembers].begin] != '{')
    return false;
  return index == 1 || type.has(kStatic | kEnum | kRecord);
}

// The variables as parameters, and as the arguments for them.
struct Passing {
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  // These turn `Outer.this.x` into `x`.
  std::vector<TextEdit> edits;
};

std::optional<Passing> passAsParameters(const Trail& trail, const Borrowings& borrowings) {
  if (borrowings.needsMore || borrowings.assigns) return std::nullopt;
  Passing passing;
  for (const Borrowed& borrowed : borrowings.variables) {
    const std::string type = trail.typeOf(*borrowed.variable);
    const std::string name(borrowed.variable->text);
    if (type.empty() || std::ranges::count(passing.arguments, name) > 0) return std::nullopt;
    // Its type must be one that a static member can name.
    Trail toType = trail;
    toType.nodes.back() = &(*borrowed.variable)[part::kType];
    if (findBorrowings(toType).needsMore) return std::nullopt;
    passing.parameters.push_back(concat({type, " ", name}));
    passing.arguments.push_back(name);
    for (const auto& [begin, end] : borrowed.uses) {
      if (end - begin == name.size()) continue;
      // The qualifier may be there because a local hides the field.
      bool isHidden = false;
      forEachNode(*trail.nodes[trail.enclosingClass() + 2], [&](const Node& node) {
        isHidden |= node.is(Syntax::Variable) && node.text == name;
      });
      if (isHidden) return std::nullopt;
      passing.edits.push_back(trail.replace(begin, end, name));
    }
  }
  return passing;
}

Edits createInStaticMethod(const Trail& trail, Passing passing) {
  const Node& created = trail.last();
  const Node& member = *trail.nodes[trail.enclosingClass() + 2];
  const Node& parent = *trail.nodes[trail.nodes.size() - 2];
  // `var`, or a selector after it, may need the anonymous type itself.
  const bool keepsType =
      parent.is(Syntax::Chain) || (parent.is(Syntax::Variable) && !parent[part::kType]);
  if (created.has(kDiamond) || keepsType || member.is(Syntax::EnumConstant)) return std::nullopt;
  std::string code(trail.text(created));
  std::ranges::stable_sort(passing.edits, {}, &TextEdit::location);
  std::ranges::reverse(passing.edits);
  for (const TextEdit& edit : passing.edits)
    code.replace(edit.location.begin - created.begin, edit.location.end - edit.location.begin,
                 edit.text);
  const std::string name = trail.freshName("new", afterLast(created[0].text, "."));
  const std::string_view indent = trail.indentAt(member.begin);
  const std::string inside = concat({indent, trail.indentUnit()});
  return std::vector{
      trail.replace(created.begin, created.end,
                    concat({name, "(", join(passing.arguments, ", "), ")"})),
      trail.insert(member.end,
                   concat({"\n\n", indent, "private static ", trail.text(created[0]), " ", name,
                           "(", join(passing.parameters, ", "), ") {\n", inside, "return ",
                           trail.moved(code, created.begin, inside), ";\n", indent, "}"}))};
}

// Adds items at the end of a list in brackets.
TextEdit appendToList(const Trail& trail, const Node& list, std::span<const std::string> items) {
  return trail.insert(list.end - 1, concat({list.size() > 0 ? ", " : "", join(items, ", ")}));
}

// Gives the class fields of its own for what it borrowed, and a constructor that sets them.
bool addConstructorFields(const Trail& trail, const Borrowings& borrowings, const Passing& passing,
                          std::vector<TextEdit>& edits) {
  const Node& type = trail.last();
  const Node* constructor = nullptr;
  for (const Node& member : type[part::kMembers].children) {
    const bool isConstructor = member.is(Syntax::Method) && member.text == "<init>";
    if (isConstructor && std::exchange(constructor, &member) != nullptr) return false;
    if (member.is(Syntax::Method) && !isConstructor) continue;
    // Such code would run before the new fields are set, or clash with the new parameters.
    bool usesOne = false;
    forEachNode(member, [&](const Node& node) {
      usesOne |= node.has(kVarargs) ||
                 std::ranges::any_of(borrowings.variables, [&](const Borrowed& borrowed) {
                   return node.text == borrowed.variable->text;
                 });
    });
    if (usesOne) return false;
  }
  const std::string indent = concat({"\n", trail.indentAt(type.begin), trail.indentUnit()});
  std::string fields;
  std::string assignments;
  for (size_t i = 0; i < passing.parameters.size(); ++i) {
    const std::string& name = passing.arguments[i];
    fields += concat({indent, "private final ", passing.parameters[i], ";"});
    assignments += concat({indent, trail.indentUnit(), "this.", name, " = ", name, ";"});
  }
  if (constructor == nullptr) {
    fields += concat({"\n", indent, type.text, "(", join(passing.parameters, ", "), ") {",
                      assignments, indent, "}\n"});
  } else {
    const Node& body = (*constructor)[part::kBody];
    const bool delegates = body.size() > 0 && body[0].is(Syntax::Delegate);
    edits.push_back(appendToList(trail, (*constructor)[part::kParameters], passing.parameters));
    edits.push_back(trail.insert(delegates ? body[0].end : body.begin + 1, assignments));
  }
  edits.push_back(trail.insert(type[part::kMembers].begin + 1, fields));
  return true;
}

// Makes each `new Inner()` pass the fields, and each `outer.new Inner()` do without the object.
bool updateCreations(const Trail& trail, const Passing& passing, std::vector<TextEdit>& edits) {
  const Node& type = trail.last();
  const Node& outer = *trail.nodes[trail.enclosingClass()];
  const bool passes = !passing.arguments.empty();
  std::vector<std::string> arguments;
  for (const std::string& name : passing.arguments)
    arguments.push_back(concat({outer.text, ".this.", name}));
  const auto creates = [&](const Node& node) {
    return node.is(Syntax::New) && afterLast(node[0].text, ".") == type.text;
  };
  bool works = true;
  forEachNode(*trail.nodes[0], [&](const Node& node) {
    if (node.is(Syntax::Class) && afterLast(node[part::kExtends].text, ".") == type.text)
      works = false;
    if (passes && node.is(Syntax::MethodRef) && node.text == "new" && node[0].text == type.text)
      works = false;
    if (passes && creates(node)) {
      works &= node.begin < type.begin || node.begin > type.end;
      edits.push_back(appendToList(trail, node[1], arguments));
    }
    if (!node.is(Syntax::Chain)) return;
    const auto created = std::ranges::find_if(node.children.subspan(1), creates);
    if (created == node.children.end()) return;
    const bool isPlain = node[0].is(Syntax::Name) || node[0].is(Syntax::This) ||
                         (node[0].is(Syntax::New) && node[0][1].size() == 0 && !node[0][2]);
    works &= !passes && isPlain && &*created == &node[1];
    edits.push_back(
        trail.replace(node.begin, (*created)[0].begin, concat({"new ", outer.text, "."})));
  });
  return works;
}

bool isNamedInOtherFiles(const Sources& sources, const Trail& trail) {
  for (size_t i = 0; i < sources.size(); ++i) {
    if (FileId(i) != trail.file && contains(sources[FileId(i)].text(), trail.last().text))
      return true;
  }
  return false;
}

}  // namespace

Trail EditedObject::declaration() const {
  const jvm::GraphClass& type = *object.type;
  if (type.kind == jvm::ClassKind::Lambda) return trailTo(Syntax::Lambda, type.location);
  const Trail created = trailTo(Syntax::New, type.location);
  const Trail named = trailTo(Syntax::Class, type.location);
  const bool isAnonymous =
      created && created.last()[2] && created.nodes.size() + 1 >= named.nodes.size();
  return isAnonymous ? created : named;
}

Edits copyOuterFields(const EditedObject& inner) {
  const Trail trail = inner.declaration();
  if (!trail) return std::nullopt;
  const Node* statement = nullptr;
  for (size_t i = trail.enclosingClass(); i + 1 < trail.nodes.size(); ++i) {
    const Node& node = *trail.nodes[i];
    if (node.is(Syntax::Block) && trail.source[node.begin] == '{') statement = trail.nodes[i + 1];
  }
  const Borrowings borrowings = borrowingsOf(inner, trail);
  if (statement == nullptr || statement->is(Syntax::Delegate) || borrowings.assigns)
    return std::nullopt;
  std::vector<TextEdit> edits;
  std::string copies;
  for (const Borrowed& field : borrowings.variables) {
    if (field.owner == nullptr) continue;
    const std::string name = trail.freshName("local", field.variable->text);
    const auto [begin, end] = field.uses[0];
    copies +=
        concat({"final ", trail.typeOf(*field.variable), " ", name, " = ",
                trail.source.substr(begin, end - begin), ";\n", trail.indentAt(statement->begin)});
    for (const auto& use : field.uses) edits.push_back(trail.replace(use.first, use.second, name));
  }
  if (edits.empty()) return std::nullopt;
  edits.insert(edits.begin(), trail.insert(statement->begin, copies));
  return edits;
}

Edits makeClassStatic(const EditedObject& inner) {
  const Trail trail = inner.declaration();
  if (!trail || trail.last().is(Syntax::Lambda) ||
      !takesStaticMembers(trail, trail.enclosingClass()))
    return std::nullopt;
  const Borrowings borrowings = borrowingsOf(inner, trail);
  const std::optional<Passing> passing = passAsParameters(trail, borrowings);
  if (!passing) return std::nullopt;
  const Node& type = trail.last();
  if (type.is(Syntax::New)) return createInStaticMethod(trail, *passing);
  const bool isMember = trail.enclosingClass() + 3 == trail.nodes.size();
  if (!isMember || type.has(kStatic) ||
      (!type.has(kPrivate) && isNamedInOtherFiles(inner.sources, trail)))
    return std::nullopt;
  std::vector<TextEdit> edits = passing->edits;
  edits.push_back(
      trail.insert(static_cast<uint32_t>(trail.source.rfind("class", type.anchor - 1)), "static "));
  if (!passing->arguments.empty() && !addConstructorFields(trail, borrowings, *passing, edits))
    return std::nullopt;
  return updateCreations(trail, *passing, edits) ? Edits(edits) : std::nullopt;
}

}  // namespace joblens::java
