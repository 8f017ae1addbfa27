#include "java/entries.h"

#include <algorithm>
#include <unordered_set>

#include "base/limits.h"
#include "base/text.h"
#include "java/session.h"

namespace joblens::java {
namespace {

bool isMain(const Entry& entry) {
  const Node& parameters = (*entry.method)[part::kParameters];
  return entry.method->text == "main" &&
         (parameters.size() == 0 ||
          (parameters.size() == 1 && parameters[0][part::kType].dimensions == 1));
}

void collectMethods(const Entry& owner, const Node& type, std::vector<Entry>& found) {
  for (const Node& member : type[part::kMembers].children) {
    if (member.is(Syntax::Method) && member[part::kBody]) {
      found.push_back(owner);
      found.back().method = &member;
    } else if (member.is(Syntax::Class)) {
      Entry inner = owner;
      inner.name += concat({".", member.text});
      inner.path.push_back(&member);
      collectMethods(inner, member, found);
    }
  }
}

// Test sources build jobs too, but are not what a project deploys.
bool isTestSource(const Entry& entry, const Sources& sources) {
  return contains(sources[entry.top->unit->file].name(), "src/test/");
}

std::vector<Entry> thoseOnStreams(std::vector<Entry> candidates, const Program& program,
                                  const Sources& sources, const Settings& settings) {
  Diagnostics ignored;
  Session session(program, sources, settings, ignored);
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
    return !isMain(entry) && called.contains(entry.method);
  });
  return candidates;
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
                               const Settings& settings, bool mainsOnly) {
  std::vector<Entry> found;
  for (const TopLevelClass& top : program.classes()) {
    collectMethods({concat({top.package, top.package.empty() ? "" : ".", top.node->text}), &top},
                   *top.node, found);
  }
  std::erase_if(found, [&](const Entry& entry) { return isMain(entry) != mainsOnly; });
  const auto isTest = [&](const Entry& entry) { return isTestSource(entry, sources); };
  if (!std::ranges::all_of(found, isTest)) std::erase_if(found, isTest);
  return mainsOnly && found.size() <= 1
             ? found
             : thoseOnStreams(std::move(found), program, sources, settings);
}

}  // namespace joblens::java
