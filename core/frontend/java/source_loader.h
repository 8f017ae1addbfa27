#pragma once

// Java source as a place where classes and their code come from. This is all that the interpreter
// sees of this front end.

#include <optional>

#include "base/limits.h"
#include "frontend/java/names/declarations.h"
#include "ir/code.h"

namespace joblens::java {

class SourceLoader final : public ir::FrontEnd {
 public:
  SourceLoader(const Program& program, jvm::Runtime& runtime)
      : declarations(program, runtime, *this) {}

  ClassId load(std::string_view name) override { return declarations.findByBinaryName(name); }
  void loadMembers(ClassId id) override;
  void link(ClassId id) override;
  ir::Code lower(const jvm::Method& method) override;

  // A rehearsal survives a limit, but a class that was half loaded when it was hit cannot be used.
  // This throws that LimitExceeded again, if there was one.
  void requireWhole() const;

  Declarations declarations;

 private:
  auto keepingLimit(const auto& work);

  std::optional<LimitExceeded> exceeded_;
};

}  // namespace joblens::java
