#include "project/run/entries.h"

#include <algorithm>
#include <unordered_set>

#include "base/limits.h"
#include "base/text.h"
#include "project/compiled_project.h"
#include "project/run/java_run.h"

namespace joblens::java {
namespace {

EntryKind kindOf(const Entry& entry) {
  if (entry.method == nullptr) return entry.isClassAlone() ? EntryKind::Class : EntryKind::Main;
  const NodeSpan parameters = MethodSyntax(*entry.method).parameters;
  const bool takesArguments =
      parameters.empty() ||
      (parameters.size() == 1 && VariableSyntax(parameters[0]).type.dimensions == 1);
  return entry.method->text == "main" && takesArguments ? EntryKind::Main : EntryKind::Method;
}

void collectEntries(const Entry& owner, const Node& type, std::vector<Entry>& found) {
  found.push_back(owner);
  for (const Node& member : ClassSyntax(type).members) {
    if (member.is(Syntax::Method) && MethodSyntax(member).body) {
      found.push_back(owner);
      found.back().method = &member;
    } else if (member.is(Syntax::Class)) {
      Entry inner = owner;
      inner.name += concat({".", member.text});
      inner.path.push_back(&member);
      collectEntries(inner, member, found);
    }
  }
}

// Test sources build jobs too, but are not what a project deploys.
bool isTestSource(const Entry& entry, const Sources& sources) {
  return contains(sources[entry.top->unit->file].name(), "src/test/");
}

bool isShippable(JavaRun& run, const Entry& entry) {
  const ClassInfo& info = run.classOf(entry);
  jvm::Classes& classes = run.runtime.classes;
  if (classes[info.id].isAbstract || classes[info.id].kind == jvm::ClassKind::Enum) return false;
  return classes.inherits(info.id, info.hasOuter
                                       ? "java.io.Serializable"
                                       : "org.apache.flink.api.common.functions.Function");
}

void keepThoseOnStreams(JavaRun& run, std::vector<Entry>& candidates) {
  std::unordered_set<const jvm::Method*> called;
  std::erase_if(candidates, [&](const Entry& entry) {
    const jvm::Method& method = run.methodOf(entry);
    const exec::Work& work = run.interpreter.workOf(method);
    for (const jvm::Method* callee : work.callees) {
      if (work.role.shapes && callee != &method) called.insert(callee);
    }
    return !work.role.shapes;
  });
  std::erase_if(candidates, [&](const Entry& entry) {
    return kindOf(entry) != EntryKind::Main && called.contains(&run.methodOf(entry));
  });
}

}  // namespace

bool Entry::isNamed(std::string_view given) const {
  const auto dotted = [](std::string text) {
    std::ranges::replace(text, '$', '.');
    return "." + text;
  };
  return dotted(name).ends_with(dotted(std::string(given)));
}

std::vector<Entry> findEntries(const Input& input, EntryKind kind, std::string_view main) {
  std::vector<Entry> found;
  for (const TopLevelClass& top : input.program.classes()) {
    collectEntries({concat({top.package, top.package.empty() ? "" : ".", top.node->text}), &top},
                   *top.node, found);
  }
  std::erase_if(found, [&](const Entry& entry) { return kindOf(entry) != kind; });
  const auto isTest = [&](const Entry& entry) { return isTestSource(entry, input.sources); };
  if (!std::ranges::all_of(found, isTest)) std::erase_if(found, isTest);
  // JARs beside source are its libraries, unless the source has no main.
  if (kind == EntryKind::Main && found.empty() && !input.classPath.isEmpty() &&
      (input.program.classes().empty() || !input.classPath.mainClass().empty())) {
    for (std::string& name :
         formats::findMainClasses(input.classPath, *input.settings.release, main))
      found.push_back({std::move(name)});
  }
  if (found.size() <= (kind == EntryKind::Main ? 1 : 0)) return found;
  Diagnostics ignored;
  JavaRun run(input, found[0].name, ignored);
  if (kind == EntryKind::Class) {
    std::erase_if(found, [&](const Entry& entry) { return !isShippable(run, entry); });
  } else {
    keepThoseOnStreams(run, found);
  }
  return found;
}

}  // namespace joblens::java
