#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "frontend/java/names/program.h"
#include "frontend/java/questions/method_questions.h"
#include "runtime/question_ids.h"

namespace joblens::java {

// Names the questions in Java source as PREFIX:CLASS.METHOD:TEXT. A lambda, an anonymous class or
// a local class counts as part of its method. Only methods that have a question are read.
class JavaQuestions final : public QuestionNamer {
 public:
  JavaQuestions(const Program& program, const Sources& sources, const StringMap& answers)
      : program_(program), sources_(sources), answers_(answers) {}

  std::string nameOf(std::string_view prefix, Location location) override;

 private:
  // The members of one class that share a name.
  struct Scope {
    std::string name;
    std::vector<const Node*> members;
    std::optional<MethodQuestions> questions;
  };
  struct MemberRange {
    uint32_t begin = 0;
    Scope* scope = nullptr;
  };
  struct FileScopes {
    std::map<std::string, Scope> byName;
    std::map<uint32_t, MemberRange> byEnd;
    // A snippet's loose statements, which stand between its other members.
    Scope* loose = nullptr;
  };

  FileScopes& scopesOf(FileId file);
  std::string distinctName(const TopLevelClass& top) const;
  static void addMembers(const Node& type, const std::string& typeName, FileScopes& scopes);

  const Program& program_;
  const Sources& sources_;
  const StringMap& answers_;
  std::map<FileId, FileScopes> files_;
  std::multimap<FileId, const TopLevelClass*> classesByFile_;
  std::multimap<std::string_view, const TopLevelClass*> classesByName_;
};

}  // namespace joblens::java
