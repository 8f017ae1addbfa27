// Branches that the input does not settle: which side to take.
#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/run/interpreter.h"

namespace joblens::java {
namespace {

// After this many visits, an unknown condition takes the side that leaves its loop.
constexpr size_t kRoundsBeforeLeaving = 2;

const Node& withoutParentheses(const Node& node) {
  return node.is(Syntax::Parentheses) ? withoutParentheses(node[0]) : node;
}

// An unknown is more often present than null or empty.
bool isLikely(const Node& written) {
  const Node& node = withoutParentheses(written);
  if (node.is(Syntax::Unary)) return !isLikely(node[0]);
  if (node.is(Syntax::Binary)) {
    const Node& last = node.children.back();
    if (last.text == "&&" || last.text == "||") return isLikely(last[0]);
    return last.text != "==" || !(node[0].is(Syntax::Null) || last[0].is(Syntax::Null));
  }
  const Node& last = node.is(Syntax::Chain) ? node.children.back() : node;
  return !isOneOf(last.text,
                  {"isEmpty", "isBlank", "isNull", "isNullOrEmpty", "isNullOrWhitespaceOnly"});
}

const Node* lastStatement(std::span<const Node> side) {
  if (side.size() != 1) return nullptr;
  const Node* last = side.data();
  while (last->is(Syntax::Block) && last->size() > 0) last = &last->children.back();
  return last;
}

bool isExitCall(const Node& statement) {
  const bool isChain = statement.is(Syntax::Expression) && statement[0].is(Syntax::Chain);
  return isChain && statement[0][0].text == "System" && statement[0][1].text == "exit";
}

}  // namespace

Interpreter::Decision Interpreter::decide(Frame& frame, const Node& condition, Code yes, Code no) {
  const Value value = evaluate(frame, condition);
  if (value.isBoolean() && !value.basis) return {value.truth()};
  const std::string text =
      shorten(runtime_.sources.text(frame.location(withoutParentheses(condition))), 80);
  const bool yesGivesUp = givesUp(frame, yes, no);
  const bool noGivesUp = givesUp(frame, no, yes);
  Decision decision{value.truth(), value.basis};
  if (!value.isBoolean()) {
    bool truth = yesGivesUp != noGivesUp ? noGivesUp : isLikely(condition);
    if (frame.loop != nullptr && ++timesUnknown_[&condition] > kRoundsBeforeLeaving &&
        yes.size() == 1) {
      const Effects& effects = effects_.of(frame.owner->unit(), yes[0]);
      if (effects.jumps || effects.returns) truth = timesUnknown_[&condition] % 2 == 1;
    }
    decision =
        assumeBranch(frame, condition, Message("assume.branch", {{"condition", text}}), truth);
    if (decision.basis) decision.basis = merge(decision.basis, value.basis);
  } else if (yesGivesUp != noGivesUp && decision.truth == yesGivesUp) {
    // A usage check: what it demands is required, and so is taken to be there.
    decision =
        assumeBranch(frame, condition, Message("assume.guard", {{"condition", text}}), noGivesUp);
  }
  // Where the other side ends the program, it has no other job to offer.
  const Code other = decision.truth ? no : yes;
  const bool mayBeCaught = !handlers_.empty() && lastStatement(other) != nullptr &&
                           lastStatement(other)->is(Syntax::Throw);
  if ((decision.truth ? noGivesUp : yesGivesUp) && !mayBeCaught) decision.basis = {};
  return decision;
}

Interpreter::Decision Interpreter::assumeBranch(Frame& frame, const Node& condition,
                                                Message message, bool truth) {
  const Location location = frame.location(withoutParentheses(condition));
  const std::string id = runtime_.placeId("branch", location);
  if (const std::string* answer = runtime_.assumptions.answer(id)) {
    if (!isOneOf(*answer, {"true", "false"})) {
      throw BadInput{
          Message("assume.bad-answer", {{"id", id}, {"answer", *answer}, {"type", "boolean"}}),
          location};
    }
    truth = *answer == "true";
  }
  return {truth, runtime_.assumptions.add({id,
                                           AssumptionKind::Branch,
                                           std::move(message),
                                           location,
                                           truth ? "true" : "false",
                                           {"true", "false"}})};
}

// Whether taking this side means that the program runs no job.
bool Interpreter::givesUp(Frame& frame, Code side, Code other) {
  const auto any = [&](Code code, bool Effects::*effect) {
    return std::ranges::any_of(
        code, [&](const Node& node) { return effects_.of(frame.owner->unit(), node).*effect; });
  };
  if (any(side, &Effects::shapesGraph)) return false;
  const Node* last = lastStatement(side);
  if (last != nullptr && (last->is(Syntax::Throw) || isExitCall(*last))) return true;
  if (last != nullptr && last->is(Syntax::Return))
    return frame.body != nullptr && any({frame.body, 1}, &Effects::executesJob);
  if (other.size() != 1 || frame.body == nullptr || !any(other, &Effects::executesJob))
    return false;
  // The other side holds all of the method's work on the graph.
  return std::ranges::none_of(frame.body->children, [&](const Node& statement) {
    return statement.begin >= other[0].end && any({&statement, 1}, &Effects::shapesGraph);
  });
}

size_t Interpreter::assumeCase(Frame& frame, const Node& node, Basis& basis) {
  const Location location = frame.location(withoutParentheses(node[0]));
  Assumption assumption{
      runtime_.placeId("branch", location), AssumptionKind::Branch,
      Message("assume.switch", {{"selector", shorten(runtime_.sources.text(location), 80)}}),
      location};
  const std::string* answer = runtime_.assumptions.answer(assumption.id);
  size_t chosen = 1;
  for (size_t i = 1; i < node.size(); ++i) {
    const Node& branch = node[i];
    assumption.choices.emplace_back(branch[0].size() == 0 ? "default"
                                    : branch[0][0].is(Syntax::String)
                                        ? branch[0][0].text
                                        : runtime_.sources.text(frame.location(branch[0][0])));
    if (answer != nullptr ? *answer == assumption.choices.back()
                          : branch.has(kDefault) && !givesUp(frame, {&branch[2], 1}, {}))
      chosen = i;
  }
  if (assumption.choices.empty()) return chosen;
  if (answer != nullptr && *answer != assumption.choices[chosen - 1]) {
    throw BadInput{Message("assume.bad-answer", {{"id", assumption.id},
                                                 {"answer", *answer},
                                                 {"type", join(assumption.choices, " | ")}}),
                   location};
  }
  assumption.assumed = assumption.choices[chosen - 1];
  const Basis own = runtime_.assumptions.add(std::move(assumption));
  basis = own ? merge(own, basis) : own;
  return chosen;
}

size_t Interpreter::assumeRounds(Frame& frame, const Node& node, Basis& basis) {
  const Location location{
      frame.owner->unit().file, node.begin,
      node.is(Syntax::DoWhile) ? node.begin + 2 : std::max(node.begin, node.children.back().begin)};
  const Value rounds =
      runtime_.assumeUnknown({runtime_.placeId("loop", location), AssumptionKind::Branch,
                              Message("assume.loop"), location, "1"},
                             {.location = location, .type = classes_.require("java.lang.Integer")});
  basis = rounds.isUnknown() ? merge(basis, rounds.basis) : Basis();
  const auto count =
      static_cast<size_t>(rounds.isUnknown() ? 1 : std::max<int64_t>(rounds.integer, 0));
  enforce(limits::kElements, count, location);
  return count;
}

}  // namespace joblens::java
