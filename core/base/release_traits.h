// The one table of what differs between Flink's releases. Each entry is the set that has the trait.
// Code asks `has(release, trait)`, and never compares versions.
#pragma once

#include <iterator>
#include <string_view>

#include "base/release.h"

namespace joblens::traits {

inline constexpr std::string_view kReleaseNames[] = {"1.15", "1.16", "1.17", "1.18", "1.19",
                                                     "1.20", "2.0",  "2.1",  "2.2",  "2.3"};

consteval ReleaseSet before(std::string_view release) {
  size_t index = 0;
  while (kReleaseNames[index] != release) ++index;
  return static_cast<ReleaseSet>((1U << index) - 1);
}
consteval ReleaseSet since(std::string_view release) { return kEveryRelease & ~before(release); }

// The platform.
inline constexpr ReleaseSet kRunsOnJava8 = before("2.0");
inline constexpr ReleaseSet kRunsOnJava17 = since("1.18");
inline constexpr ReleaseSet kCleanerSkipsSerializable = since("1.18");
// ExecutionConfig and CheckpointConfig have enum fields, on whose descriptions the cleaner fails.
inline constexpr ReleaseSet kConfigsHoldEnums = before("1.17");
inline constexpr ReleaseSet kHasOpenContext = since("1.19");
// The cluster reads flink-conf.yaml line by line, and in preference to config.yaml.
inline constexpr ReleaseSet kReadsFlinkConf = before("2.0");
inline constexpr ReleaseSet kReadsConfigYaml = since("1.19");

// Chaining.
inline constexpr ReleaseSet kCanCompareMaxParallelism = since("1.18");
inline constexpr ReleaseSet kOperatorsChainByDefault = since("2.0");
// Every vertex's name lists all the sources that any operator of the job absorbed.
inline constexpr ReleaseSet kNamesListEveryAbsorbedSource = before("1.16");

// The DataStream API.
inline constexpr ReleaseSet kFileMonitorIsNonParallel = since("1.16");
inline constexpr ReleaseSet kHasCachedStreams = since("1.16");
inline constexpr ReleaseSet kConfigurationIsLive = since("1.16");
// The environment and its configs read one Configuration, rather than copies of some keys.
inline constexpr ReleaseSet kHasOneConfiguration = since("1.19");
// getGlobalJobParameters() gives a copy of their map, and not the object that was set.
inline constexpr ReleaseSet kCopiesJobParameters = since("1.19");
inline constexpr ReleaseSet kHasChainingEnabledKey = since("1.18");
inline constexpr ReleaseSet kHasUnalignedEnabledKey = since("1.17");
// Whose pipeline.jobvertex-parallelism-overrides count. They apply to a job graph, and the client
// of Flink 2 submits a stream graph.
inline constexpr ReleaseSet kClusterOverridesParallelism = since("1.17") & before("2.0");
inline constexpr ReleaseSet kJobOverridesParallelism = since("1.19") & before("2.0");
inline constexpr ReleaseSet kSourceFunctionIsLegacy = since("2.0");
inline constexpr ReleaseSet kJoinsReturnAnOperator = since("2.0");
inline constexpr ReleaseSet kCollectSinkHasUid = since("2.0");
// enableAsyncState() rejects an operator that cannot use it, where 2.0 ignores the call.
inline constexpr ReleaseSet kChecksAsyncState = since("2.1");
inline constexpr ReleaseSet kTimedPatternMayEndInAbsence = since("1.16");
inline constexpr ReleaseSet kSinkHooksDemandCommitter = since("1.19");
// The global committer has a placeholder, which takes a number, before it has an operator.
inline constexpr ReleaseSet kGlobalCommitterHasPlaceholder = since("1.19");
inline constexpr ReleaseSet kSerializesOperatorsInParallel = since("1.16");

// Record types.
inline constexpr ReleaseSet kRecordsArePojos = since("1.19");
inline constexpr ReleaseSet kHasSerializationConfig = since("1.19");
// A List, a Set or a Map of plain classes has a serializer of Flink's own.
inline constexpr ReleaseSet kCollectionsHaveTypes = since("2.0");
// setActive counts as a setter of the field isActive.
inline constexpr ReleaseSet kSetterMayDropIs = since("2.0");
inline constexpr ReleaseSet kHasKryo2 = before("2.0");
inline constexpr ReleaseSet kHasVariantType = since("2.1");
inline constexpr ReleaseSet kHasBitmapType = since("2.3");

// State.
// A restore may turn a time-to-live on or off.
inline constexpr ReleaseSet kRocksDbMigratesTimeToLive = since("2.1");
inline constexpr ReleaseSet kHeapMigratesTimeToLive = since("2.2");

// BATCH mode.
// The adaptive scheduler leaves a Sink V2's parallelism alone, even where the job did not set it.
inline constexpr ReleaseSet kSinkParallelismAlwaysCounts = before("1.19");
inline constexpr ReleaseSet kBatchIsAdaptiveByDefault = since("1.17");
// Like blocking edges of one operator share a result, and so stand together.
inline constexpr ReleaseSet kSharesBlockingResults = since("1.16");
// An operator that waits for the end of its input blocks all of its chain, not just its neighbours.
inline constexpr ReleaseSet kBlockingReachesChainEnd = since("2.0");

}  // namespace joblens::traits

namespace joblens {

constexpr bool has(const Release& release, ReleaseSet trait) { return (release.bit & trait) != 0; }

}  // namespace joblens
