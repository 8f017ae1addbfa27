#include "base/limits.h"
#include "fixture.h"
#include "models/flink/connectors/connectors.h"
#include "runtime/rehearsal.h"

namespace joblens::library {
namespace {

using jvm::Value;

TEST_F(LibraryTest, AnAbsentArgumentGivesItsDefault) {
  EXPECT_EQ(describe(call(parameters(), "getInt", {text("shards"), Value::ofInt(3)})),
            "3 if arg:shards");
}

TEST_F(LibraryTest, ARequiredArgumentIsUnknown) {
  EXPECT_EQ(describe(call(parameters(), "getRequired", {text("topic")})), "? if arg:topic");
  const Value absent = call(parameters(), "get", {text("shards")});
  EXPECT_EQ(describe(callStatic("java.lang.Integer", "parseInt", {absent})), "? if arg:shards");
  EXPECT_EQ(describe(callStatic("java.util.Objects", "requireNonNull", {absent})),
            "? if arg:shards");
}

TEST_F(LibraryTest, AnAnswerRestsOnNothing) {
  settings.answers = {{"arg:shards", "8"}, {"env:STAGE", "prod"}, {"arg:topic", "absent"}};
  EXPECT_EQ(describe(call(parameters(), "getInt", {text("shards")})), "8");
  EXPECT_EQ(describe(call(parameters(), "get", {text("topic"), text("orders")})), "orders");
  EXPECT_EQ(describe(callStatic("java.lang.System", "getenv", {text("STAGE")})), "prod");
}

TEST_F(LibraryTest, GivenArgumentsAreAllThereIs) {
  settings.arguments = {{"--shards", "8"}};
  EXPECT_EQ(describe(call(parameters(), "has", {text("topic")})), "false");
  EXPECT_THROW(call(parameters(), "getRequired", {text("topic")}), jvm::Thrown);
}

TEST_F(LibraryTest, ArgumentsCanOverrideOnlyWhatTheyAreMergedOver) {
  sources.add("src/main/resources/job.properties", "shards = 2\n");
  const Value file = callStatic(kParameterTool, "fromPropertiesFile", {text("job.properties")});
  EXPECT_EQ(describe(call(call(file, "mergeWith", {parameters()}), "get", {text("shards")})),
            "2 if arg:shards");
  EXPECT_EQ(describe(call(call(parameters(), "mergeWith", {file}), "get", {text("shards")})), "2");
}

TEST_F(LibraryTest, TheKeysOfAMissingFileAreAssumptions) {
  const Value properties = construct("java.util.Properties");
  call(properties, "load", {construct("java.io.FileReader", {text("/etc/job.properties")})});
  EXPECT_EQ(describe(call(properties, "getProperty", {text("shards"), text("1")})),
            "1 if property:shards if file:/etc/job.properties");
}

TEST_F(LibraryTest, ABuilderDoesNotRestOnItsSettings) {
  const Value builder =
      callStatic("org.apache.flink.connector.kafka.source.KafkaSource", "builder");
  const Value source = call(
      call(builder, "setTopics", {call(parameters(), "getRequired", {text("topic")})}), "build");
  EXPECT_TRUE(
      runtime.heap.isInstance(source, "org.apache.flink.connector.kafka.source.KafkaSource"));
  EXPECT_FALSE(source.basis);
}

TEST_F(LibraryTest, AnUnknownKeyMakesAMapsSizeUnknown) {
  const Value map = construct("java.util.HashMap");
  call(map, "put", {call(parameters(), "getRequired", {text("key")}), text("a")});
  EXPECT_EQ(describe(call(map, "size")), "? if arg:key");
  EXPECT_FALSE(library.iterate(call(map, "keySet"), {}).elements);
}

TEST_F(LibraryTest, AnOrderThatVariesBetweenRunsIsAnAssumption) {
  const Value set = callStatic("java.util.Set", "of", {text("a"), text("b")});
  EXPECT_EQ(describe(call(set, "contains", {text("a")})), "true");
  EXPECT_EQ(describe(call(set, "toString")), "[a, b] if order");
}

TEST_F(LibraryTest, APatternThatIsNotModelledGivesAnUnknown) {
  EXPECT_EQ(describe(call(text("ab"), "matches", {text("\\p{L}+")})), "? if value");
}

TEST_F(LibraryTest, ReadingEachCharacterTakesLinearWork) {
  const auto stepsFor = [&](int64_t length) {
    const Value letters = call(text("é"), "repeat", {Value::ofInt(length)});
    const size_t before = runtime.steps();
    for (int64_t i = 0; i < call(letters, "length").integer; ++i)
      EXPECT_EQ(call(letters, "charAt", {Value::ofInt(i)}).integer, 0xe9);
    return runtime.steps() - before;
  };
  const size_t few = stepsFor(2000);
  EXPECT_LE(stepsFor(20'000), 12 * few);
}

TEST_F(LibraryTest, ADefaultToStringRestsOnTheIdentityHash) {
  const Value printed = call(construct("java.lang.Object"), "toString");
  EXPECT_TRUE(runtime.restsOnIdentityHash(call(printed, "toUpperCase")));
  EXPECT_FALSE(runtime.restsOnIdentityHash(text("java.lang.Object@HASH")));
  EXPECT_TRUE(runtime.assumptions.all().empty());
}

TEST_F(LibraryTest, ASkippedPutDoubtsOnlyWhatItCouldChange) {
  const Value map = construct("java.util.HashMap");
  call(map, "put", {text("kept"), text("a")});
  call(map, "put", {text("replaced"), text("b")});
  jvm::Rehearsal rehearsal(runtime);
  call(map, "put", {text("replaced"), text("c")});
  call(map, "put", {text("added"), text("d")});
  const jvm::Effects effects = rehearsal.end();
  jvm::doubt(runtime, effects, runtime.assumptions.add({.id = "branch"}));
  EXPECT_EQ(describe(call(map, "get", {text("kept")})), "a");
  EXPECT_EQ(describe(call(map, "get", {text("replaced")})), "b if branch");
  EXPECT_EQ(describe(call(map, "get", {text("added")})), "null if branch");
  EXPECT_EQ(describe(call(map, "size")), "2 if branch");
}

TEST_F(LibraryTest, ASkippedStepOfABuilderDoubtsOnlyThatStep) {
  const Value builder =
      callStatic("org.apache.flink.connector.kafka.source.KafkaSource", "builder");
  jvm::Rehearsal rehearsal(runtime);
  call(builder, "setGroupId", {text("audit")});
  const jvm::Effects effects = rehearsal.end();
  jvm::doubt(runtime, effects, runtime.assumptions.add({.id = "branch"}));
  const Value source = call(builder, "build");
  EXPECT_FALSE(findBuilderStep(runtime, source, "setGroupId").isMade);
  EXPECT_TRUE(findBuilderStep(runtime, source, "setGroupId").basis);
  EXPECT_FALSE(findBuilderStep(runtime, source, "setBounded").basis);
}

TEST_F(LibraryTest, RunawayWorkHitsALimit) {
  const Value letters = call(text("a"), "repeat", {Value::ofInt(5000)});
  EXPECT_THROW(call(letters, "matches", {text("a*a*a*a*a*b")}), LimitExceeded);
}

TEST_F(LibraryTest, AListThatHoldsItselfHitsALimit) {
  const Value list = construct("java.util.ArrayList");
  call(list, "add", {list});
  EXPECT_THROW(call(list, "toString"), LimitExceeded);
}

TEST_F(LibraryTest, AnUnknownSinkIsAnAssumptionThatTakesAnAnswer) {
  const Value sink = call(callStatic("com.acme.LakeSink", "builder"), "build");
  const flink::SinkTraits assumed = flink::sinkTraits(runtime, sink, {});
  EXPECT_FALSE(assumed.commits);
  EXPECT_EQ(runtime.assumptions.ids(assumed.basis),
            std::vector<std::string>{"connector:com.acme.LakeSink"});
  settings.answers = {{"connector:com.acme.OtherSink", "writer-and-committer"}};
  const flink::SinkTraits answered =
      flink::sinkTraits(runtime, construct("com.acme.OtherSink"), {});
  EXPECT_TRUE(answered.commits);
  EXPECT_FALSE(answered.basis);
}

}  // namespace
}  // namespace joblens::library
