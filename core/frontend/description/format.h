#pragma once

#include <string>
#include <string_view>

// The words of the pipeline description, shared by its reader and its writer. Each list is in the
// order of the enum that it spells. wasm/schemas/description.schema.json documents them.
namespace joblens::formats {

inline constexpr int kDescriptionVersion = 1;
inline constexpr int kOldestJava = 8;
inline constexpr int kNewestJava = 99;
// Flink's upper bound for parallelism and max parallelism.
inline constexpr int kMostSubtasks = 32768;

inline constexpr std::string_view kModeWords[] = {"STREAMING", "BATCH"};
inline constexpr std::string_view kLevelWords[] = {"NONE", "TOP_LEVEL", "RECURSIVE"};
inline constexpr std::string_view kStrategyWords[] = {"ALWAYS", "NEVER", "HEAD",
                                                      "HEAD_WITH_SOURCES"};
inline constexpr std::string_view kPartitionerWords[] = {
    "FORWARD", "REBALANCE", "RESCALE", "SHUFFLE", "BROADCAST", "GLOBAL", "HASH", "CUSTOM"};
inline constexpr std::string_view kExchangeWords[] = {"UNDEFINED", "PIPELINED", "BATCH",
                                                      "HYBRID_FULL", "HYBRID_SELECTIVE"};
inline constexpr std::string_view kSourceWords[] = {"none", "legacy", "flip27"};
inline constexpr std::string_view kRoleWords[] = {"source", "operator", "sink", "opaque"};
inline constexpr std::string_view kCauseWords[] = {"default",   "job",       "explicit",
                                                   "inherited", "intrinsic", "unseen"};
inline constexpr std::string_view kClassKindWords[] = {"class",  "interface", "enum",
                                                       "record", "array",     "lambda"};

// What Flink does with a function. Call: the environment cleans it, then ensures that it
// serializes. Graph: it is only serialized, with the job graph. The rest are direct calls to
// ClosureCleaner.clean, with checkSerializable or without, and then perhaps to ensureSerializable.
// Write: the program serializes it at once. StateBackend: the job graph does, for no operator.
enum class Check : uint8_t {
  Call,
  Graph,
  Clean,
  CleanUnchecked,
  CleanAndEnsure,
  CleanUncheckedAndEnsure,
  Write,
  StateBackend
};
inline constexpr std::string_view kCheckWords[] = {"call",
                                                   "graph",
                                                   "clean",
                                                   "clean-unchecked",
                                                   "clean-and-ensure",
                                                   "clean-unchecked-and-ensure",
                                                   "write",
                                                   "state-backend"};

inline constexpr std::string_view kStateBackendCall = "setStateBackend";
inline constexpr std::string_view kSerializable = "java.io.Serializable";
inline constexpr std::string_view kOuterField = "this$0";

}  // namespace joblens::formats
