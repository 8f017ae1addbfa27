#include <utility>

#include "closure/modules.h"
#include "fixture.h"

namespace joblens::closure {
namespace {

using Cleaner = ClosureTest;

TEST_F(Cleaner, NullsAnUnreadOuterAtTheLevelsThatReachIt) {
  const jvm::Value inner = create(define("Inner", true));
  put(inner, "this$0", bad());
  const jvm::Value root = good();
  put(root, "inner", inner);
  const Function function = submit(root);
  EXPECT_EQ(function.at(Level::None).outcome, Outcome::Fails);
  EXPECT_EQ(function.at(Level::TopLevel).outcome, Outcome::Fails);
  EXPECT_EQ(function.at(Level::Recursive).outcome, Outcome::Serializable);
  EXPECT_TRUE(heap.get(inner.object(), "this$0").isNull());
}

TEST_F(Cleaner, OnlyTheLevelInForceChangesTheHeap) {
  const jvm::Value root = good();
  put(root, "this$0", bad());
  const Function function = submit(root, Level::None);
  EXPECT_EQ(function.at(Level::Recursive).nulled.size(), 1);
  EXPECT_TRUE(heap.get(root.object(), "this$0").isObject());
  EXPECT_EQ(blamed(function), "Bad");
}

TEST_F(Cleaner, OnlyOlderReleasesNullAnOuterThatSerializes) {
  const jvm::Value root = create(define("Inner", true));
  put(root, "this$0", good());
  const Function function = submit(root);
  const auto nulledOn = [&](std::string_view release) {
    return tryCleaning(function.graph, Level::Recursive, {}, {*findRelease(release), 11})
        .verdict.nulled.size();
  };
  EXPECT_EQ(nulledOn("1.17"), 1);
  EXPECT_EQ(nulledOn("1.18"), 0);
}

TEST_F(Cleaner, BlamesInDeclarationOrderWhereSerializationGoesByName) {
  const jvm::Value root = good();
  put(root, "z", bad("Z"));
  put(root, "a", bad("A"));
  const Function function = submit(root);
  EXPECT_EQ(pathsOf(function), (Paths{"z", "a"}));
  EXPECT_EQ(blamed(function), "Z");
  EXPECT_EQ(function.at(Level::TopLevel).failure.value_or(Failure()).notSerializable, "A");
}

TEST_F(Cleaner, MarksOnlyTheFirstFailureAsThrown) {
  for (const char* name : {"First", "Second"}) {
    const jvm::Value root = create(define(name, true));
    put(root, "a", bad());
    put(root, "b", bad());
    submit(root);
  }
  std::vector<std::string_view> firstNotes;
  for (const Diagnostic& diagnostic : diagnostics.all())
    firstNotes.push_back(diagnostic.notes.at(0).message.code);
  EXPECT_EQ(firstNotes,
            (std::vector<std::string_view>{"closure.thrown-first", "closure.link-field",
                                           "closure.thrown-later", "closure.link-field"}));
}

TEST_F(Cleaner, ADirectCleanAndEnsureAreOneFunction) {
  const jvm::Value root = good();
  put(root, "this$0", bad());
  inspector.clean({root, "ClosureCleaner.clean"}, Level::None, false);
  inspector.ensureSerializable({root, "ClosureCleaner.ensureSerializable"});
  const std::vector<Function> functions = inspector.take();
  ASSERT_EQ(functions.size(), 1);
  EXPECT_EQ(functions[0].at(Level::None).nulled.size(), 1);
  EXPECT_FALSE(runtime.failure);
}

TEST_F(Cleaner, AFieldSetAfterTheCallFailsWithTheJobGraph) {
  const jvm::Value root = good();
  put(root, "late", {});
  put(root, "this$0", bad("Outer"));
  const FunctionId id = inspector.cleanInEnvironment({root, "map"}, Level::Recursive);
  put(root, "late", bad());
  EXPECT_EQ(inspector.ship(id, {"Late"}), "Bad");
  const Function function = inspector.take().at(0);
  EXPECT_TRUE(function.checkedAtGraph);
  EXPECT_EQ(pathsOf(function), Paths{"late"});
  EXPECT_EQ(function.at(Level::Recursive).nulled.size(), 1);
}

TEST_F(Cleaner, PackagesAreClosedFromJava16) {
  const auto isClosed = [&](const char* className, int java) {
    const jvm::GraphObject object{std::make_shared<jvm::GraphClass>(jvm::GraphClass{className})};
    return findClosedField(object, {runtime.release, java}).has_value();
  };
  EXPECT_FALSE(isClosed("java.time.format.DateTimeFormatter", 11));
  EXPECT_TRUE(isClosed("java.time.format.DateTimeFormatter", 17));
  EXPECT_FALSE(isClosed("java.util.Optional", 17));
}

TEST_F(Cleaner, ALongListOfInnerObjectsWithABadTail) {
  constexpr size_t kLength = 10'000;
  const jvm::ClassId node = define("Node", true);
  const jvm::ClassId item = define("Item", true);
  const jvm::Value outer = bad("Outer");
  jvm::Value head = bad();
  for (size_t i = 0; i < kLength; ++i) {
    const jvm::Value next = std::exchange(head, create(node));
    const jvm::Value inner = create(item);
    put(inner, "this$0", outer);
    put(head, "item", inner);
    put(head, "next", next);
  }
  const Function function = submit(head);
  EXPECT_EQ(blamed(function), "Bad");
  EXPECT_EQ(function.at(Level::Recursive).nulled.size(), kLength);
  EXPECT_EQ(function.at(Level::Recursive).paths.at(0).size(), kLength);
  const Verdict& uncleaned = function.at(Level::None);
  EXPECT_EQ(uncleaned.paths.size() + uncleaned.omittedPaths, kLength + 1);
}

}  // namespace
}  // namespace joblens::closure
