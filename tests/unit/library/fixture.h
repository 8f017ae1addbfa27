#pragma once

#include <gtest/gtest.h>

#include "models/library.h"

namespace joblens::library {

// Calls the library as a front end would.
class LibraryTest : public testing::Test {
 protected:
  using Arguments = std::initializer_list<jvm::Value>;

  jvm::Value text(std::string content) { return runtime.heap.string(std::move(content)); }

  jvm::Value callStatic(std::string_view owner, std::string_view name, Arguments arguments = {}) {
    return library.call(
        {jvm::CallKind::Static, runtime.classes.require(owner), name, {}, arguments});
  }

  jvm::Value call(jvm::Value receiver, std::string_view name, Arguments arguments = {}) {
    return library.call(
        {jvm::CallKind::Virtual, runtime.heap.classOf(receiver), name, receiver, arguments});
  }

  jvm::Value construct(std::string_view className, Arguments arguments = {}) {
    const jvm::Value made = runtime.heap.create(className, {});
    library.call(
        {jvm::CallKind::Constructor, runtime.heap.classOf(made), "<init>", made, arguments});
    return made;
  }

  jvm::Value parameters() {
    return callStatic(kParameterTool, "fromArgs", {library.mainArguments()});
  }

  // The value as text, or "?" for an unknown, and then the assumptions that it rests on.
  std::string describe(jvm::Value value) {
    std::string result = value.isUnknown() ? "?" : runtime.heap.text(runtime.stringOf(value, {}));
    for (const std::string& id : runtime.assumptions.ids(value.basis)) result += " if " + id;
    return result;
  }

  static constexpr std::string_view kParameterTool = "org.apache.flink.util.ParameterTool";

  Settings settings;
  Sources sources;
  Diagnostics diagnostics;
  jvm::Runtime runtime{settings, sources, diagnostics};
  Library library{runtime};
};

}  // namespace joblens::library
