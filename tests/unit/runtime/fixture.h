#pragma once

#include <gtest/gtest.h>

#include "runtime/rehearsal.h"

namespace joblens::jvm {

// A runtime without code, and a class with the fields `left` and `right`.
class RuntimeTest : public testing::Test {
 protected:
  Value create() { return heap.create(pairClass, {}); }
  void put(Value object, FieldId field, int64_t number) {
    heap.set(object.object(), field, Value::ofInt(number), {});
  }
  Value get(Value object, FieldId field) const { return heap.get(object.object(), field); }
  Basis assume(std::string id) { return assumptions.add({.id = std::move(id)}); }

  template <typename Action>
  Effects rehearse(Action action) {
    Rehearsal rehearsal(runtime);
    action();
    return rehearsal.end();
  }

  FieldId addField(std::string name) {
    return classes.addField(
        {.name = std::move(name), .owner = pairClass, .type = "java.lang.Object"});
  }

  Settings settings;
  Sources sources;
  Diagnostics diagnostics;
  Runtime runtime{settings, sources, diagnostics};
  Assumptions& assumptions = runtime.assumptions;
  Classes& classes = runtime.classes;
  Heap& heap = runtime.heap;
  ClassId pairClass = classes.add({.name = "Pair"});
  FieldId left = addField("left");
  FieldId right = addField("right");
};

struct Counter final : NativeState<Counter> {
  int count = 0;
};

using Ids = std::vector<std::string>;

}  // namespace joblens::jvm
