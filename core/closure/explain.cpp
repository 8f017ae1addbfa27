#include "closure/explain.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::closure {
namespace {

// A long path is told by its two ends. The report's `paths` have all of it.
constexpr size_t kLinksToldAtEachEnd = 12;

bool isTold(const jvm::LinkPath& path, size_t index) {
  return index < kLinksToldAtEachEnd || index + kLinksToldAtEachEnd >= path.size();
}

bool capturesThis(const jvm::GraphLink& link) {
  return link.kind == jvm::LinkKind::Captured && link.sourceName == "this";
}

// A lambda's fields are only numbered, so the variable says more.
std::string_view nameInPath(const jvm::GraphLink& link) {
  const bool isNumbered = link.name.starts_with("arg$") && !link.sourceName.empty();
  return isNumbered && !capturesThis(link) ? link.sourceName : link.name;
}

std::string pathText(const jvm::ObjectGraph& graph, const jvm::LinkPath& path) {
  std::string text;
  for (size_t i = 0; i < path.size(); ++i) {
    const jvm::GraphLink& link = graph[path[i]];
    if (isTold(path, i)) {
      text += concat({i == 0 || link.kind == jvm::LinkKind::Element ? "" : ".", nameInPath(link)});
    } else if (i == kLinksToldAtEachEnd) {
      text += ".…";
    }
  }
  return text;
}

Message explainLink(const jvm::ObjectGraph& graph, jvm::LinkRef at) {
  const jvm::GraphLink& link = graph[at];
  const jvm::GraphClass& holder = *graph[at.object].type;
  Message message("closure.link-field");
  if (link.kind == jvm::LinkKind::Outer) {
    message =
        holder.readsOuter ? Message("closure.link-outer-read") : Message("closure.link-outer");
  } else if (link.kind == jvm::LinkKind::Captured) {
    message = Message("closure.link-captured", {{"variable", link.sourceName}});
  } else if (link.kind == jvm::LinkKind::Element) {
    message = Message("closure.link-element");
  } else if (link.kind == jvm::LinkKind::Written) {
    message = Message("closure.link-written");
  }
  message.add({{"holder", shortName(holder.name)},
               {"name", link.name},
               {"class", graph[link.target].type->name}});
  return message;
}

// Why the cleaner did not null an unread this$n that lies at the end of `path`.
Message whyNotCleaned(const Function& function, std::span<const jvm::LinkRef> path) {
  const jvm::ObjectGraph& graph = function.graph;
  if (function.checkedAtGraph) return Message("closure.why-never-cleaned");
  if (function.level == Level::None && !function.treatment.isDirect)
    return Message("closure.why-none");
  for (const jvm::LinkRef at : path) {
    const jvm::GraphClass& holder = *graph[at.object].type;
    const MessageArgument name("holder", shortName(holder.name));
    if (holder.kind == jvm::ClassKind::Lambda && holder.customSerialization)
      return Message("closure.why-lambda");
    if (holder.kind == jvm::ClassKind::Array) return Message("closure.why-array");
    if (!graph[at].field) return Message("closure.why-element", {name});
    if (holder.customSerialization) return Message("closure.why-custom", {name});
    if (!graph[at].isDeclared) return Message("closure.why-inherited", {name});
    if (at == path.back()) break;
    if (graph[at].kind == jvm::LinkKind::Outer) return Message("closure.why-behind-outer", {name});
    if (function.level != Level::Recursive) return Message("closure.why-top-level");
  }
  return Message("closure.why-cycle");
}

// The link that best explains a path: the last hidden reference to an enclosing object that is
// followed only by fields of that object, else the last link of the user's own.
size_t culpritOf(const jvm::ObjectGraph& graph, const jvm::LinkPath& path) {
  for (size_t i = path.size(); i-- > 0;) {
    if (graph[path[i]].kind == jvm::LinkKind::Outer || capturesThis(graph[path[i]])) return i;
  }
  for (size_t i = path.size(); i-- > 0;) {
    if (graph[path[i].object].type->origin == jvm::Origin::User) return i;
  }
  return path.size() - 1;
}

Message headline(const Function& function, const jvm::LinkPath& path, bool isClosed) {
  const jvm::ObjectGraph& graph = function.graph;
  const jvm::GraphObject& end = jvm::endOf(graph, path);
  if (isClosed) return Message("closure.closed-package");
  if (end.refusal) return Message("closure.hook-throws");
  if (path.empty()) return Message("closure.function-not-serializable");
  const size_t culprit = culpritOf(graph, path);
  const jvm::LinkRef at = path[culprit];
  const jvm::GraphClass& holder = *graph[at.object].type;
  const MessageArgument inner("inner", shortName(holder.name));
  if (capturesThis(graph[at])) return Message("closure.captures-this");
  if (graph[at].kind != jvm::LinkKind::Outer) return Message("closure.not-serializable");
  if (holder.readsOuter) return Message("closure.outer-kept", {inner});
  return Message("closure.outer-not-cleaned",
                 {inner, {"reason", whyNotCleaned(function, {path.data(), culprit + 1})}});
}

Message thrownNote(const Failure& failure, Throwing throwing) {
  Message message("closure.thrown-first");
  if (throwing == Throwing::Later) message = Message("closure.thrown-later");
  if (throwing == Throwing::Caught) message = Message("closure.thrown-caught");
  message.add({{"exception", afterLast(failure.exception, ".")}, {"text", failure.message}});
  return message;
}

Message stepCode(StepKind kind) {
  switch (kind) {
    case StepKind::NotCleaned:
      return Message("closure.step-not-cleaned");
    case StepKind::LevelNone:
      return Message("closure.step-level-none");
    case StepKind::NoneActsAsTopLevel:
      return Message("closure.step-direct-none");
    case StepKind::Enter:
      return Message("closure.step-enter");
    case StepKind::SkipVisited:
      return Message("closure.step-visited");
    case StepKind::SkipCustom:
      return Message("closure.step-custom");
    case StepKind::SkipLambda:
      return Message("closure.step-lambda");
    case StepKind::SkipSerializable:
      return Message("closure.step-serializable");
    case StepKind::SkipTransient:
      return Message("closure.step-transient");
    case StepKind::SkipTopLevel:
      return Message("closure.step-top-level");
    case StepKind::SkipInherited:
      return Message("closure.step-inherited");
    case StepKind::SkipElements:
      return Message("closure.step-elements");
    case StepKind::NullOuter:
      return Message("closure.step-null");
    case StepKind::KeepOuter:
      return Message("closure.step-keep");
    case StepKind::CheckPasses:
      return Message("closure.step-check");
    case StepKind::CheckFails:
      return Message("closure.step-check-fails");
    case StepKind::ClosedPackage:
      return Message("closure.step-closed");
    case StepKind::EnsurePasses:
      return Message("closure.step-ensure");
    case StepKind::EnsureFails:
      return Message("closure.step-ensure-fails");
    case StepKind::ShipFails:
      break;
  }
  return Message("closure.step-ship-fails");
}

}  // namespace

