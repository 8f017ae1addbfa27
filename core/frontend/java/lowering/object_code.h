#pragma once

// The code that javac puts around objects without its showing in the source: the way to an
// enclosing object, hidden fields, and a constructor's first steps. Written and generated methods
// share it.

#include <functional>

#include "frontend/java/names/declarations.h"
#include "ir/builder.h"

namespace joblens::java {

inline constexpr ir::Operand kReceiver{ir::Register(0)};
// Parameters are the first locals.
inline ir::Register registerOf(uint32_t slot) { return ir::Register(slot + 1); }

class ObjectCode {
 public:
  // For code of `owner`. A constructor has its outer object as a parameter.
  ObjectCode(Declarations& declarations, ir::Builder& code, const ClassInfo& owner,
             bool isConstructor)
      : declarations_(declarations),
        classes_(declarations.classes),
        code_(code),
        owner_(owner),
        isConstructor_(isConstructor) {}

  ir::Member memberFor(FieldId field) const;
  // Static or not. `holder` is ignored for a static field.
  ir::Operand get(ir::Operand holder, FieldId field, Location location = {});
  void put(ir::Operand holder, FieldId field, ir::Operand value, Location location = {});
  // `self`, or the object that encloses it `hops` classes outwards.
  ir::Operand selfAt(uint32_t hops, Location location);
  ir::Operand read(const Access& access, Location location);

  // A new object of `creation.owner`, with the hidden fields that the binding tells of.
  ir::Operand allocate(const Binding& creation, ir::Operand explicitOuter, Location location);
  // Allocates and constructs. `call` has the constructor's arguments and site.
  ir::Operand create(ClassId type, ir::MethodCall call);
  void construct(ir::Operand object, ClassId type, ir::MethodCall call);
  // What a constructor does before its own statements, unless it calls `this(...)`.
  void constructSuper(ir::MethodCall call, std::optional<ir::Operand> explicitOuter = {});
  void initializeFields(ir::Operand object, ClassId type);

  // For code that has no source.
  ir::Operand call(ir::Operand receiver, std::string_view name,
                   std::vector<ir::Operand> arguments = {});
  ir::Operand callStatic(ClassId owner, std::string_view name, std::vector<ir::Operand> arguments,
                         const jvm::Method* method = nullptr);
  // Writes the check that Lombok's @NonNull on this field or parameter asks for, if any.
  void checkNotNull(const Node& variable, ir::Operand value);
  // Writes code that runs only if the condition holds.
  void when(ir::Operand condition, const std::function<void()>& writeBody);
  // Computes the initialiser of a lazy field, or of one with a builder's default.
  ir::Operand firstValueOf(FieldId field);

  // `this`. Null in static code.
  ir::Operand self;

 private:
  void addCaptures(const Binding& creation, const ClassInfo& created, ir::Allocate& allocation,
                   Location location);
  ir::Operand outerFor(const ClassInfo& super);

  Declarations& declarations_;
  jvm::Classes& classes_;
  ir::Builder& code_;
  const ClassInfo& owner_;
  bool isConstructor_;
};

}  // namespace joblens::java
