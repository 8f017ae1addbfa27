#pragma once

#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/settings.h"
#include "base/source.h"
#include "frontend/java/questions/outline.h"

namespace joblens::java {

// Names the questions in one method with its overloads, or in one field. A name is the question's
// text in short. Where others of its kind read the same, whether or not they run, "@" and a
// landmark follow. A question takes any name that fits it alone and that the user has answered.
class MethodQuestions {
 public:
  MethodQuestions(std::span<const Node* const> members, const StringMap& answers)
      : outline_(members), answers_(answers) {}

  // The ID starts with `stem`. It is empty where no node is at the location.
  std::string nameOf(std::string_view prefix, const std::string& stem, Location location);

 private:
  // What kind of code can be a question.
  enum class Role : uint8_t { Condition, Loop, LeftOutCode, Expression };

  struct Sites {
    std::unordered_map<uint64_t, OutlineId> byRange;
    std::unordered_map<uint64_t, std::vector<OutlineId>> byText;
  };

  bool plays(OutlineId id, Role role) const;
  uint64_t textHash(OutlineId id, Role role) const;
  const Sites& sitesOf(Role role);
  std::string summary(OutlineId id, Role role) const;
  void nameTwins(const std::string& name, std::span<const OutlineId> twins,
                 std::unordered_map<OutlineId, std::string>& names) const;

  Outline outline_;
  const StringMap& answers_;
  std::map<Role, Sites> sites_;
  // By prefix.
  std::map<std::string, std::unordered_map<OutlineId, std::string>, std::less<>> names_;
};

}  // namespace joblens::java
