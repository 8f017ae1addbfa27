#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/message.h"
#include "base/settings.h"
#include "base/source.h"
#include "runtime/question_ids.h"

namespace joblens {

enum class AssumptionKind : uint8_t { Value, Branch, Class, Connector, Call, Input };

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
  // Both are empty unless it is a question at a place. `id` is one of them.
  QuestionForms forms;
};

// The set of assumptions that a value rests on. The default is the empty set.
using Basis = Id<struct BasisTag>;

class Assumptions {
 public:
  explicit Assumptions(const StringMap& answers) : questions(answers), answers_(answers) {}

  // The user's answer for an ID, or null.
  const std::string* answer(std::string_view id) const;
  // Lists the assumption, once for each ID. One that the user answered gives the empty basis.
  Basis add(Assumption assumption);
  Basis merge(Basis left, Basis right);
  // Says that the graph or a verdict depends on this basis, which makes the job uncertain.
  void rely(Basis basis);

  bool certain() const { return certain_; }
  const std::vector<Assumption>& all() const { return all_; }
  // The IDs in a basis.
  std::vector<std::string> ids(Basis basis) const;

  QuestionIds questions;

 private:
  // One assumption, or the union of two earlier sets.
  struct Set {
    uint32_t assumption = Basis::kNone;
    Basis left;
    Basis right;
    bool relied = false;
  };

  const StringMap& answers_;
  std::vector<Assumption> all_;
  std::vector<Set> sets_;
  std::unordered_map<std::string, Basis> byId_;
  std::unordered_map<uint64_t, Basis> unions_;
  bool certain_ = true;
};

}  // namespace joblens
