#pragma once

// What a connector's interfaces, which the class table has, do not tell.

#include "runtime/runtime.h"

namespace joblens::flink {

inline constexpr std::string_view kFirstSinkApi = "org.apache.flink.api.connector.sink.Sink";

struct SourceRow {
  // Without its package, since connectors move.
  std::string_view name;
  bool isBounded = false;
  // The builder's method that makes it the opposite.
  std::string_view switchedBy;
};

// A value whose class the input does not show is named after where it came from.
jvm::ClassId connectorClass(jvm::Runtime& runtime, jvm::Value connector);
// Null for a FLIP-27 source that is not in the table.
const SourceRow* findSourceRow(jvm::Classes& classes, jvm::ClassId type);
// Whether the class or a supertype is a library class with one of these names. They have no
// packages, and spaces between them.
bool implementsAny(jvm::Classes& classes, jvm::ClassId type, std::string_view names);

}  // namespace joblens::flink
