#include "frontend/java/edits/detachment.h"

#include <utility>

#include "base/text.h"
#include "frontend/java/edits/creations.h"
#include "frontend/java/edits/helper_methods.h"

namespace joblens::java {
namespace {

// An edit that large is no longer one that its user can check at a glance.
constexpr size_t kMostHelpers = 16;

template <typename T>
size_t indexOf(const std::vector<T>& all, const T& one) {
  return static_cast<size_t>(std::ranges::find(all, one) - all.begin());
}

template <typename T>
bool addOnce(std::vector<T>& all, const T& one) {
  if (indexOf(all, one) < all.size()) return false;
  all.push_back(one);
  return true;
}

template <typename T>
void addAll(std::vector<T>& all, const std::vector<T>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

}  // namespace

Detachment::Detachment(SourceClasses& classes, const Trail& code,
                       std::span<const std::string> inherited)
    : classes_(classes) {
  parts_.push_back({{code}, findBorrowings(classes, code, inherited)});
  // NOLINTNEXTLINE(modernize-loop-convert): the loop adds parts.
  for (size_t i = 0; i < parts_.size(); ++i) {
    for (const HelperUse& use : parts_[i].borrowings.helpers) addHelper(use);
    for (const SourceMember& type : parts_[i].borrowings.innerClasses) addInnerClass(type);
  }
  gatherNeeds();
  for (const OuterValue& value : values_) {
    const std::vector<const Node*> generics = findBorrowings(classes, value.type).generics;
    if (!std::ranges::all_of(generics, [&](const Node* generic) { return code.passes(generic); }))
      throw Obstacle{Message("advice.outer.type", {{"name", value.expression}})};
  }
  for (size_t i = 1; i < parts_.size(); ++i) chooseForm(parts_[i]);
}

const Detachment::Part* Detachment::findHelper(const HelperUse& use) const {
  for (size_t i = 1; i < parts_.size(); ++i) {
    if (&parts_[i].code[0].last() == use.methods[0].node) return &parts_[i];
  }
  return nullptr;
}

void Detachment::addHelper(const HelperUse& use) {
  if (findHelper(use) != nullptr) return;
  const MessageArgument name("name", use.node->text);
  if (parts_.size() > kMostHelpers) throw Obstacle{Message("advice.outer")};
  Part helper;
  for (const SourceMember& method : use.methods) {
    if (!MethodSyntax(*method.node).body || !classes_.overridersOf(method).empty())
      throw Obstacle{Message("advice.outer.overridden", {name})};
    if (!takesStaticMembers(method.owner)) throw Obstacle{Message("advice.outer.nested")};
    Borrowings own = findBorrowings(classes_, helper.code.emplace_back(method.trail()));
    if (own.tie) throw Obstacle(*own.tie);
    // An inherited method runs on the object of the class that inherits it.
    for (ValueUse& value : own.values) {
      const bool isInherited = use.holder != value.value.holder;
      if (isInherited && value.value.start.node->has(kPrivate))
        throw Obstacle{Message("advice.outer.private", {name, {"field", value.value.expression}})};
      value.value.holder = use.holder;
    }
    for (HelperUse& next : own.helpers) next.holder = use.holder;
    addAll(helper.borrowings.values, own.values);
    addAll(helper.borrowings.helpers, own.helpers);
    addAll(helper.borrowings.innerClasses, own.innerClasses);
    addAll(helper.borrowings.generics, own.generics);
  }
  parts_.push_back(std::move(helper));
}

void Detachment::addInnerClass(const SourceMember& type) {
  if (std::ranges::count(innerClasses_, type.node, &SourceMember::node) > 0) return;
  innerClasses_.push_back(type);
  const Borrowings own = findBorrowings(classes_, type.trail());
  if (!own.values.empty() || !own.helpers.empty() || !own.generics.empty() || own.tie ||
      !takesStaticMembers(type.owner) || innerClasses_.size() > kMostHelpers)
    throw Obstacle{Message("advice.outer.inner-class", {{"name", type.node->text}})};
  for (const SourceMember& next : own.innerClasses) addInnerClass(next);
}

void Detachment::gatherNeeds() {
  for (Part& part : parts_) {
    for (const ValueUse& use : part.borrowings.values) {
      addOnce(values_, use.value);
      addOnce(part.needs, indexOf(values_, use.value));
    }
  }
  for (bool hasGrown = true; std::exchange(hasGrown, false);) {
    for (Part& part : parts_) {
      for (const HelperUse& use : part.borrowings.helpers) {
        for (const size_t need : std::vector(findHelper(use)->needs))
          hasGrown = addOnce(part.needs, need) || hasGrown;
      }
    }
  }
}

void Detachment::chooseForm(Part& helper) const {
  std::vector<const Node*> rewritten;
  for (const Part& part : parts_) {
    for (const HelperUse& use : part.borrowings.helpers) rewritten.push_back(use.node);
  }
  const Trail& first = helper.code[0];
  const bool takesValues = !helper.needs.empty();
  helper.name = first.last().text;
  helper.hasTwin = helper.code.size() == 1 && forwardsToTwin(first, valuesOf(helper));
  helper.needsTwin = std::ranges::any_of(helper.code, [&](const Trail& method) {
    return mustStay(classes_, method, takesValues, rewritten);
  });
  // More parameters must not make it another overload's double.
  const size_t overloads =
      classes_.membersOf(first.enclosingClass(), Syntax::Method, helper.name).size();
  const bool mayClash = overloads > (helper.needsTwin ? 1 : helper.code.size());
  if (helper.hasTwin || (takesValues ? !mayClash : !helper.needsTwin)) return;
  helper.needsTwin = true;
  helper.name = first.freshName("static", helper.name);
}

std::vector<OuterValue> Detachment::valuesOf(const Part& part) const {
  std::vector<OuterValue> values;
  values.reserve(part.needs.size());
  for (const size_t need : part.needs) values.push_back(values_[need]);
  return values;
}

bool Detachment::isUsedIn(const Node& node, const OuterValue& value) const {
  const auto isInside = [&](uint32_t at) { return node.begin <= at && at < node.end; };
  const Borrowings& own = parts_.front().borrowings;
  return std::ranges::any_of(
             own.values,
             [&](const ValueUse& use) { return isInside(use.begin) && use.value == value; }) ||
         std::ranges::any_of(own.helpers, [&](const HelperUse& use) {
           return isInside(use.node->begin) &&
                  std::ranges::count(findHelper(use)->needs, indexOf(values_, value)) > 0;
         });
}

std::vector<std::string> Detachment::plainNamesIn(const Part& part) const {
  std::vector<std::string> names;
  for (const OuterValue& value : valuesOf(part)) {
    const auto meansOther = [&](const Node& node) {
      if (node.text != value.name || (!node.is(Syntax::Variable) && !node.is(Syntax::Name)))
        return false;
      return std::ranges::none_of(part.borrowings.values, [&](const ValueUse& use) {
        return use.begin == node.begin && use.value == value;
      });
    };
    const bool isTaken = std::ranges::count(names, value.name) > 0 ||
                         std::ranges::any_of(part.code, [&](const Trail& code) {
                           return anyNode(code.last(), meansOther);
                         });
    names.push_back(isTaken ? part.code[0].freshName("outer", value.name, names) : value.name);
  }
  return names;
}

std::vector<const Node*> Detachment::genericsOf(const Part& part) const {
  std::vector<const Node*> named = part.borrowings.generics;
  for (const OuterValue& value : valuesOf(part))
    addAll(named, findBorrowings(classes_, value.type).generics);
  // One bound may name another parameter, so all that surround a named one go along.
  const std::vector<const Node*>& around = part.code[0].nodes;
  const auto innermost =
      std::find_first_of(around.rbegin() + 1, around.rend(), named.begin(), named.end());
  std::vector<const Node*> parameters;
  for (auto scope = around.begin(); scope != innermost.base(); ++scope) {
    if ((*scope)->has(kStatic)) parameters.clear();
    NodeSpan declared;
    if ((*scope)->is(Syntax::Class)) declared = ClassSyntax(**scope).typeParameters;
    if ((*scope)->is(Syntax::Method)) declared = MethodSyntax(**scope).typeParameters;
    for (const Node& parameter : declared) {
      std::erase_if(parameters, [&](const Node* hidden) { return hidden->text == parameter.text; });
      parameters.push_back(&parameter);
    }
  }
  return parameters;
}

std::vector<const Node*> Detachment::typeParameters() const {
  if (const std::optional<Obstacle>& tie = parts_.front().borrowings.tie) throw Obstacle(*tie);
  for (const OuterValue& value : values_) {
    const Borrowings type = findBorrowings(classes_, value.type);
    if (!value.type.last() || type.tie || !type.innerClasses.empty())
      throw Obstacle{Message("advice.outer.type", {{"name", value.expression}})};
  }
  return genericsOf(parts_.front());
}

std::vector<std::string> Detachment::staticNames() const {
  std::vector<std::string> names;
  for (size_t i = 1; i < parts_.size(); ++i) {
    if (!parts_[i].hasTwin) addOnce(names, parts_[i].name + "()");
  }
  for (const SourceMember& type : innerClasses_) names.emplace_back(type.node->text);
  return names;
}

std::vector<TextEdit> Detachment::editsIn(const Part& part,
                                          std::span<const std::string> names) const {
  const Trail& code = part.code[0];
  const auto nameOf = [&](size_t value) { return names[indexOf(part.needs, value)]; };
  std::vector<TextEdit> edits;
  for (const ValueUse& use : part.borrowings.values) {
    const std::string name = nameOf(indexOf(values_, use.value));
    if (code.text(use.begin, use.end) != name)
      edits.push_back(code.replace(use.begin, use.end, name));
  }
  for (const HelperUse& use : part.borrowings.helpers) {
    const Part& helper = *findHelper(use);
    std::vector<std::string> arguments;
    arguments.reserve(helper.needs.size());
    for (const size_t need : helper.needs) arguments.push_back(nameOf(need));
    addAll(edits, callStatically(code, use, helper.name, arguments));
  }
  return edits;
}

std::vector<TextEdit> Detachment::editsAround() const {
  std::vector<TextEdit> edits;
  std::map<FileId, std::pair<Trail, std::vector<std::string>>> imports;
  for (const Part& part : parts_) {
    auto& [file, needed] = imports[part.code[0].file];
    file = part.code[0];
    for (const OuterValue& value : valuesOf(part))
      addAll(needed, importsFor(classes_, file, value));
    if (&part == &parts_.front() || part.hasTwin) continue;
    StaticForm form{part.name, part.needsTwin, valuesOf(part), plainNamesIn(part),
                    genericsOf(part)};
    form.bodyEdits = editsIn(part, form.parameterNames);
    for (const Trail& method : part.code) addAll(edits, makeMethodStatic(method, form));
  }
  for (const SourceMember& type : innerClasses_)
    addAll(edits, declareStatic(classes_, type.trail(), {}, {}));
  for (auto& [id, each] : imports) each.first.addImports(std::move(each.second), edits);
  return edits;
}

}  // namespace joblens::java
