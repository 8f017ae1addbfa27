#pragma once

#include "exec/interpreter.h"
#include "frontend/classfile/class_file_loader.h"
#include "frontend/java/questions/java_questions.h"
#include "frontend/java/source_loader.h"
#include "models/flink/flink_model.h"
#include "project/run/entries.h"

namespace joblens::java {

// One JVM's worth of state: the runtime, the models and the interpreter, wired together.
struct JavaRun {
  // `entry` tells the user's own compiled classes from libraries.
  JavaRun(const Input& input, std::string_view entry, Diagnostics& diagnostics);
  JavaRun(const JavaRun&) = delete;
  JavaRun& operator=(const JavaRun&) = delete;
  ~JavaRun() = default;

  ClassInfo& classOf(const Entry& entry);
  const jvm::Method& methodOf(const Entry& entry);
  // May throw jvm::Thrown or jvm::ProgramExit.
  void start(const Entry& entry);

  JavaQuestions questions;
  jvm::Runtime runtime;
  library::Library library;
  flink::Api api;
  SourceLoader loader;
  classfile::ClassFileLoader compiled;
  exec::Interpreter interpreter;
};

}  // namespace joblens::java
