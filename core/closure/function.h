// The result of this folder: for one user function, its objects and what becomes of them at each
// cleaner level. Reports, fixes and comparisons read only this.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "closure/serialization/serializer.h"
#include "runtime/runtime.h"

namespace joblens::closure {

enum class Level : uint8_t { None, TopLevel, Recursive };
inline constexpr Level kLevels[] = {Level::None, Level::TopLevel, Level::Recursive};
// Flink's spelling: "TOP_LEVEL".
std::string_view nameOf(Level level);

// What Flink does with a value when it is handed over.
struct Treatment {
  // ClosureCleaner.clean is called directly, which cleans even at NONE.
  bool isDirect = false;
  // The cleaner's checkSerializable.
  bool checks = true;
  // ensureSerializable follows.
  bool ensures = true;
  // The program itself serializes it, with no cleaning.
  bool isWritten = false;
  // The Scala API's cleaner checks it, which has a message of its own.
  bool isScalas = false;
};

enum class StepKind : uint8_t {
  NotCleaned,
  LevelNone,
  NoneActsAsTopLevel,
  Enter,
  SkipVisited,
  SkipCustom,
  SkipLambda,
  SkipSerializable,
  SkipTransient,
  SkipTopLevel,
  SkipInherited,
  SkipElements,
  NullOuter,
  KeepOuter,
  CheckPasses,
  CheckFails,
  ClosedPackage,
  EnsurePasses,
  EnsureFails,
  ShipFails,
};

struct CleanerStep {
  StepKind kind = StepKind::Enter;
  jvm::GraphId object;
  std::optional<uint32_t> link;
};

enum class Outcome : uint8_t { Serializable, Fails, Unknown };

// What happens to a function at one level.
struct Verdict {
  Outcome outcome = Outcome::Serializable;
  // What Flink throws. A function that fails has none if nothing serializes it.
  std::optional<Failure> failure;
  // The this$n fields that are null when the cleaner returns or throws.
  std::vector<jvm::LinkRef> nulled;
  std::vector<CleanerStep> steps;
  // Every way in which it fails, the one that Flink meets first.
  std::vector<jvm::LinkPath> paths;
  size_t omittedPaths = 0;
};

using Verdicts = std::array<Verdict, std::size(kLevels)>;

// One function's verdicts. It stands alone, so it outlives the runtime that it came from.
struct Function {
  std::string className;
  // The call that took it, such as "map".
  std::string call;
  Location location;
  Location callLocation;
  // The level in force.
  Level level = Level::Recursive;
  // Its verdicts come from building the job graph, not from the call.
  bool checkedAtGraph = false;
  Treatment treatment;
  // Before cleaning.
  jvm::ObjectGraph graph;
  // Functions that fare alike share them.
  std::shared_ptr<const Verdicts> verdicts;

  const Verdict& at(Level tried) const { return (*verdicts)[static_cast<size_t>(tried)]; }
  // What Flink throws for it at the level in force.
  const std::optional<Failure>& failure() const { return at(level).failure; }
};

}  // namespace joblens::closure
