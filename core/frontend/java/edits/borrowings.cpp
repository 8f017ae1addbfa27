#include "frontend/java/edits/borrowings.h"

#include <cctype>

#include "base/text.h"

namespace joblens::java {
namespace {

// A local, a parameter, a local class or a type parameter that is declared before a byte.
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

bool endsScope(const Node& node) {
  return node.is(Syntax::Class) || node.is(Syntax::Method) || node.is(Syntax::Block) ||
         node.is(Syntax::Lambda) || node.is(Syntax::For) || node.is(Syntax::ForEach) ||
         node.is(Syntax::Catch) || node.is(Syntax::Try);
}

bool mayTake(const Node& method, size_t arguments) {
  const NodeSpan parameters = MethodSyntax(method).parameters;
  return isVarargs(method) ? arguments + 1 >= parameters.size() : arguments == parameters.size();
}

// The tree's depth is capped, so this may recurse.
class BorrowingFinder {
 public:
  BorrowingFinder(SourceClasses& classes, const Trail& code, std::span<const std::string> inherited)
      : classes_(classes), code_(code), at_(code) {
    for (const std::string& name : inherited) declared_.emplace_back(Syntax::Variable, name);
  }

  Borrowings find() {
    visitLast();
    return std::move(found_);
  }

 private:
  void visit(const Node& child) {
    at_.nodes.push_back(&child);
    visitLast();
    at_.nodes.pop_back();
  }

  void visitAll(NodeSpan children) {
    for (const Node& child : children) visit(child);
  }

  void visitLast() {
    const Node& node = at_.last();
    const size_t outerNames = declared_.size();
    if (node.is(Syntax::Variable)) declared_.emplace_back(node.kind, node.text);
    if (node.is(Syntax::Method)) declareAll(MethodSyntax(node).typeParameters);
    if (node.is(Syntax::Class)) enterClass();
    if (const Node* target = targetOf(node)) assigned_ = target;
    if (node.is(Syntax::Chain)) {
      visitChain(ChainSyntax(node).primary, ChainSyntax(node).selectors);
    } else if (node.is(Syntax::Case)) {
      visitCase(CaseSyntax(node));
    } else if (node.is(Syntax::Name) || node.is(Syntax::Call)) {
      visitChain(node, {});
    } else if (node.is(Syntax::MethodRef) && isOuterThis(operandOf(node))) {
      borrowMethod(holderOf(operandOf(node)), node, &operandOf(node));
    } else {
      if (isOuterThis(node)) throw Obstacle{Message("advice.outer.whole")};
      if (node.is(Syntax::Type)) noteType(node.text, isInstantiated(node));
      if (node.is(Syntax::MethodRef) && node.text == "new") noteType(operandOf(node).text, true);
      visitAll(node.children);
    }
    if (node.is(Syntax::Class)) --classDepth_;
    if (endsScope(node)) declared_.resize(outerNames);
    if (node.is(Syntax::Class)) declared_.emplace_back(node.kind, node.text);
  }

  void declareAll(NodeSpan declarations) {
    for (const Node& each : declarations) declared_.emplace_back(each.kind, each.text);
  }

  void enterClass() {
    ++classDepth_;
    const ClassSyntax own(at_.last());
    declared_.emplace_back(Syntax::Class, own.node.text);
    declareAll(own.typeParameters);
    declareAll(own.components);
    for (const Trail& type : classes_.ancestryOf(at_)) {
      for (const Node& member : ClassSyntax(type.last()).members) {
        if (&type.last() == &own.node || !member.has(kPrivate))
          declared_.emplace_back(member.kind, member.text);
      }
    }
    for (const std::string_view name :
         {"toString", "hashCode", "equals", "getClass", "getRuntimeContext"})
      declared_.emplace_back(Syntax::Method, name);
  }

  bool isDeclared(Syntax kind, std::string_view name) const {
    return std::ranges::find(declared_, std::pair(kind, name)) != declared_.end();
  }

  bool isOuterThis(const Node& node) const {
    if (!node.is(Syntax::This) && !node.is(Syntax::Super)) return false;
    if (node.text.empty()) return classDepth_ == 0;
    // `Interface.super` names a supertype.
    return static_cast<bool>(classNamed(afterLast(node.text, ".")));
  }

