// What a piece of code takes from the objects and methods around it: all that would be missing if
// it stood in a static class.
#pragma once

#include "frontend/java/edits/outer_values.h"

namespace joblens::java {

// Each range takes in a `this.` or `Outer.this.` before the name.
struct ValueUse {
  OuterValue value;
  uint32_t begin = 0;
  uint32_t end = 0;
};

// A call of an enclosing object's method, or a reference to it.
struct HelperUse {
  // The overloads that it may mean.
  std::vector<SourceMember> methods;
  const Node* holder = nullptr;
  // A Call or a MethodRef, and its `this`, if it has one.
  const Node* node = nullptr;
  const Node* receiver = nullptr;
};

struct Borrowings {
  std::vector<ValueUse> values;
  std::vector<HelperUse> helpers;
  // Member classes that it cannot use without an enclosing object.
  std::vector<SourceMember> innerClasses;
  // The classes and methods whose type parameters it names.
  std::vector<const Node*> generics;
  // Why it may have to stay where it is, although it can be edited there.
  std::optional<Obstacle> tie;
};

// For the last node of the trail. `inherited` names the fields that it gets from library classes.
// Throws Obstacle where nothing can stand in for the enclosing object.
Borrowings findBorrowings(SourceClasses& classes, const Trail& code,
                          std::span<const std::string> inherited = {});

}  // namespace joblens::java
