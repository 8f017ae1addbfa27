#pragma once

#include "frontend/java/entries.h"
#include "frontend/java/questions/java_questions.h"
#include "frontend/java/run/interpreter.h"
#include "models/flink/flink_model.h"

namespace joblens::java {

// One JVM's worth of state: the runtime, the models and the interpreter, wired together.
struct Session {
  Session(const Program& program, const Sources& sources, const Settings& settings,
          Diagnostics& diagnostics);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() = default;

  ClassInfo& classOf(const Entry& entry);
  const Method& methodOf(const Entry& entry);
  // May throw jvm::Thrown or jvm::ProgramExit.
  void run(const Entry& entry);

  JavaQuestions questions;
  jvm::Runtime runtime;
  library::Library library;
  flink::Api api;
  Declarations declarations;
  Interpreter interpreter;
};

}  // namespace joblens::java
