#include "frontend/java/java_run.h"

#include <algorithm>
#include <array>

#include "base/text.h"

namespace joblens::java {

JavaRun::JavaRun(const Program& program, const Sources& sources, const Settings& settings,
                 Diagnostics& diagnostics)
    : questions(program, sources, settings.answers),
      runtime(settings, sources, diagnostics),
      library(runtime),
      api(runtime, library),
      loader(program, runtime),
      interpreter(runtime) {
  runtime.classes.addLoader(loader);
  runtime.assumptions.questions.namer = &questions;
  runtime.model = &api;
  runtime.invoker = &interpreter;
}

ClassInfo& JavaRun::classOf(const Entry& entry) {
  Declarations& declarations = loader.declarations;
  ClassInfo* info = &declarations.declare(*entry.top);
  for (const Node* member : entry.path) info = &declarations.declareMember(*info, *member);
  return declarations.complete(*info);
}

const jvm::Method& JavaRun::methodOf(const Entry& entry) {
  return *std::ranges::find(classOf(entry).methods, entry.method, &MethodInfo::node)->method;
}

void JavaRun::start(const Entry& entry) {
  if (entry.method != nullptr)
    return interpreter.runEntry(methodOf(entry), library.mainArguments());
  ClassInfo& info = classOf(entry);
  const Location location = info.unit().nameLocation(*info.node);
  runtime.assumptions.rely(
      runtime.assumptions.add({.id = "alone:" + entry.name,
                               .kind = AssumptionKind::Input,
                               .message = Message("assume.alone", {{"class", entry.name}}),
                               .location = location,
                               .overridable = false}));
  const auto configured = runtime.settings.configuration.find("pipeline.closure-cleaner-level");
  const std::string level = configured == runtime.settings.configuration.end()
                                ? "RECURSIVE"
                                : toUpper(configured->second);
  const std::array arguments{
      interpreter.createAlone(info.id),
      runtime.heap.enumConstant(
          runtime.classes.require(
              "org.apache.flink.api.common.ExecutionConfig$ClosureCleanerLevel"),
          level),
      Value::ofBoolean(true)};
  api.call({.kind = jvm::CallKind::Static,
            .owner = runtime.classes.require("org.apache.flink.api.java.ClosureCleaner"),
            .name = level == "NONE" ? "ensureSerializable" : "clean",
            .arguments = std::span(arguments).first(level == "NONE" ? 1 : 3),
            .site = {location, {}, location, true}});
}

}  // namespace joblens::java
