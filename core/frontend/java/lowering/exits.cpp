#include "frontend/java/lowering/exits.h"

#include <algorithm>

namespace joblens::java {

void Exits::enclose(const Enclosure& enclosure, const std::function<void()>& writeBody) {
  levels_.push_back({enclosure});
  writeBody();
  levels_.pop_back();
  code_.place(enclosure.exit);
}

void Exits::encloseWithCleanUp(const std::function<void()>& writeBody,
                               const std::function<void()>& writeCleanUp) {
  const ir::Register pending = code_.temporary();
  const ir::Label begin = code_.here();
  levels_.push_back({{Enclosure::Kind::CleanUp}});
  writeBody();
  const Level level = std::move(levels_.back());
  levels_.pop_back();
  const ir::Label end = code_.here();

  const auto cleanUp = [&] {
    if (code_.isReachable()) writeCleanUp();
  };
  const ir::Target done = code_.target();
  cleanUp();
  code_.jump(done);
  for (const auto& [departure, copy] : level.detours) {
    code_.place(copy);
    cleanUp();
    depart(departure);
  }
  code_.placeHandler(begin, end, {}, pending);
  cleanUp();
  code_.perform(ir::Throw{{pending}}, {});
  code_.place(done);
}

void Exits::breakOut(std::string_view label) {
  const size_t depth = findInnermost([&](const Enclosure& each) {
    return label.empty()
               ? each.kind == Enclosure::Kind::Loop || each.kind == Enclosure::Kind::Switch
               : each.label == label;
  });
  if (depth == levels_.size()) return leaveMethod({}, {});
  depart({depth, levels_[depth].enclosure.exit});
}

void Exits::continueLoop(std::string_view label) {
  size_t depth = findInnermost([&](const Enclosure& each) {
    return label.empty() ? each.kind == Enclosure::Kind::Loop : each.label == label;
  });
  while (depth < levels_.size() && levels_[depth].enclosure.kind != Enclosure::Kind::Loop) ++depth;
  if (depth == levels_.size()) return leaveMethod({}, {});
  depart({depth, levels_[depth].enclosure.next});
}

void Exits::yield(ir::Operand value, Location location) {
  const size_t depth = findInnermost(
      [](const Enclosure& each) { return each.kind == Enclosure::Kind::SwitchExpression; });
  if (depth == levels_.size()) return leaveMethod(value, location);
  code_.assign(levels_[depth].enclosure.result, ir::Move{value}, location);
  depart({depth, levels_[depth].enclosure.exit});
}

void Exits::leaveMethod(ir::Operand value, Location location) {
  if (findCleanUp() == levels_.size()) return code_.perform(ir::Return{value}, location);
  code_.assign(result_, ir::Move{value}, location);
  depart({});
}

size_t Exits::findInnermost(const std::function<bool(const Enclosure&)>& test) const {
  for (size_t depth = levels_.size(); depth-- > 0;) {
    if (test(levels_[depth].enclosure)) return depth;
  }
  return levels_.size();
}

size_t Exits::findCleanUp() const {
  return findInnermost([](const Enclosure& each) { return each.kind == Enclosure::Kind::CleanUp; });
}

void Exits::depart(Departure departure) {
  const size_t depth = findCleanUp();
  if (depth == levels_.size() || depth < departure.depth) {
    return departure.target ? code_.jump(departure.target)
                            : code_.perform(ir::Return{{result_}}, {});
  }
  auto& detours = levels_[depth].detours;
  const auto known = std::ranges::find(detours, departure.target,
                                       [](const auto& detour) { return detour.first.target; });
  code_.jump(known != detours.end() ? known->second
                                    : detours.emplace_back(departure, code_.target()).second);
}

}  // namespace joblens::java
