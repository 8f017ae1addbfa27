#include "closure/alternatives.h"

#include <map>
#include <set>

#include "base/limits.h"
#include "runtime/rehearsal.h"

namespace joblens::closure {
namespace {

using jvm::Alternative;
// An object, and whether the cleaner enters it.
using Trial = std::pair<jvm::ObjectId, bool>;

class Scales {
 public:
  Scales(jvm::Runtime& runtime, jvm::GraphCapturer& capturer, Level level)
      : runtime_(runtime), capturer_(capturer), level_(level) {}

  bool isHarmless(const Alternative& alternative) {
    const auto [known, isNew] = verdicts_.try_emplace(trialOf(alternative));
    if (!isNew) return known->second;
    // Capturing runs the user's hooks.
    jvm::Rehearsal rehearsal(runtime_);
    try {
      known->second = passesWithOwnAlternatives(alternative) && !rehearsal.end().touchesJob;
    } catch (const LimitExceeded&) {
      known->second = false;
    } catch (const jvm::ProgramExit&) {
      known->second = false;
    }
    return known->second;
  }

 private:
  Trial trialOf(const Alternative& alternative) const {
    return {alternative.value.object(), alternative.mayBeEntered && level_ == Level::Recursive};
  }

  bool passesWithOwnAlternatives(const Alternative& first) {
    std::set<Trial> tried;
    for (std::vector<Alternative> pending{first}; !pending.empty();) {
      const Trial trial = trialOf(pending.back());
      pending.pop_back();
      const auto [object, isEntered] = trial;
      if (!object) return false;
      if (!tried.insert(trial).second) continue;

      const jvm::ObjectGraph graph = capturer_.capture(jvm::Value::ofObject(object), {});
      const Cleaning cleaning = tryCleaning(graph, isEntered ? Level::Recursive : Level::None, {},
                                            {runtime_.release, runtime_.settings.java});
      if (cleaning.verdict.outcome != Outcome::Serializable || !cleaning.verdict.nulled.empty() ||
          !cleaning.bases.empty())
        return false;
      for (const jvm::GraphId id : cleaning.walk.reached)
        pending.insert(pending.end(), graph[id].alternatives.begin(), graph[id].alternatives.end());
    }
    return true;
  }

  jvm::Runtime& runtime_;
  jvm::GraphCapturer& capturer_;
  Level level_;
  std::map<Trial, bool> verdicts_;
};

}  // namespace

void weighAlternatives(jvm::Runtime& runtime, jvm::GraphCapturer& capturer,
                       const jvm::ObjectGraph& graph, const jvm::Walk& walk, Level level) {
  Scales scales(runtime, capturer, level);
  for (const jvm::GraphId id : walk.reached) {
    for (const Alternative& alternative : graph[id].alternatives) {
      if (!runtime.assumptions.isRelied(alternative.basis) && !scales.isHarmless(alternative))
        runtime.assumptions.rely(alternative.basis, Reliance::Serialization);
    }
  }
}

}  // namespace joblens::closure