  Trail classNamed(std::string_view name) const {
    Trail type = code_.enclosingClass();
    while (type && !name.empty() && type.last().text != name) type = type.enclosingClass();
    return type;
  }

  Trail holderOf(const Node& self) const {
    Trail holder = classNamed(afterLast(self.text, "."));
    if (!holder || self.is(Syntax::Super)) throw Obstacle{Message("advice.outer.whole")};
    return holder;
  }

  bool isInstantiated(const Node& type) const {
    if (&type == &code_.last()) return false;
    const Node& parent = at_.parent();
    return parent.is(Syntax::New) ||
           (parent.is(Syntax::Class) && &ClassSyntax(parent).superclass == &type);
  }

  // A name as a label is an enum's constant, or a constant that no variable could replace.
  void visitCase(const CaseSyntax& arm) {
    for (const Node& label : arm.labels) {
      if (!label.is(Syntax::Name)) {
        visit(label);
      } else if (const Trail around = code_.enclosingClass();
                 around && fieldOf(classes_, around, label.text)) {
        found_.tie = Obstacle{Message("advice.outer")};
      }
    }
    visit(arm.guard);
    visit(arm.body);
  }

  void visitChain(const Node& primary, NodeSpan selectors) {
    const bool isQualified = isOuterThis(primary);
    const Node& first = isQualified ? selectors.front() : primary;
    const NodeSpan rest = selectors.subspan(isQualified ? 1 : 0);
    if (isQualified) {
      if (!borrowMember(holderOf(primary), first, rest, &primary))
        throw Obstacle{Message("advice.outer.whole")};
    } else if (primary.is(Syntax::Name) || primary.is(Syntax::Call)) {
      borrowUnqualified(primary, rest);
    } else {
      visit(primary);
    }
    if (first.is(Syntax::Call)) visitAll(first.children);
    for (const Node& selector : rest) {
      at_.nodes.push_back(&selector);
      // The class in `outer.new Inner()` comes with its enclosing object.
      visitAll(selector.children.subspan(selector.is(Syntax::New) ? 1 : 0));
      at_.nodes.pop_back();
    }
  }

  // Calls `look` for each scope around the code, from the inside, until it gives true.
  bool searchOutwards(const auto& look) const {
    for (size_t i = code_.nodes.size() - 1; i-- > 1;) {
      // A class's list of members is searched with the class.
      if (code_.nodes[i - 1]->is(Syntax::Class) && code_.nodes[i]->is(Syntax::List)) continue;
      if (look(code_.upTo(*code_.nodes[i]), code_.nodes[i + 1]->begin)) return true;
    }
    return false;
  }

  void borrowUnqualified(const Node& node, NodeSpan rest) {
    const Syntax kind = node.is(Syntax::Call) ? Syntax::Method : Syntax::Variable;
    if (isDeclared(kind, node.text)) return;
    bool mayBeInherited = false;
    const bool isFound = searchOutwards([&](const Trail& scope, uint32_t before) {
      if (scope.last().is(Syntax::Class)) {
        mayBeInherited = mayBeInherited || classes_.hasUnseenSuperclass(scope);
        return borrowMember(scope, node, rest, nullptr) ||
               !classes_.membersOf(scope, kind, node.text).empty();
      }
      const Node* local = declarationIn(scope.last(), kind, node.text, before);
      if (local == nullptr) return false;
      const std::string name(node.text);
      found_.values.push_back(
          {{name, name, scope.downTo(VariableSyntax(*local).type)}, node.begin, node.end});
      return true;
    });
    if (isFound || std::isupper(static_cast<unsigned char>(node.text[0])) != 0) return;
    // A pattern's variable is not found by its scope.
    const Trail around = code_.enclosingClass();
    if (mayBeInherited || (kind == Syntax::Variable && around &&
                           declaresVariable(code_.memberOf(around.last()), node.text)))
      found_.tie = Obstacle{Message("advice.outer.unseen", {{"name", node.text}})};
  }

