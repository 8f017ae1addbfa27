// Flink's ClosureCleaner: the rules first, then the loop that applies them.
#include "closure/cleaner.h"

#include <algorithm>
#include <utility>

#include "closure/modules.h"

namespace joblens::closure {
namespace {

using jvm::Answer;
using jvm::GraphId;
using jvm::GraphLink;
using jvm::LinkKind;
using jvm::LinkRef;

struct CleanerState {
  const jvm::ObjectGraph& graph;
  Level level;
  const Release& release;
  jvm::Serializer serializer{graph};
  std::vector<bool> visited = std::vector<bool>(graph.objects.size());
};

template <typename Subject>
struct Rule {
  StepKind step;
  bool (*applies)(CleanerState&, Subject);
};

// Why the cleaner leaves an object alone. The first that applies wins.
constexpr Rule<GraphId> kObjectRules[] = {
    {StepKind::SkipVisited,
     [](CleanerState& s, GraphId id) -> bool { return s.visited[id.index]; }},
    {StepKind::SkipLambda,
     [](CleanerState& s, GraphId id) {
       const jvm::GraphClass& type = *s.graph[id].type;
       return type.customSerialization && type.kind == jvm::ClassKind::Lambda;
     }},
    {StepKind::SkipCustom,
     [](CleanerState& s, GraphId id) { return s.graph[id].type->customSerialization; }},
    {StepKind::SkipSerializable,
     [](CleanerState& s, GraphId id) {
       return s.release.cleanerSkipsSerializable && s.serializer.succeeds(id);
     }},
};

// What it does with each field of an object that it enters. If none applies, it enters the value.
constexpr Rule<LinkRef> kFieldRules[] = {
    {StepKind::SkipElements, [](CleanerState& s, LinkRef at) { return !s.graph[at].field; }},
    {StepKind::SkipInherited, [](CleanerState& s, LinkRef at) { return !s.graph[at].isDeclared; }},
    {StepKind::KeepOuter,
     [](CleanerState& s, LinkRef at) {
       return s.graph[at].kind == LinkKind::Outer && s.graph[at.object].type->readsOuter;
     }},
    {StepKind::NullOuter,
     [](CleanerState& s, LinkRef at) { return s.graph[at].kind == LinkKind::Outer; }},
    {StepKind::SkipTransient, [](CleanerState& s, LinkRef at) { return s.graph[at].isTransient; }},
    {StepKind::SkipTopLevel, [](CleanerState& s, LinkRef) { return s.level != Level::Recursive; }},
};

template <typename Subject, size_t kCount>
StepKind firstRule(const Rule<Subject> (&rules)[kCount], CleanerState& state, Subject subject) {
  for (const Rule<Subject>& rule : rules) {
    if (rule.applies(state, subject)) return rule.step;
  }
  return StepKind::Enter;
}

// Where Flink would throw, this goes on without logging, to find the failures that remain.
class Cleaner {
 public:
  Cleaner(const jvm::ObjectGraph& graph, Level level, Platform platform)
      : graph_(graph), platform_(platform), state_{graph, level, platform.release} {}

  void log(StepKind kind, GraphId object, std::optional<uint32_t> link = {}) {
    if (!result_.stop) result_.verdict.steps.push_back({kind, object, link});
  }

  void nullOuter(LinkRef at) {
    state_.serializer.setNull(at);
    if (!result_.stop) result_.verdict.nulled.push_back(at);
  }

  void clean(bool checksRoot) {
    visit(jvm::ObjectGraph::kRoot);
    while (!open_.empty()) {
      Frame& frame = open_.back();
      if (frame.nextLink < graph_[frame.object].links.size()) {
        visitField({frame.object, frame.nextLink++});
        continue;
      }
      // Entered values are checked even where the caller asked for no check.
      if (checksRoot || open_.size() > 1)
        check({StepKind::CheckFails, frame.object, frame.keptOuter}, StepKind::CheckPasses);
      open_.pop_back();
      if (!path_.empty()) path_.pop_back();
    }
  }

  void check(Stop stop, StepKind passes) {
    if (result_.stop) {
      if (graph_[stop.object].serializable == Answer::No) addOwnFault();
    } else if (state_.serializer.succeeds(stop.object)) {
      log(passes, stop.object);
    } else {
      const jvm::Walk walk = state_.serializer.walk(stop.object);
      jvm::LinkPath path = path_;
      path.insert(path.end(), walk.failures.paths()[0].begin(), walk.failures.paths()[0].end());
      halt(stop, path);
    }
  }

