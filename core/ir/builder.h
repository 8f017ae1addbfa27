#pragma once

// Writes a method's code from its first instruction to its last. Like javac, it leaves out what no
// path reaches, so code behind a constant condition reads no field.

#include <optional>
#include <vector>

#include "ir/code.h"

namespace joblens::ir {

// A place in the code that may not be written yet.
using Target = Id<struct TargetTag>;

class Builder {
 public:
  // The first registers are the receiver's and the locals'.
  explicit Builder(uint32_t locals) : next_(locals + 1) { code_.registers = next_; }

  Register temporary();
  // Temporaries that are taken while it lives are free again afterwards.
  class Scope {
   public:
    explicit Scope(Builder& builder) : builder_(builder), next_(builder.next_) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { builder_.next_ = next_; }

   private:
    Builder& builder_;
    uint32_t next_;
  };

  Operand constant(jvm::Constant value);
  Operand constant(bool truth) { return constant({jvm::Kind::Boolean, truth ? 1 : 0}); }
  Operand integer(int64_t number) { return constant({jvm::Kind::Int, number}); }
  Operand text(std::string_view content) {
    return constant({.kind = jvm::Kind::String, .text = std::string(content)});
  }
  // Empty for anything but a boolean constant.
  std::optional<bool> truthOf(Operand operand) const;

  // Into a new temporary, into a given register, and without a result.
  Operand compute(Operation operation, Location location);
  Operand assign(Register result, Operation operation, Location location);
  void perform(Operation operation, Location location) {
    assign({}, std::move(operation), location);
  }
  static Operation invoke(MethodCall call) {
    return Invoke{std::make_unique<const MethodCall>(std::move(call))};
  }

  Target target();
  // `isEntered` says that a path leads there which has not been written yet.
  void place(Target target, bool isEntered = false);
  void jump(Target target);
  // Goes on with the next instruction where the condition is as expected.
  void branch(Operand condition, bool expected, Target otherwise, Question question,
              Location location);
  // The labels of `choice` are the indexes of targets.
  void choose(Switch choice, Location location);

  Label here() const { return code_.end(); }
  bool isReachable() const { return isReachable_; }
  // Starts the handler of what was written from `begin` up to `end`.
  void placeHandler(Label begin, Label end, std::span<const Type> types, Register exception);

  Code finish();

 private:
  struct Place {
    Label label = 0;
    bool isUsed = false;
  };

  Label use(Target target);

  Code code_;
  std::vector<Place> places_;
  uint32_t next_;
  bool isReachable_ = true;
};

}  // namespace joblens::ir
