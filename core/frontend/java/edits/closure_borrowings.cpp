#include <algorithm>

#include "base/text.h"
#include "frontend/java/edits/closure_syntax.h"

namespace joblens::java {
namespace {

// A declaration outside the code, and the class that it is a member of, if any.
struct OuterDeclaration {
  const Node* node = nullptr;
  const Node* owner = nullptr;
};

const Node* declarationIn(const Node& parent, Syntax kind, std::string_view name, uint32_t before) {
  const auto matches = [&](const Node& node) {
    return node.is(kind) && node.text == name && node.begin < before;
  };
  for (const Node& child : parent.children) {
    if (matches(child)) return &child;
    if (!child.is(Syntax::List)) continue;
    const auto found = std::ranges::find_if(child.children, matches);
    if (found != child.children.end()) return &*found;
  }
  return nullptr;
}

bool needsInstance(const OuterDeclaration& declaration) {
  const Node& node = *declaration.node;
  const bool isInInterface = declaration.owner != nullptr && declaration.owner->has(kInterface);
  if (node.is(Syntax::Class) && declaration.owner == nullptr) return true;
  return !node.has(kStatic | kInterface | kEnum | kRecord) &&
         (!isInInterface || node.is(Syntax::Method));
}

// The tree's depth is capped, so this may recurse.
class BorrowingFinder {
 public:
  BorrowingFinder(const Trail& trail, std::span<const std::string> inherited) : trail_(trail) {
    for (const std::string& name : inherited) declared_.emplace_back(Syntax::Variable, name);
  }

  void visit(const Node& node) {
    const size_t outerNames = declared_.size();
    if (node.is(Syntax::Variable)) declared_.emplace_back(node.kind, node.text);
    if (node.is(Syntax::Class) || node.is(Syntax::Method)) declareParts(node);
    if (node.is(Syntax::Class)) ++classDepth_;
    if (node.is(Syntax::Chain)) {
      visitChain(node);
    } else {
      note(node);
      for (const Node& child : node.children) visit(child);
    }
    if (node.is(Syntax::Class)) --classDepth_;
    if (endsScope(node)) declared_.resize(outerNames);
    if (node.is(Syntax::Class)) declared_.emplace_back(node.kind, node.text);
  }

  Borrowings found;

 private:
  static bool endsScope(const Node& node) {
    return node.is(Syntax::Class) || node.is(Syntax::Method) || node.is(Syntax::Block) ||
           node.is(Syntax::Lambda) || node.is(Syntax::For) || node.is(Syntax::ForEach) ||
           node.is(Syntax::Catch) || node.is(Syntax::Try);
  }

  void declareParts(const Node& node) {
    declared_.emplace_back(node.kind, node.text);
    for (const Node& list : node.children) {
      if (!list.is(Syntax::List)) continue;
      for (const Node& member : list.children) declared_.emplace_back(member.kind, member.text);
    }
  }

  bool isDeclared(Syntax kind, std::string_view name) const {
    return std::ranges::find(declared_, std::pair(kind, name)) != declared_.end();
  }

  bool isOuterThis(const Node& node) const {
    return node.text.empty() ? classDepth_ == 0
                             : !isDeclared(Syntax::Class, afterLast(node.text, "."));
  }

  void note(const Node& node) {
    if (node.is(Syntax::Assign) || (node.is(Syntax::Unary) && isOneOf(node.text, {"++", "--"})))
      assigned_ = {node[0].begin, node[0].end};
    if (node.is(Syntax::This) || node.is(Syntax::Super)) found.needsMore |= isOuterThis(node);
    if (node.is(Syntax::Name) && !isDeclared(Syntax::Variable, node.text))
      borrow(lookUp(Syntax::Variable, node.text), node, node);
    if (node.is(Syntax::Call)) need(Syntax::Method, node.text);
    if (node.is(Syntax::Type)) need(Syntax::TypeParameter, node.text);
    if (node.is(Syntax::Type)) need(Syntax::Class, node.text);
  }

  void visitChain(const Node& chain) {
    const bool isOuterField =
        chain[0].is(Syntax::This) && isOuterThis(chain[0]) && chain[1].is(Syntax::Member);
    if (isOuterField) {
      const OuterDeclaration field = lookUpField(chain[0].text, chain[1].text);
      found.needsMore |= field.node == nullptr || !needsInstance(field);
      borrow(field, chain[0], chain[1]);
    } else {
      visit(chain[0]);
    }
    for (const Node& selector : chain.children.subspan(1)) {
      for (const Node& child : selector.children) visit(child);
    }
  }

  OuterDeclaration lookUp(Syntax kind, std::string_view name) const {
    for (size_t i = trail_.nodes.size() - 1; i-- > 1;) {
      const Node& scope = *trail_.nodes[i];
      const bool isClass = scope.is(Syntax::Class);
      // A class's list of members is searched with the class.
      if (trail_.nodes[i - 1]->is(Syntax::Class) && scope.is(Syntax::List)) continue;
      const uint32_t before = isClass ? UINT32_MAX : trail_.nodes[i + 1]->begin;
      if (const Node* node = declarationIn(scope, kind, name, before))
        return {node, isClass ? &scope : nullptr};
    }
    return {};
  }

  OuterDeclaration lookUpField(std::string_view className, std::string_view name) const {
    for (size_t i = trail_.nodes.size() - 1; i-- > 0;) {
      const Node& scope = *trail_.nodes[i];
      if (scope.is(Syntax::Class) && (className.empty() || scope.text == className))
        return {declarationIn(scope, Syntax::Variable, name, UINT32_MAX), &scope};
    }
    return {};
  }

  // A name that the file does not declare may be one that an enclosing class inherits.
  bool mayBeInherited(std::string_view name) const {
    if (name.empty() || (name[0] >= 'A' && name[0] <= 'Z')) return false;
    return std::any_of(trail_.nodes.begin(), trail_.nodes.end() - 1, [](const Node* scope) {
      return scope->is(Syntax::Class) && (scope->text.empty() || (*scope)[part::kExtends]);
    });
  }

  void need(Syntax kind, std::string_view name) {
    if (isDeclared(kind, name)) return;
    const OuterDeclaration declaration = lookUp(kind, name);
    found.needsMore |= declaration.node != nullptr ? needsInstance(declaration)
                                                   : kind == Syntax::Method && mayBeInherited(name);
  }

  void borrow(const OuterDeclaration& declaration, const Node& first, const Node& last) {
    if (declaration.node == nullptr) {
      found.needsMore |= mayBeInherited(last.text);
      return;
    }
    if (!needsInstance(declaration)) return;
    auto known = std::ranges::find(found.variables, declaration.node, &Borrowed::variable);
    if (known == found.variables.end())
      known = found.variables.insert(known, {declaration.node, declaration.owner});
    known->uses.emplace_back(first.begin, last.end);
    found.assigns |= known->uses.back() == assigned_;
  }

  const Trail& trail_;
  std::vector<std::pair<Syntax, std::string_view>> declared_;
  size_t classDepth_ = 0;
  // The target of the assignment being visited.
  std::pair<uint32_t, uint32_t> assigned_;
};

}  // namespace

Borrowings findBorrowings(const Trail& trail, std::span<const std::string> inherited) {
  BorrowingFinder finder(trail, inherited);
  finder.visit(trail.last());
  return std::move(finder.found);
}

}  // namespace joblens::java
