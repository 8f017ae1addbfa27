#pragma once

// The code of the methods behind Lombok's builders.

#include "frontend/java/lowering/object_code.h"

namespace joblens::java {

class BuilderCode {
 public:
  BuilderCode(Declarations& declarations, ir::Builder& code, ObjectCode& objects)
      : declarations_(declarations),
        classes_(declarations.classes),
        code_(code),
        objects_(objects) {}

  // Gives the method's result.
  ir::Operand write(const MethodInfo& info);

 private:
  using Operand = ir::Operand;

  Operand newBuilder(const MethodInfo& info);
  Operand build(const MethodInfo& info);
  void setLineage(Operand object, const ClassInfo& type, const MethodInfo& info);
  void set(Operand builder, const BuilderProperty& property, Operand value);
  Operand collected(Operand builder, const BuilderProperty& property);
  Operand valueOf(const BuilderProperty& property);
  Operand frozen(const BuilderProperty& property);

  Declarations& declarations_;
  jvm::Classes& classes_;
  ir::Builder& code_;
  ObjectCode& objects_;
};

}  // namespace joblens::java
