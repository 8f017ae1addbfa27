#pragma once

// The annotations that reflection shows on a class or a member. Throws MalformedBytes.

#include "classes/classes.h"
#include "frontend/classfile/class_file.h"

namespace joblens::classfile {

std::vector<jvm::Annotation> readAnnotations(jvm::Classes& classes, const ClassFile& file,
                                             const Attributes& attributes);
std::vector<std::vector<jvm::Annotation>> readParameterAnnotations(jvm::Classes& classes,
                                                                   const ClassFile& file,
                                                                   const Attributes& attributes);

}  // namespace joblens::classfile
