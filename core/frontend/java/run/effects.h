#pragma once

#include <unordered_map>
#include <vector>

#include "frontend/java/names/declarations.h"

namespace joblens::java {

// What a piece of code could do if it ran. It tells whether skipping the code could matter.
struct Effects {
  bool shapesGraph = false;
  // It shapes the graph through what is known to be a stream or an environment.
  bool usesHandle = false;
  bool executesJob = false;
  // It can leave its method, or break or continue a statement around it.
  bool returns = false;
  bool jumps = false;
  // The names and fields that it assigns.
  std::vector<const Node*> assigned;
  // The names whose objects it may change.
  std::vector<const Node*> mutated;
  // The fields that the methods it calls assign, and those methods.
  std::vector<FieldId> fields;
  std::vector<const Method*> callees;
};

class EffectFinder {
 public:
  explicit EffectFinder(Declarations& declarations) : declarations_(declarations) {}

  // The code must be bound.
  const Effects& of(const Unit& unit, const Node& code);
  const Effects& of(const Method& method);

 private:
  void visit(const Unit& unit, const Node& node, Effects& effects, bool inBreakable, bool inLoop);
  void visitCall(const Unit& unit, const Node& call, Effects& effects);
  void visitDiscardedCall(const Unit& unit, const Node& expression, Effects& effects);
  void include(const Method& callee, Effects& effects);
  bool isHandle(const Type& type);

  Declarations& declarations_;
  std::unordered_map<const Node*, Effects> known_;
  size_t depth_ = 0;
};

}  // namespace joblens::java
