#pragma once

// The jumps that leave statements: break, continue, yield and return. A jump out of a try statement
// first runs its finally block, of which each way out gets a copy, as with javac.

#include <functional>
#include <string_view>
#include <vector>

#include "ir/builder.h"

namespace joblens::java {

// A statement that a jump can leave.
struct Enclosure {
  enum class Kind : uint8_t { Loop, Switch, SwitchExpression, Labelled, CleanUp };

  Kind kind;
  ir::Target exit;
  // Where a loop's next round begins.
  ir::Target next;
  // What a switch expression yields.
  ir::Register result;
  std::string_view label;
};

class Exits {
 public:
  explicit Exits(ir::Builder& code) : code_(code), result_(code.temporary()) {}

  // Writes the statement's body, and then places its exit.
  void enclose(const Enclosure& enclosure, const std::function<void()>& writeBody);
  // Writes a body, and the clean-up once for each way out of it.
  void encloseWithCleanUp(const std::function<void()>& writeBody,
                          const std::function<void()>& writeCleanUp);

  // A jump that has nowhere to go, as in a snippet, leaves the method. A label may be empty.
  void breakOut(std::string_view label);
  void continueLoop(std::string_view label);
  void yield(ir::Operand value, Location location);
  void leaveMethod(ir::Operand value, Location location);

 private:
  // A jump that leaves every enclosure from `depth` on. It has no target if it leaves the method.
  struct Departure {
    size_t depth = 0;
    ir::Target target;
  };
  struct Level {
    Enclosure enclosure;
    // The jumps that wait for a clean-up, each with the place of its copy.
    std::vector<std::pair<Departure, ir::Target>> detours;
  };

  // The depth of the innermost enclosure that passes, or the number of them.
  size_t findInnermost(const std::function<bool(const Enclosure&)>& test) const;
  size_t findCleanUp() const;
  void depart(Departure departure);

  ir::Builder& code_;
  // What the method returns, while a finally block runs.
  ir::Register result_;
  std::vector<Level> levels_;
};

}  // namespace joblens::java
