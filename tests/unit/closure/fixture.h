#pragma once

#include <gtest/gtest.h>

#include "closure/inspector.h"

namespace joblens::closure {

// A heap that tests fill by hand, as a front end would.
class ClosureTest : public testing::Test {
 protected:
  jvm::ClassId define(std::string name, bool serializable, jvm::ClassId superclass = {}) {
    jvm::Class type{.name = std::move(name),
                    .superclass = superclass ? superclass : classes.require("java.lang.Object")};
    if (serializable) type.interfaces.push_back(classes.require("java.io.Serializable"));
    return classes.add(std::move(type));
  }

  jvm::Value create(jvm::ClassId type) { return heap.create(type, {}); }
  jvm::Value good() { return create(goodClass); }
  jvm::Value bad(std::string name = "Bad") { return create(define(std::move(name), false)); }

  // Adds the field to the object's class, or to `owner`, if it is new. this$0 is an outer field.
  jvm::Field& put(jvm::Value object, const std::string& name, jvm::Value value,
                  jvm::ClassId owner = {}) {
    if (!owner) owner = heap.classOf(object);
    jvm::FieldId field = classes.findField(owner, name);
    if (!field) {
      field = classes.addField(
          {.name = name,
           .owner = owner,
           .type = "java.lang.Object",
           .role = name == "this$0" ? jvm::FieldRole::Outer : jvm::FieldRole::Declared});
    }
    heap.set(object.object(), field, value, {});
    return classes[field];
  }

  Function submit(jvm::Value value, Level level = Level::Recursive) {
    inspector.cleanInEnvironment({value, "map"}, level);
    return inspector.take().at(0);
  }

  // Each failing path as "a.b".
  static std::vector<std::string> pathsOf(const Function& function) {
    std::vector<std::string> texts;
    for (const jvm::LinkPath& path : function.at(function.level).paths) {
      std::string& text = texts.emplace_back();
      for (const jvm::LinkRef link : path)
        text += (text.empty() ? "" : ".") + function.graph[link].name;
    }
    return texts;
  }

  static std::string blamed(const Function& function) {
    return function.failure().value_or(Failure()).notSerializable;
  }

  Settings settings;
  Sources sources;
  Diagnostics diagnostics;
  jvm::Runtime runtime{settings, sources, diagnostics};
  jvm::Classes& classes = runtime.classes;
  jvm::Heap& heap = runtime.heap;
  Inspector inspector{runtime};
  jvm::ClassId goodClass = define("Good", true);
};

using Paths = std::vector<std::string>;

}  // namespace joblens::closure
