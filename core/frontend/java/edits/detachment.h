// The plan for cutting code loose from its enclosing object. What it reads is handed to it as
// values, the methods that it calls become static and are handed theirs, and the inner classes that
// it creates become static. The edits of closure_edits.h differ only in who does the handing.
#pragma once

#include <deque>

#include "frontend/java/edits/borrowings.h"

namespace joblens::java {

class Detachment {
 public:
  // For the last node of the trail. Throws Obstacle, as may every method.
  Detachment(SourceClasses& classes, const Trail& code, std::span<const std::string> inherited);

  // All that the code must be handed, for itself and for the methods that it calls.
  std::vector<OuterValue> values() const { return valuesOf(parts_.front()); }
  // Whether this part of the code needs the value.
  bool isUsedIn(const Node& node, const OuterValue& value) const;
  // For each value, its own name unless the code has another use for that.
  std::vector<std::string> plainNames() const { return plainNamesIn(parts_.front()); }
  // What a static class or method that holds the code must declare. Throws if it must stay.
  std::vector<const Node*> typeParameters() const;
  // The methods and classes that become static.
  std::vector<std::string> staticNames() const;

  // The edits inside the code, given a name for each value. Locals keep theirs.
  std::vector<TextEdit> editsOfCode(std::span<const std::string> names) const {
    return editsIn(parts_.front(), names);
  }
  // The edits to methods, classes and imports elsewhere.
  std::vector<TextEdit> editsAround() const;

 private:
  // The code, or the overloads of one method that it needs.
  struct Part {
    std::vector<Trail> code;
    Borrowings borrowings;
    // Indexes into `values_`, its own and those of what it calls.
    std::vector<size_t> needs;
    // A method's name once it is static. It has a twin where the original must stay.
    std::string name;
    bool needsTwin = false;
    // An earlier fix has made the twin.
    bool hasTwin = false;
  };

  void addHelper(const HelperUse& use);
  void addInnerClass(const SourceMember& type);
  void gatherNeeds();
  void chooseForm(Part& helper) const;
  const Part* findHelper(const HelperUse& use) const;
  std::vector<OuterValue> valuesOf(const Part& part) const;
  std::vector<std::string> plainNamesIn(const Part& part) const;
  std::vector<const Node*> genericsOf(const Part& part) const;
  std::vector<TextEdit> editsIn(const Part& part, std::span<const std::string> names) const;

  SourceClasses& classes_;
  std::deque<Part> parts_;
  std::vector<OuterValue> values_;
  std::vector<SourceMember> innerClasses_;
};

}  // namespace joblens::java
