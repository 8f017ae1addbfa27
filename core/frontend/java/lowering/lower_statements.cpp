#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/lowering/lowerer.h"

namespace joblens::java {
namespace {

using Asked = ir::Question::Kind;

// An unknown is more often present than null or empty.
bool isLikely(const Node& written) {
  const Node& node = unwrap(written);
  if (node.is(Syntax::Unary)) return !isLikely(operandOf(node));
  if (node.is(Syntax::Binary)) {
    const BinarySyntax chain(node);
    const Node& last = chain.operands.back();
    if (isLogical(last)) return isLikely(operandOf(last));
    return last.text != "==" || !(chain.first.is(Syntax::Null) || operandOf(last).is(Syntax::Null));
  }
  const Node& last = node.is(Syntax::Chain) ? node.children.back() : node;
  return !ir::testsAbsence(last.text);
}

// Closing a library's resource changes nothing that a model keeps.
bool mayCloseInInput(const jvm::Classes& classes, const Type& type) {
  return !type.is(Type::Form::Exact) || classes[type.base].origin == jvm::Origin::User ||
         isOneOf(classes[type.base].name, {"java.lang.AutoCloseable", "java.io.Closeable"});
}

}  // namespace

void Lowerer::statements(NodeSpan list) {
  for (const Node& node : list) statement(node);
}

void Lowerer::statement(const Node& node) {
  const ir::Builder::Scope scope(code_);
  switch (node.kind) {
    case Syntax::Block:
    case Syntax::List:
      return statements(node.children);
    case Syntax::Expression:
      fullValue(operandOf(node));
      return;
    case Syntax::Variable:
      return declare(node);
    case Syntax::If:
      return ifStatement(IfSyntax(node));
    case Syntax::While:
      return conditionLoop(node, WhileSyntax(node).condition, WhileSyntax(node).body, {});
    case Syntax::DoWhile:
      return conditionLoop(node, DoWhileSyntax(node).condition, DoWhileSyntax(node).body, {});
    case Syntax::For: {
      const ForSyntax loop(node);
      statements(loop.init);
      return conditionLoop(node, loop.condition, loop.body, loop.updates);
    }
    case Syntax::ForEach:
      return forEach(ForEachSyntax(node));
    case Syntax::Switch:
      switchOf(SwitchSyntax(node));
      return;
    case Syntax::Try:
      return tryStatement(TrySyntax(node));
    case Syntax::Return:
      return exits_.leaveMethod(fullValue(operandOf(node)), at(node));
    case Syntax::Yield:
      return exits_.yield(fullValue(operandOf(node)), at(node));
    case Syntax::Throw:
      return code_.perform(ir::Throw{fullValue(operandOf(node))}, at(node));
    case Syntax::Break:
      return exits_.breakOut(node.text);
    case Syntax::Continue:
      return exits_.continueLoop(node.text);
    case Syntax::Labelled:
      return exits_.enclose(
          {.kind = Enclosure::Kind::Labelled, .exit = code_.target(), .label = node.text},
          [&] { statement(operandOf(node)); });
    case Syntax::Synchronized:
      fullValue(SynchronizedSyntax(node).lock);
      return statement(SynchronizedSyntax(node).body);
    case Syntax::Assert:
      return assertion(node);
    case Syntax::Delegate:
      return delegate(DelegateSyntax(node));
    case Syntax::Ellipsis:
      return code_.perform(ir::LeftOut{.isCode = true}, at(node));
    default:
      return;
  }
}

void Lowerer::declare(const Node& variable) {
  const Node& given = VariableSyntax(variable).initializer;
  const Binding& binding = bindingOf(variable);
  if (given.is(Syntax::Ellipsis))
    return bindVariable(variable, code_.compute(ir::LeftOut{.label = variable.text}, at(given)));
  if (given)
    code_.assign(registerOf(binding.access.slot), ir::Move{fullValue(given, binding.type)},
                 at(variable));
}

void Lowerer::bindVariable(const Node& variable, Operand value) {
  const Binding& binding = bindingOf(variable);
  code_.assign(registerOf(binding.access.slot), ir::Convert{value, binding.type}, at(variable));
}

void Lowerer::require(const Node& condition, ir::Target otherwise) {
  const ir::Builder::Scope scope(code_);
  code_.branch(fullValue(condition), true, otherwise, {Asked::Condition, isLikely(condition)},
               at(unwrap(condition)));
}

void Lowerer::ifStatement(const IfSyntax& ladder) {
  const ir::Target done = code_.target();
  for (size_t arm = 0; arm < ladder.arms; ++arm) {
    const ir::Target next = code_.target();
    require(ladder.condition(arm), next);
    statement(ladder.body(arm));
    if (arm + 1 < ladder.arms || ladder.otherwise) code_.jump(done);
    code_.place(next);
  }
  statement(ladder.otherwise);
  code_.place(done);
}

Location Lowerer::headerOf(const Node& loop) const {
  constexpr auto kDoLength = static_cast<uint32_t>(std::string_view("do").size());
  return {unit_.file, loop.begin,
          loop.is(Syntax::DoWhile) ? loop.begin + kDoLength
                                   : std::max(loop.begin, loop.children.back().begin)};
}

void Lowerer::conditionLoop(const Node& node, const Node& condition, const Node& body,
                            NodeSpan updates) {
  const Enclosure loop{Enclosure::Kind::Loop, code_.target(), code_.target()};
  const bool testsLast = node.is(Syntax::DoWhile);
  const auto test = [&] {
    if (!condition) return;
    const ir::Question question{.kind = Asked::Rounds, .roundsBefore = testsLast};
    code_.branch(fullValue(condition), true, loop.exit, question, headerOf(node));
  };
  const ir::Target head = code_.target();
  code_.place(head);
  exits_.enclose(loop, [&] {
    if (!testsLast) test();
    statement(body);
    code_.place(loop.next);
    statements(updates);
    if (testsLast) test();
    code_.jump(head);
  });
}

void Lowerer::forEach(const ForEachSyntax& loop) {
  using Step = ir::Iterate::Step;
  const Location location = at(loop.iterable);
  const Operand cursor =
      code_.compute(ir::Iterate{Step::Start, fullValue(loop.iterable)}, location);
  const Operand round = code_.compute(ir::Move{code_.integer(0)}, location);
  const Enclosure enclosure{Enclosure::Kind::Loop, code_.target(), code_.target()};
  const ir::Target head = code_.target();
  code_.place(head);
  exits_.enclose(enclosure, [&] {
    code_.branch(code_.compute(ir::Iterate{Step::HasNext, cursor, round}, location), true,
                 enclosure.exit, {Asked::Rounds}, headerOf(loop.node));
    const ir::Iterate next{Step::Next, cursor, round, bindingOf(loop.variable).type};
    bindVariable(loop.variable, code_.compute(next, location));
    statement(loop.body);
    code_.place(enclosure.next);
    code_.assign(round.source, ir::Binary{ir::BinaryOperator::Add, round, code_.integer(1)},
                 location);
    code_.jump(head);
  });
}

void Lowerer::tryStatement(const TrySyntax& attempt) {
  const Node& last = attempt.finally;
  if (!last) return tryAndCatch(attempt);
  exits_.encloseWithCleanUp([&] { tryAndCatch(attempt); },
                            [&] {
                              // The copies of nested finally blocks multiply.
                              declarations_.spend(size_t{4} * (last.end - last.begin), at(last));
                              statement(last);
                            });
}

void Lowerer::tryAndCatch(const TrySyntax& attempt) {
  const ir::Target done = code_.target();
  const ir::Label begin = code_.here();
  withResources(attempt.resources, attempt.body);
  const ir::Label end = code_.here();
  for (const Node& node : attempt.catches) {
    const CatchSyntax clause(node);
    code_.jump(done);
    code_.placeHandler(begin, end, bindingOf(node).argumentTypes,
                       registerOf(bindingOf(clause.variable).access.slot));
    statement(clause.body);
  }
  code_.place(done);
}

void Lowerer::withResources(NodeSpan resources, const Node& body) {
  for (; !resources.empty(); resources = resources.subspan(1)) {
    const Node& first = resources.front();
    const bool isDeclared = first.is(Syntax::Variable);
    const Binding& binding = bindingOf(isDeclared ? first : operandOf(first));
    if (isDeclared) declare(first);
    const Operand resource =
        isDeclared ? Operand{registerOf(binding.access.slot)} : fullValue(operandOf(first));
    if (!mayCloseInInput(classes_, binding.type)) continue;
    const DepthGuard guard(resourceDepth_, limits::kNesting, at(first));
    const auto close = [&] {
      const ir::Builder::Scope scope(code_);
      const ir::Target done = code_.target();
      const Location location = at(first);
      code_.branch(code_.compute(ir::Binary{ir::BinaryOperator::NotEqual, resource}, location),
                   true, done, {}, location);
      code_.perform(ir::Builder::invoke({.owner = binding.type.base,
                                         .name = "close",
                                         .receiver = resource,
                                         .site = {location, {}, location, true}}),
                    location);
      code_.place(done);
    };
    return exits_.encloseWithCleanUp([&] { withResources(resources.subspan(1), body); }, close);
  }
  statement(body);
}

// Assertions are off, but their code is there, and may read the outer object.
void Lowerer::assertion(const Node& node) {
  const ir::Target done = code_.target();
  code_.branch(code_.compute(ir::Move{code_.constant(false)}, at(node)), true, done, {}, at(node));
  for (const Node& part : node.children) fullValue(part);
  code_.place(done);
}

}  // namespace joblens::java