  Cleaning finish() {
    const jvm::Walk& walk = result_.walk = state_.serializer.walk(jvm::ObjectGraph::kRoot);
    for (const jvm::LinkPath& path : walk.failures.paths()) failures_.add(path);
    Verdict& verdict = result_.verdict;
    verdict.paths = failures_.paths();
    verdict.omittedPaths = std::max(failures_.omitted(), walk.failures.omitted());
    for (const GraphId id : walk.reached) {
      restOn(graph_[id].basis);
      if (graph_[id].serializable == Answer::Unknown) verdict.outcome = Outcome::Unknown;
    }
    for (const jvm::LinkPath& path : verdict.paths) {
      verdict.outcome = Outcome::Fails;
      for (const LinkRef at : path) restOn(graph_[at].basis);
    }
    return std::move(result_);
  }

 private:
  struct Frame {
    GraphId object;
    uint32_t nextLink = 0;
    bool keptOuter = false;
    bool passedElements = false;
  };

  bool visit(GraphId id) {
    const StepKind step = firstRule(kObjectRules, state_, id);
    state_.visited[id.index] = true;
    log(step, id);
    if (step != StepKind::Enter) return false;
    if (findClosedField(graph_[id], platform_)) {
      halt({StepKind::ClosedPackage, id}, path_);
      return false;
    }
    if (!result_.stop) restOn(graph_[id].insideBasis);
    open_.push_back({id});
    return true;
  }

  void visitField(LinkRef at) {
    const GraphLink& link = graph_[at];
    const StepKind step = firstRule(kFieldRules, state_, at);
    if (step == StepKind::KeepOuter) open_.back().keptOuter = true;
    if (!link.target && step != StepKind::SkipTransient) return;
    if (step == StepKind::SkipElements && std::exchange(open_.back().passedElements, true)) return;
    if (step != StepKind::Enter) {
      log(step, at.object, at.link);
      if (step == StepKind::NullOuter) nullOuter(at);
      return;
    }
    path_.push_back(at);
    if (!visit(link.target)) path_.pop_back();
  }

  void halt(Stop stop, const jvm::LinkPath& path) {
    log(stop.kind, stop.object);
    if (!result_.stop) result_.stop = stop;
    failures_.add(path);
  }

  // Nobody can mend what lies inside a library object, so one failure there is enough.
  void addOwnFault() {
    if (path_.empty() || graph_[path_.back().object].type->origin == jvm::Origin::User)
      failures_.add(path_);
  }

  void restOn(Basis basis) {
    if (basis) result_.bases.push_back(basis);
  }

  const jvm::ObjectGraph& graph_;
  Platform platform_;
  CleanerState state_;
  std::vector<Frame> open_;
  jvm::LinkPath path_;
  jvm::PathList failures_;
  Cleaning result_;
};

}  // namespace

std::string_view nameOf(Level level) {
  if (level == Level::None) return "NONE";
  return level == Level::TopLevel ? "TOP_LEVEL" : "RECURSIVE";
}

Cleaning tryCleaning(const jvm::ObjectGraph& graph, Level level, Treatment treatment,
                     Platform platform) {
  constexpr GraphId kRoot = jvm::ObjectGraph::kRoot;
  Cleaner cleaner(graph, level, platform);
  if (level == Level::None)
    cleaner.log(treatment.isDirect ? StepKind::NoneActsAsTopLevel : StepKind::LevelNone, kRoot);
  if (level != Level::None || treatment.isDirect) cleaner.clean(treatment.checks);
  if (treatment.ensures) cleaner.check({StepKind::EnsureFails, kRoot}, StepKind::EnsurePasses);
  return cleaner.finish();
}

Cleaning tryShipping(const jvm::ObjectGraph& graph, const std::vector<LinkRef>& nulled,
                     Platform platform) {
  Cleaner cleaner(graph, Level::None, platform);
  if (nulled.empty()) cleaner.log(StepKind::NotCleaned, jvm::ObjectGraph::kRoot);
  for (const LinkRef at : nulled) {
    cleaner.log(StepKind::NullOuter, at.object, at.link);
    cleaner.nullOuter(at);
  }
  cleaner.check({StepKind::ShipFails, jvm::ObjectGraph::kRoot}, StepKind::CheckPasses);
  return cleaner.finish();
}

}  // namespace joblens::closure
