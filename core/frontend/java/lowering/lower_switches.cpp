// Switches, and the patterns that they share with `instanceof`.

#include <algorithm>

#include "classes/overloads.h"
#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {
namespace {

bool isPattern(const Node& label) {
  return label.is(Syntax::Variable) || label.is(Syntax::Pattern);
}

bool hasPattern(const Node& written) {
  return std::ranges::any_of(CaseSyntax(written).labels, isPattern);
}

}  // namespace

ir::Operand Lowerer::switchOf(const SwitchSyntax& choice) {
  const bool yields = choice.node.has(kYields);
  const Enclosure enclosure{
      .kind = yields ? Enclosure::Kind::SwitchExpression : Enclosure::Kind::Switch,
      .exit = code_.target(),
      .result = code_.temporary()};
  const Operand selector = fullValue(choice.selector);
  std::vector<ir::Switch::Arm> arms;
  std::vector<ir::Target> targets;
  ir::Target fallback = enclosure.exit;
  for (const Node& written : choice.cases) {
    arms.push_back(armFor(CaseSyntax(written), selector, bindingOf(choice.selector).type));
    arms.back().target = targets.emplace_back(code_.target()).index;
    if (written.has(kDefault)) fallback = targets.back();
  }
  // An expression covers every value.
  if (yields && fallback == enclosure.exit && !targets.empty()) fallback = targets.back();
  const bool hasPatterns = std::ranges::any_of(choice.cases, hasPattern);
  const ir::Target otherwise = hasPatterns ? code_.target() : fallback;
  code_.choose({selector, std::move(arms), otherwise.index}, at(unwrap(choice.selector)));
  if (hasPatterns) {
    code_.place(otherwise);
    for (size_t i = 0; i < targets.size(); ++i)
      testPatterns(CaseSyntax(choice.cases[i]), selector, targets[i]);
    code_.jump(fallback);
  }
  exits_.enclose(enclosure, [&] {
    for (size_t i = 0; i < targets.size(); ++i) {
      code_.place(targets[i]);
      statement(CaseSyntax(choice.cases[i]).body);
      if (choice.cases[i].has(kArrow)) code_.jump(enclosure.exit);
    }
  });
  return {enclosure.result};
}

ir::Switch::Arm Lowerer::armFor(const CaseSyntax& written, Operand selector, const Type& type) {
  ir::Switch::Arm arm{.choice = "default", .isDefault = written.node.has(kDefault)};
  if (!written.labels.empty()) {
    const Node& first = written.labels.front();
    arm.choice =
        first.is(Syntax::String) ? first.text : declarations_.runtime.sources.text(at(first));
  }
  for (const Node& label : written.labels) {
    // Where the selector is not known, an arm is entered without its test.
    if (label.is(Syntax::Variable)) bindVariable(label, selector);
    if (label.is(Syntax::Pattern)) match(label, selector, at(label));
    if (isPattern(label)) continue;
    const Node& name = label.is(Syntax::Chain) ? label.children.back() : label;
    const bool namesEnumConstant = type.kind == Kind::Object && !label.is(Syntax::Null) &&
                                   !bindingOf(label).is(Binding::Meaning::Constant);
    arm.keys.push_back(namesEnumConstant ? code_.text(name.text) : value(label));
  }
  return arm;
}

void Lowerer::testPatterns(const CaseSyntax& written, Operand selector, ir::Target arm) {
  for (const Node& label : written.labels) {
    if (!isPattern(label)) continue;
    const ir::Builder::Scope scope(code_);
    const ir::Target next = code_.target();
    code_.branch(match(label, selector, at(label)), true, next, {ir::Question::Kind::Condition},
                 at(label));
    if (written.guard) require(written.guard, next);
    code_.jump(arm);
    code_.place(next);
  }
}

// `test` is a type or a pattern. Its variables are set whether or not it matches, since only code
// that has seen it match can read them.
ir::Operand Lowerer::match(const Node& test, Operand value, Location location) {
  const Operand matches = code_.compute(ir::InstanceOf{value, bindingOf(test).type}, location);
  if (test.is(Syntax::Variable)) bindVariable(test, value);
  if (test.is(Syntax::Pattern)) matchComponents(PatternSyntax(test), value, matches.source);
  return matches;
}

void Lowerer::matchComponents(const PatternSyntax& pattern, Operand record, ir::Register matches) {
  ClassInfo* info = declarations_.infoOf(bindingOf(pattern.node).type.base);
  if (info == nullptr) return;
  const size_t count =
      std::min(pattern.components.size(), declarations_.complete(*info).fields.size());
  const ir::Target done = code_.target();
  for (size_t i = 0; i < count; ++i) {
    const ir::Builder::Scope scope(code_);
    const Node& nested = pattern.components[i];
    const FieldId field = info->fields[i].id;
    code_.branch({matches}, true, done, {}, at(nested));
    const Operand component = objects_.get(record, field, at(nested));
    // A variable that can hold every value of the component takes null too.
    if (nested.is(Syntax::Variable) &&
        jvm::fits(classes_, classes_[field].genericType, bindingOf(nested).type, false)) {
      bindVariable(nested, component);
      continue;
    }
    const Operand inner = match(nested, component, at(nested));
    code_.assign(matches, ir::Binary{ir::BinaryOperator::And, {matches}, inner}, at(nested));
  }
  code_.place(done);
}

}  // namespace joblens::java
