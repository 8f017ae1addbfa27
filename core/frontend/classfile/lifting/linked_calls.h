#pragma once

// A call as bytecode makes it, with a class, a name and a descriptor, linked to the class model.

#include "frontend/classfile/class_file_loader.h"

namespace joblens::classfile {

struct LinkedCall {
  const Reference& reference;
  ir::Dispatch dispatch;
  ir::Operand receiver;
  std::vector<ir::Operand> arguments;
  Location location;
  // The last argument is an array that was made just for this call.
  bool endsInNewArray = false;
};

// Gives the result. A constructor has one only where it makes a string or a box.
ir::Operand writeCall(ClassFileLoader& loader, ir::Builder& code, LinkedCall call);
// The method that a reference means, or null.
const jvm::Method* resolve(jvm::Classes& classes, jvm::ClassId owner, const Reference& reference);
// A Scala object that is not read from a JAR. Its methods count as static ones, with no receiver.
bool isModelledScalaObject(const jvm::Class& type);
// Bytecode holds booleans, characters and small numbers as ints. This gives one its own kind.
ir::Operand narrow(jvm::Classes& classes, ir::Builder& code, ir::Operand value,
                   std::string_view type);

}  // namespace joblens::classfile
