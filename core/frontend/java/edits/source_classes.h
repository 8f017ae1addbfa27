// The input's classes as text, found by their simple names. Edits need syntax rather than the
// classes that a run has loaded, and must see code that the run never reached. A name that two
// classes have finds neither.
#pragma once

#include <functional>
#include <map>
#include <memory>

#include "frontend/java/edits/trail.h"

namespace joblens::java {

// A field, a method or a member class, and the class that declares it.
struct SourceMember {
  Trail owner;
  const Node* node = nullptr;

  Trail trail() const { return owner.downToMember(*node); }
};

class SourceClasses {
 public:
  using Parser = std::function<std::shared_ptr<const SyntaxTree>(const std::string& text)>;

  SourceClasses(const Sources& sources, Parser parse)
      : sources_(sources), parse_(std::move(parse)) {}

  // Empty for a file with syntax errors.
  Trail rootOf(FileId file);
  // The roots of `from`'s file and of the other Java files, where they have this text.
  std::vector<Trail> filesWith(std::string_view word, const Trail& from);
  // The class that a type's name means in `from`'s file. Empty if it is not in the input.
  Trail find(std::string_view name, const Trail& from);

  // The class, and then those of its supertypes that are in the input.
  std::vector<Trail> ancestryOf(const Trail& type);
  bool hasUnseenSuperclass(const Trail& type);
  // Whether the input shows that it is not Serializable.
  bool isPlain(const Trail& type);
  // What the class declares or inherits under this name, nearest first.
  std::vector<SourceMember> membersOf(const Trail& type, Syntax kind, std::string_view name);
  // The methods of its name and number of parameters in the subclasses of its class.
  std::vector<SourceMember> overridersOf(const SourceMember& method);

 private:
  const Sources& sources_;
  Parser parse_;
  std::map<FileId, std::shared_ptr<const SyntaxTree>> trees_;
  std::map<std::pair<FileId, std::string>, Trail> found_;
};

// With its package and the classes around it.
std::string qualifiedNameOf(const Trail& type);

}  // namespace joblens::java
