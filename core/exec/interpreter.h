#pragma once

// Runs the code that builds a job, from any front end. Whatever is not in the input goes to the
// runtime's model. This is the interpreter's face: its parts are the other files of this folder.

#include "exec/machine.h"

namespace joblens::exec {

class Interpreter final : public jvm::Invoker {
 public:
  explicit Interpreter(jvm::Runtime& runtime) : machine_(runtime) {}

  // Runs a method that nothing in the input calls. May throw jvm::Thrown or jvm::ProgramExit.
  void runEntry(const Method& method, Value mainArguments);
  // The run ends with TrialFailed if this is still false after a good many steps.
  void putOnTrial(std::function<bool()> isWorthRunning) {
    machine_.trial = std::move(isWorthRunning);
  }
  // Creates an object of a class that nothing in the input creates, and its enclosing objects.
  Value createAlone(ClassId type, const Method* constructor = nullptr);
  const Work& workOf(const Method& method) { return machine_.work.of(method); }

  std::optional<Value> invoke(Value receiver, std::string_view method,
                              std::span<const Value> arguments, ClassId declaredIn) override;
  std::optional<Value> invokeStatic(ClassId type, std::string_view method,
                                    std::span<const Value> arguments) override;
  std::optional<Value> construct(ClassId type, std::span<const Value> arguments) override;
  Value invokeMember(const Method& method, Value receiver,
                     std::span<const Value> arguments) override;
  bool overrides(ClassId type, std::string_view method) override;
  const jvm::ClassFacts& inspect(ClassId type) override { return machine_.bodies.factsOf(type); }
  void initializeClass(ClassId type) override;
  const ir::Code* codeOf(const Method& method) override {
    const bool isOwn =
        machine_.bodies.hasCode(&method) && !machine_.classes[method.owner].isDependency;
    return isOwn ? &machine_.bodies.of(method) : nullptr;
  }
  Value staticValue(FieldId field) override;
  Location staticAssignment(FieldId field) override;
  Basis mightCall(Value function, Basis basis) override;
  void mightThrow(ClassId exception, Basis basis) override;
  void assumeCalledBack(Value function, std::string_view method, Location location) override;
  bool catches(ClassId exception) override;

 private:
  Machine machine_;
};

}  // namespace joblens::exec
