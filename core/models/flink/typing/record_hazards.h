// What Flink accepts, and what breaks only once records flow: values that Kryo cannot rebuild, and
// keys whose hash differs between JVMs. The functions' code is looked at, never run.
#pragma once

#include "models/flink/session.h"

namespace joblens::flink {

// Call it once the job has its chains.
void reportKryoCrashes(Session& session, const Plan& plan, const Job& job);
// For the records of fromElements and its like.
void reportBrittleElements(jvm::Runtime& runtime, std::span<const jvm::Value> records,
                           const chaining::StreamNode& source,
                           const types::SerializerOptions& options);
// A Java record class among them that Kryo 2 cannot even write. Nowhere if there is none.
Location findRecordUnderKryo(jvm::Runtime& runtime, std::span<const jvm::Value> records,
                             const types::TypeRef& type, const types::SerializerOptions& options);
void reportUnstableKeys(jvm::Runtime& runtime, const Job& job);

}  // namespace joblens::flink
