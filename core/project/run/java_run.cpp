#include "project/run/java_run.h"

#include <algorithm>
#include <array>

#include "base/project_layout.h"
#include "base/text.h"
#include "frontend/classfile/lifting/linked_calls.h"

namespace joblens::java {
namespace {

void listWithMembers(const std::string& name, const Node& type, std::vector<std::string>& found) {
  found.push_back(name);
  for (const Node& member : ClassSyntax(type).members) {
    if (member.is(Syntax::Class)) listWithMembers(concat({name, "$", member.text}), member, found);
  }
}

// Where the build does not say, any class may be.
bool mayBeOnClassPath(const Input& input, FileId entryFile, const TopLevelClass& top) {
  const ProjectLayout* layout = input.settings.layout.get();
  if (layout == nullptr || !entryFile) return true;
  const ProjectModule* own = layout->moduleOf(input.sources[entryFile].name());
  const ProjectModule* other = layout->moduleOf(input.sources[top.unit->file].name());
  return own == nullptr || other == nullptr || own->hasOpenClassPath ||
         std::ranges::count(own->classPath, static_cast<size_t>(other - layout->modules.data())) >
             0;
}

std::vector<std::string> listClasses(const Input& input, FileId entryFile,
                                     std::string_view package) {
  std::vector<std::string> found;
  if (!input.classPath.isEmpty()) found = input.classPath.ownClasses();
  for (const TopLevelClass& top : input.program.classes()) {
    if (!mayBeOnClassPath(input, entryFile, top)) continue;
    listWithMembers(concat({top.package, top.package.empty() ? "" : ".", top.node->text}),
                    *top.node, found);
  }
  const std::string prefix = concat({package, package.empty() ? "" : "."});
  std::erase_if(found, [&](const std::string& name) { return !name.starts_with(prefix); });
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace

JavaRun::JavaRun(const Input& input, std::string_view entry, Diagnostics& diagnostics)
    : questions(input.program, input.sources, input.settings.answers),
      runtime(input.settings, input.sources, diagnostics),
      library(runtime),
      api(runtime, library),
      loader(input.program, runtime),
      compiled(input.classPath, runtime, entry),
      interpreter(runtime) {
  runtime.classes.addLoader(loader);
  if (classfile::ClassPath& path = input.classPath; !path.isEmpty()) {
    path.useJava(input.settings.java);
    runtime.classes.addLoader(compiled);
    runtime.findResource = [&path](std::string_view resource) { return path.resource(resource); };
  }
  runtime.listClasses = [this, &input](std::string_view package) {
    return listClasses(input, runtime.entryFile, package);
  };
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
  if (entry.top == nullptr) {
    const jvm::Method* main =
        classfile::resolve(runtime.classes, runtime.classes.require(entry.name),
                           {entry.name, "main", "([Ljava/lang/String;)V"});
    if (main == nullptr || !main->isStatic || main->isAbstract)
      throw BadInput{Message("jar.no-main-class", {{"class", entry.name}})};
    return *main;
  }
  return *std::ranges::find(classOf(entry).methods, entry.method, &MethodInfo::node)->method;
}

void JavaRun::start(const Entry& entry) {
  if (entry.top != nullptr) runtime.entryFile = entry.top->unit->file;
  if (entry.isLongShot) interpreter.putOnTrial([this] { return api.hasEnvironment(); });
  if (!entry.isClassAlone()) return interpreter.runEntry(methodOf(entry), library.mainArguments());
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
