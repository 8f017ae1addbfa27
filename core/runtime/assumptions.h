#pragma once

// What the input does not show, and which values depend on it. Every value carries a Basis. An
// assumption matters once a model relies on a basis that holds it.

#include <string>
#include <unordered_map>
#include <vector>

#include "base/message.h"
#include "base/settings.h"
#include "base/source.h"
#include "runtime/question_ids.h"

namespace joblens {

enum class AssumptionKind : uint8_t { Value, Branch, Class, Connector, Call, Input };

// The answer for an argument, a property or a variable that is not there, and for a null value.
inline constexpr std::string_view kAbsent = "absent";

// What depends on an assumption. Serialization changes neither an ID nor a state.
enum class Reliance : uint8_t { None, Serialization, Job };

// Something that the input does not show.
struct Assumption {
  // Stable, since users answer by it: "arg:topic", "env:HOME", "class:com.acme.Client".
  std::string id;
  AssumptionKind kind = AssumptionKind::Value;
  Message message;
  Location location;
  std::string assumed;
  std::vector<std::string> choices;
  bool overridable = true;
  bool overridden = false;
  bool matters = false;
  // kAbsent is one of its answers.
  bool mayBeAbsent = false;
  // It is listed only if it comes to matter.
  bool isQuiet = false;
  // Both are empty unless it is a question at a place. `id` is one of them.
  QuestionForms forms;
  // It matters, but only for whether a function serializes.
  bool isOnlyForSerialization = false;
};

using ObjectId = Id<struct ObjectTag>;

// An object that a reference would point to instead, were an assumption answered otherwise. A write
// through the reference could have gone to it.
struct Rival {
  // No ID for an unknown, which might be any object.
  ObjectId object;
  // It stands for each of the object's elements, and not for the object.
  bool isContainer = false;
  // It is no object, but null.
  bool isNull = false;

  bool operator==(const Rival&) const = default;
};

// The assumptions that a value rests on, and its rivals. The default is the empty set.
using Basis = Id<struct BasisTag>;

class Assumptions {
 public:
  explicit Assumptions(const StringMap& answers) : questions(answers), answers_(answers) {}

  // The user's answer for an ID, or null.
  const std::string* answer(std::string_view id) const;
  // Lists the assumption, once for each ID. One that the user answered gives the empty basis.
  Basis add(Assumption assumption);
  // Says that the program cannot do without a value that was taken as absent, so that it counts
  // as unknown from now on.
  void takeAsUnknown(const std::string& id);
  Basis merge(Basis left, Basis right);
  // Says that the graph or a verdict depends on this basis, which makes the job uncertain.
  void rely(Basis basis, Reliance reliance = Reliance::Job);
  bool isRelied(Basis basis) const {
    return basis && sets_[withoutRivals(basis).index].reliance != Reliance::None;
  }

  // `basis` must hold an assumption.
  Basis withRival(Basis basis, Rival rival);
  Basis withoutRivals(Basis basis) const { return basis ? sets_[basis.index].plain : basis; }
  bool hasRivals(Basis basis) const { return withoutRivals(basis) != basis; }
  // Adds the work of finding them to `steps`.
  std::vector<Rival> rivalsOf(Basis basis, size_t& steps) const;

  // How often `add` has been called.
  size_t timesMet() const { return timesMet_; }
  bool certain() const { return certain_; }
  // Without those that only rehearsed code has met.
  std::vector<Assumption> all() const;
  // The IDs in a basis.
  std::vector<std::string> ids(Basis basis) const;

  QuestionIds questions;
  // Set by Rehearsal. While it is, `rely` only sets `wouldRely`.
  bool isRehearsing = false;
  bool wouldRely = false;
  // While it is set, each new assumption counts as quiet.
  bool areQuiet = false;

 private:
  struct Entry {
    Assumption assumption;
    Basis basis;
    bool isListed = false;
  };
  // One assumption, one rival, or the union of two earlier sets.
  struct Set {
    uint32_t entry = Basis::kNone;
    Rival rival;
    Basis left;
    Basis right;
    // The same set without its rivals.
    Basis plain;
    Reliance reliance = Reliance::None;
  };

  const StringMap& answers_;
  std::vector<Entry> entries_;
  std::vector<Set> sets_;
  std::unordered_map<std::string, uint32_t> byId_;
  std::unordered_map<uint64_t, Basis> unions_;
  std::unordered_map<uint64_t, Basis> rivals_;
  size_t timesMet_ = 0;
  bool certain_ = true;
};

}  // namespace joblens
