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

// As opposed to text that was pasted, where any piece may stand for a job.
bool isProject(const Input& input) {
  return input.program.units().size() > 1 &&
         std::ranges::any_of(input.program.units(), [&](const Unit& unit) {
           return contains(input.sources[unit.file].name(), "src/main/");
         });
}

// A helper is given streams, or leaves it to its caller to execute.
bool isWholeJob(JavaRun& run, const jvm::Method& method) {
  const jvm::JobRole role = run.interpreter.workOf(method).role;
  return role.executes && role.usesHandle &&
         std::ranges::none_of(method.parameters, [](std::string_view type) {
           return type.starts_with("org.apache.flink.streaming.api.datastream.");
         });
}

// Its text settles it, which saves binding all that it calls.
bool isPlainlyJob(const Entry& entry) {
  if (entry.method == nullptr || kindOf(entry) != EntryKind::Main) return false;
  const std::string_view source = entry.top->unit->tree->source;
  return contains(source.substr(0, entry.method->end).substr(entry.method->begin),
                  "StreamExecutionEnvironment.getExecutionEnvironment(");
}

Entries sortByWork(JavaRun& run, std::vector<Entry> candidates, bool needsWholeJobs) {
  std::unordered_set<const jvm::Method*> called;
  Entries entries;
  for (Entry& entry : candidates) {
    if (isPlainlyJob(entry)) {
      entries.runnable.push_back(std::move(entry));
      continue;
    }
    const jvm::Method& method = run.methodOf(entry);
    const exec::Work& work = run.interpreter.workOf(method);
    const bool isMain = kindOf(entry) == EntryKind::Main;
    if (!work.role.shapes || (!isMain && needsWholeJobs && !isWholeJob(run, method))) {
      if (isMain) entries.unrelated.push_back(std::move(entry));
      continue;
    }
    for (const jvm::Method* callee : work.callees) {
      if (callee != &method) called.insert(callee);
    }
    entry.isLongShot = needsWholeJobs && !work.role.usesHandle;
    entries.runnable.push_back(std::move(entry));
  }
  std::erase_if(entries.runnable, [&](const Entry& entry) {
    return kindOf(entry) != EntryKind::Main && called.contains(&run.methodOf(entry));
  });
  return entries;
}

}  // namespace

bool Entry::isNamed(std::string_view given) const {
  const auto dotted = [](std::string text) {
    std::ranges::replace(text, '$', '.');
    return "." + text;
  };
  return dotted(name).ends_with(dotted(std::string(given)));
}

Entries findEntries(const Input& input, EntryKind kind, std::string_view main) {
  const bool needsWholeJobs = isProject(input);
  if (needsWholeJobs && kind == EntryKind::Class && main.empty()) return {};
  std::vector<Entry> found;
  for (const TopLevelClass& top : input.program.classes()) {
    // Binding every method of a large project would cost more than parsing it.
    if (needsWholeJobs && kind == EntryKind::Method &&
        !contains(top.unit->tree->source, "ExecutionEnvironment"))
      continue;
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
  if (found.size() <= (kind == EntryKind::Main ? 1 : 0)) return {std::move(found)};
  Diagnostics ignored;
  JavaRun run(input, found[0].name, ignored);
  if (kind != EntryKind::Class) return sortByWork(run, std::move(found), needsWholeJobs);
  std::erase_if(found, [&](const Entry& entry) {
    return (needsWholeJobs && !entry.isNamed(main)) || !isShippable(run, entry);
  });
  return {std::move(found)};
}

}  // namespace joblens::java
