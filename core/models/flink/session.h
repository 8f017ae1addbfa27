#pragma once

// What the model of Flink remembers while a program runs: its environments, their transformations
// and the finished jobs. It lies outside the heap, so a rehearsal may change it only as undoable.h
// says.

#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "models/flink/graph/options.h"
#include "models/flink/graph/transformation.h"
#include "models/flink/job.h"
#include "models/flink/rejection.h"
#include "types/extractor.h"

namespace joblens::flink {

class StateProbe;

struct Environment {
  Options options;
  // What the next execute() translates: operators and sinks, but no sources.
  std::vector<TransformId> roots;
  // Every configuration entry that it was given.
  Doubted<std::vector<library::ConfigurationEntry>> entries;
  // A bad value among them that Flink finds only when it builds the graph.
  std::optional<Rejection> unparsed;
  // A state backend with the user's code in it.
  std::optional<Shipment> stateBackend;
  // What setStateBackend chose.
  Doubted<chaining::Backend> backend;
  // The classes that it has a Kryo serializer of its own for.
  std::vector<std::string> ownKryoSerializers;
  // The job did not ask for a class, so it is local in an IDE and not on a cluster.
  bool dependsOnLauncher = true;
  // The last unmodelled call that was handed it.
  struct Borrower {
    std::string name;
    Location location;
  };
  std::optional<Borrower> lentTo;
  // The objects that stand for it. All but the first are made on demand.
  jvm::Value object;
  jvm::Value executionConfig;
  jvm::Value checkpointConfig;
};

struct ParallelismOverride {
  std::string vertex;
  int parallelism = 1;
  // Nowhere for the cluster's.
  Location location;
};

// A stream graph, from its translation to its submission.
struct Plan {
  chaining::StreamGraph graph;
  std::string name;
  // By node.
  std::vector<Shipments> functions;
  std::vector<TransformId> origins;
  std::optional<Shipment> stateBackend;
  // Of several for one vertex, the last counts.
  std::vector<ParallelismOverride> overrides;
  // The first failure of the translation, and what building the job graph will object to.
  std::optional<Failure> failure;
  std::optional<Rejection> objection;
  Location location;
  // Its operators and their functions rest on no assumption. Their settings may, since those are
  // only read in the translation.
  bool hasSureOperators = false;
  bool submitted = false;
  // What the choice between serializers rests on.
  Basis serializerBasis;
};

// What is kept of a job's plan until its states are found.
struct Submitted {
  std::vector<TransformId> origins;
  Basis serializerBasis;
};

// What code that is not modelled may hold: the environment and the streams that it was given.
struct ForeignPart {
  Environment* environment = nullptr;
  std::vector<Stream> inputs;
  // The opaque operator that stands for it, once there is one.
  TransformId opaque;
  bool isTable = false;
};

// The state of one program's run, shared by all parts of the API.
class Session {
 public:
  Session(jvm::Runtime& runtime, library::Library& library);

  Transformation& operator[](TransformId id) { return transformations_[id.index]; }
  size_t transformationCount() const { return transformations_.size(); }
  // Numbers it as Flink does. It is not yet part of any environment.
  TransformId add(Transformation transformation);
  // Flink draws the numbers of virtual nodes from the same counter.
  void skipNumbers(size_t count);

  // An environment as the cluster gives it. One that rehearsed code makes never has a job.
  Environment& newEnvironment(std::string_view className, Location location);
  // For streams and calls whose environment is not known.
  Environment& anyEnvironment(Location location);
  void configure(Environment& environment, const std::vector<library::ConfigurationEntry>& entries,
                 Arrival arrival, Location call);

  // Reports it and throws as Flink does.
  void reject(const Rejection& rejection, Location call);
  // Says that the job depends on a call that is not modelled, and on getting to it.
  void unmodelled(std::string_view call, Location location);

  jvm::Runtime& runtime;
  library::Library& library;
  closure::Inspector inspector;
  types::Factories factories;
  std::deque<Environment> environments;
  std::deque<Plan> plans;
  std::vector<Job> jobs;
  // By job.
  std::vector<Submitted> submitted;
  // Set while a function is run for its states.
  StateProbe* stateProbe = nullptr;
  // Diagnostics before this index have been given to their jobs.
  size_t assignedDiagnostics = 0;
  size_t translationDepth = 0;
  size_t translatedParts = 0;
  // From setDefaultLocalParallelism.
  std::optional<OptionValue> localParallelism;

  // By an unknown's index, and by its location for the copies that casts make.
  std::deque<ForeignPart> foreignParts;
  std::unordered_map<int64_t, ForeignPart*> foreignByValue;
  std::map<Location, ForeignPart*> foreignByLocation;

  // By an unknown's index: the handle that stands for it, and the basis that it had then.
  struct StandIn {
    jvm::Value handle;
    Basis basis;
  };
  std::unordered_map<int64_t, StandIn> standIns;
  // The objects that getConfiguration() has given.
  std::unordered_map<ObjectId, Environment*> liveConfigurations;
  // Flink's Scala API asks a stream for its type, and expects the object that it gave.
  std::unordered_map<types::TypeRef, jvm::Value> scalaTypeObjects;

 private:
  Environment& addEnvironment(std::deque<Environment>& list, std::string_view className,
                              Location location);

  std::deque<Environment> rehearsedEnvironments_;
  std::deque<Transformation> transformations_;
  size_t operators_ = 0;
  int lastNumber_ = 0;
};

inline constexpr std::string_view kEnvironmentClass =
    "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment";
inline constexpr std::string_view kExecutionConfig = "org.apache.flink.api.common.ExecutionConfig";
inline constexpr std::string_view kLocalEnvironment =
    "org.apache.flink.streaming.api.environment.LocalStreamEnvironment";

// What reading the output type of a transformation that is `erased` throws.
Rejection erasedType(const Transformation& transformation);

}  // namespace joblens::flink