std::string_view shortName(std::string_view className) {
  return className.starts_with('[') ? className : afterLast(className, ".");
}

Location locationOfLink(const jvm::ObjectGraph& graph, jvm::LinkRef link) {
  const jvm::GraphObject& holder = graph[link.object];
  if (graph[link].kind == jvm::LinkKind::Outer && holder.type->outerRead)
    return holder.type->outerRead;
  return graph[link].location ? graph[link].location : holder.location;
}

Diagnostic explainPath(const Function& function, size_t index, Throwing throwing) {
  const jvm::ObjectGraph& graph = function.graph;
  const Verdict& verdict = function.at(function.level);
  const jvm::LinkPath& path = verdict.paths[index];
  const jvm::GraphObject& end = jvm::endOf(graph, path);
  const bool isClosed = end.serializable != jvm::Answer::No ||
                        (index == 0 && std::ranges::count(verdict.steps, StepKind::ClosedPackage,
                                                          &CleanerStep::kind) > 0);
  Diagnostic diagnostic{throwing == Throwing::Caught ? Severity::Warning : Severity::Error,
                        headline(function, path, isClosed)};
  diagnostic.message.add({{"function", shortName(function.className)},
                          {"call", function.call},
                          {"path", path.empty() ? "this" : pathText(graph, path)},
                          {"class", end.type->name}});
  if (!path.empty())
    diagnostic.locations.push_back(locationOfLink(graph, path[culpritOf(graph, path)]));
  diagnostic.locations.push_back(function.location);
  if (index == 0 && verdict.failure)
    diagnostic.notes.push_back({thrownNote(*verdict.failure, throwing), function.callLocation});
  for (size_t i = 0; i < path.size(); ++i) {
    if (isTold(path, i))
      diagnostic.notes.push_back({explainLink(graph, path[i]), locationOfLink(graph, path[i])});
  }
  if (index + 1 == verdict.paths.size() && verdict.omittedPaths > 0) {
    diagnostic.notes.push_back(
        {Message("closure.more-paths", {{"count", static_cast<int64_t>(verdict.omittedPaths)}})});
  }
  return diagnostic;
}

Message explainStep(const jvm::ObjectGraph& graph, const CleanerStep& step) {
  Message message = stepCode(step.kind);
  message.add({{"class", shortName(graph[step.object].type->name)}});
  if (step.link) message.add({{"name", graph[step.object].links[*step.link].name}});
  return message;
}

}  // namespace joblens::closure