  // Whether the class has such an instance member.
  bool borrowMember(const Trail& holder, const Node& node, NodeSpan rest, const Node* receiver) {
    std::optional<OuterValue> value;
    if (!node.is(Syntax::Call)) value = fieldOf(classes_, holder, node.text);
    if (node.is(Syntax::Call) && node.size() == 0) value = getterOf(classes_, holder, node.text);
    if (!value) return node.is(Syntax::Call) && borrowMethod(holder, node, receiver);
    ValueUse use{std::move(*value), (receiver != nullptr ? *receiver : node).begin, node.end};
    for (const Node& selector : rest) {
      std::optional<OuterValue> part = partOf(classes_, use.value, selector);
      if (!part) break;
      use = {std::move(*part), use.begin, selector.end};
    }
    if (assigned_ != nullptr && assigned_->begin == use.begin && assigned_->end == use.end)
      throw Obstacle{Message("advice.outer.assigned", {{"name", use.value.expression}})};
    found_.values.push_back(std::move(use));
    return true;
  }

  bool borrowMethod(const Trail& holder, const Node& node, const Node* receiver) {
    std::vector<SourceMember> methods = classes_.membersOf(holder, Syntax::Method, node.text);
    if (node.is(Syntax::Call))
      std::erase_if(methods,
                    [&](const SourceMember& one) { return !mayTake(*one.node, node.size()); });
    const auto isStatic = [](const SourceMember& one) { return one.node->has(kStatic); };
    if (node.is(Syntax::MethodRef)) std::erase_if(methods, isStatic);
    if (methods.empty() && receiver != nullptr)
      throw Obstacle{Message("advice.outer.unseen", {{"name", node.text}})};
    if (std::ranges::all_of(methods, isStatic)) return false;
    // What the nearest class overrides is never called.
    const Node* nearest = &methods[0].owner.last();
    std::erase_if(methods, [&](const SourceMember& one) {
      return &one.owner.last() != nearest && !MethodSyntax(*one.node).body;
    });
    const auto isApart = [&](const SourceMember& one) {
      return isStatic(one) || &one.owner.last() != nearest;
    };
    if (std::ranges::any_of(methods, isApart))
      throw Obstacle{Message("advice.outer.overridden", {{"name", node.text}})};
    found_.helpers.push_back({std::move(methods), &holder.last(), &node, receiver});
    return true;
  }

  void noteType(std::string_view written, bool needsObject) {
    const std::string_view name = afterLast(written, ".");
    if (isDeclared(Syntax::TypeParameter, written) || isDeclared(Syntax::Class, name)) return;
    searchOutwards([&](const Trail& scope, uint32_t before) {
      const Node& around = scope.last();
      if (declarationIn(around, Syntax::TypeParameter, written, UINT32_MAX) != nullptr) {
        if (std::ranges::count(found_.generics, &around) == 0) found_.generics.push_back(&around);
        return true;
      }
      if (around.is(Syntax::Class)) return noteMemberClass(scope, name, needsObject);
      if (declarationIn(around, Syntax::Class, written, before) == nullptr) return false;
      found_.tie = Obstacle{Message("advice.outer.inner-class", {{"name", name}})};
      return true;
    });
  }

  bool noteMemberClass(const Trail& holder, std::string_view name, bool needsObject) {
    const std::vector<SourceMember> found = classes_.membersOf(holder, Syntax::Class, name);
    if (found.empty()) return false;
    const auto& [owner, type] = found[0];
    const bool isInner =
        !type->has(kStatic | kInterface | kEnum | kRecord) && !owner.last().has(kInterface);
    // The inner class of a generic class has that class's type arguments.
    if (isInner && (needsObject || !ClassSyntax(owner.last()).typeParameters.empty()))
      found_.innerClasses.push_back(found[0]);
    return true;
  }

  SourceClasses& classes_;
  const Trail& code_;
  // The node being visited.
  Trail at_;
  Borrowings found_;
  std::vector<std::pair<Syntax, std::string_view>> declared_;
  size_t classDepth_ = 0;
  // The target of the assignment being visited.
  const Node* assigned_ = nullptr;
};

}  // namespace

Borrowings findBorrowings(SourceClasses& classes, const Trail& code,
                          std::span<const std::string> inherited) {
  return BorrowingFinder(classes, code, inherited).find();
}

}  // namespace joblens::java
