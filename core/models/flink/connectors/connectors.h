#pragma once

// What sources and sinks do to a graph: from their classes' interfaces, from the connector table,
// or else from the assumption "connector:CLASS". Values may be objects or unknowns.

#include <optional>
#include <string>

#include "chaining/stream_graph.h"
#include "runtime/runtime.h"

namespace joblens::flink {

// The label of the object that stands in for an operator of a connector's own.
inline constexpr std::string_view kConnectorsOperator = "connector's operator";

// Whoever uses the value in a graph relies on its basis.
struct Trait {
  bool value = false;
  Basis basis;
};

struct SourceTraits {
  // A FLIP-27 source always is.
  Trait isParallel;
  // A legacy source never is.
  Trait isBounded;
  chaining::State state = chaining::State::Unknown;
};

// The call says which API it is: addSource takes a legacy source, and fromSource a FLIP-27 one.
// Runs a user's getBoundedness().
SourceTraits sourceTraits(jvm::Runtime& runtime, jvm::Value source, chaining::SourceKind kind,
                          Location use);

// The places where a Sink V2 may add operators of its own.
enum class SinkHook : uint8_t { PreWrite, PreCommit, PostCommit };

struct SinkTraits {
  bool commits = false;
  // Whether the class implements each hook's interface. Its method may still add nothing.
  bool hasPreWrite = false;
  bool hasPreCommit = false;
  bool hasPostCommit = false;
  chaining::State writerState = chaining::State::Unknown;
  // What all of the above rest on.
  Basis basis;
};

// For what sinkTo takes, a user's class included.
SinkTraits sinkTraits(jvm::Runtime& runtime, jvm::Value sink, Location use);
// For what addSink takes.
chaining::State legacySinkState(jvm::Runtime& runtime, jvm::Value function);

// Runs a sink's addPreWriteTopology, addPreCommitTopology or addPostCommitTopology on a DataStream,
// and gives the stream that it returns. A user's method runs through the invoker. A connector's
// makes the calls that the real one makes (global, transform, uid...) through runtime.model. The
// operators that it gives to transform extend AbstractStreamOperator, and have had
// setChainingStrategy called on them.
jvm::Value runSinkHook(jvm::Runtime& runtime, jvm::Value sink, SinkHook hook, jvm::Value stream,
                       const jvm::CallSite& site);

// Answers a connector's call that adds to a stream, such as CassandraSink.addSink(stream).build(),
// by making the real one's calls through runtime.model. Empty for any other call. Try it before the
// library.
std::optional<jvm::Value> callConnector(jvm::Runtime& runtime, const jvm::Call& call);

}  // namespace joblens::flink
