#include "frontend/java/entries.h"

#include <algorithm>
#include <unordered_set>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/java_run.h"

namespace joblens::java {
namespace {

EntryKind kindOf(const Entry& entry) {
  if (entry.method == nullptr) return EntryKind::Class;
  const Node& parameters = (*entry.method)[part::kParameters];
  const bool takesArguments =
      parameters.size() == 0 ||
      (parameters.size() == 1 && parameters[0][part::kType].dimensions == 1);
  return entry.method->text == "main" && takesArguments ? EntryKind::Main : EntryKind::Method;
}

void collectEntries(const Entry& owner, const Node& type, std::vector<Entry>& found) {
  found.push_back(owner);
  for (const Node& member : type[part::kMembers].children) {
    if (member.is(Syntax::Method) && member[part::kBody]) {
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

bool isShippable(Session& session, const Entry& entry) {
  const ClassInfo& info = session.classOf(entry);
  jvm::Classes& classes = session.runtime.classes;
  if (classes[info.id].isAbstract || classes[info.id].kind == jvm::ClassKind::Enum) return false;
  return classes.inherits(info.id, info.hasOuter
                                       ? "java.io.Serializable"
                                       : "org.apache.flink.api.common.functions.Function");
}

void keepThoseOnStreams(Session& session, std::vector<Entry>& candidates) {
  EffectFinder finder(session.declarations);
  std::unordered_set<const Node*> called;
  std::erase_if(candidates, [&](const Entry& entry) {
    const Effects& effects = finder.of(session.methodOf(entry));
    for (const Method* callee : effects.callees) {
      if (effects.shapesGraph && callee->node != entry.method) called.insert(callee->node);
    }
    return !effects.shapesGraph;
  });
  std::erase_if(candidates, [&](const Entry& entry) {
    return kindOf(entry) != EntryKind::Main && called.contains(entry.method);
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

std::vector<Entry> findEntries(const Program& program, const Sources& sources,
                               const Settings& settings, EntryKind kind) {
  std::vector<Entry> found;
  for (const TopLevelClass& top : program.classes()) {
    collectEntries({concat({top.package, top.package.empty() ? "" : ".", top.node->text}), &top},
                   *top.node, found);
  }
  std::erase_if(found, [&](const Entry& entry) { return kindOf(entry) != kind; });
  const auto isTest = [&](const Entry& entry) { return isTestSource(entry, sources); };
  if (!std::ranges::all_of(found, isTest)) std::erase_if(found, isTest);
  if (found.size() <= (kind == EntryKind::Main ? 1 : 0)) return found;
  Diagnostics ignored;
  Session session(program, sources, settings, ignored);
  if (kind == EntryKind::Class) {
    std::erase_if(found, [&](const Entry& entry) { return !isShippable(session, entry); });
  } else {
    keepThoseOnStreams(session, found);
  }
  return found;
}

}  // namespace joblens::java
