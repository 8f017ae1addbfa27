#pragma once

// invokedynamic: what the JDK's bootstrap methods would link a call site to. Compilers use them for
// lambdas, joining text, a record's methods and switches on patterns.

#include "frontend/classfile/lifting/linked_calls.h"

namespace joblens::classfile {

struct DynamicCall {
  const LoadedClass& caller;
  const Reference& site;
  const Bootstrap& bootstrap;
  std::vector<ir::Operand> arguments;
  Location location;
};

// Gives the result, which is an unknown for any other bootstrap method.
ir::Operand writeDynamicCall(ClassFileLoader& loader, ir::Builder& code, const DynamicCall& call);

}  // namespace joblens::classfile
