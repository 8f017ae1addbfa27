#pragma once

// The class that LambdaMetafactory would make for a call site. It has a field for each captured
// value, and a method that hands those and its own arguments to the lambda's code.

#include "frontend/classfile/lifting/dynamic_calls.h"

namespace joblens::classfile {

jvm::ClassId defineLambda(ClassFileLoader& loader, const DynamicCall& call);
ir::Code writeLambdaBody(ClassFileLoader& loader, const LambdaTarget& target,
                         const jvm::Method& method);

}  // namespace joblens::classfile
