#pragma once

// What JARs and class files say about the project that they were built from: its Flink release, and
// the classes that start a job.

#include "frontend/classfile/class_path.h"
#include "project/detect.h"

namespace joblens::formats {

// As `detect`, for an input with compiled code. Its other files are Java, or only there to be
// pointed into.
Detection detectCompiled(const Sources& sources, classfile::ClassPath& classPath,
                         std::string_view main);

// By binary name: the class that `main` names, else the manifest's, else each class of the job's
// own packages that has a main method.
std::vector<std::string> findMainClasses(classfile::ClassPath& classPath, const Release& release,
                                         std::string_view main);

}  // namespace joblens::formats
