#include "closure/serialization/hooks.h"
#include "fixture.h"

namespace joblens::closure {
namespace {

class Serialization : public ClosureTest {
 protected:
  jvm::Value unknownOf(std::string_view type) {
    return runtime.assumeUnknown({.id = "value:x"}, {"x", {}, classes.require(type)});
  }
};

TEST_F(Serialization, WritesTheSuperclassFirstAndSkipsOneThatIsNotSerializable) {
  const jvm::ClassId top = define("Top", false);
  const jvm::ClassId middle = define("Middle", true, top);
  const jvm::Value root = create(define("Bottom", true, middle));
  put(root, "skipped", bad(), top);
  put(root, "z", bad(), middle);
  put(root, "a", bad());
  put(root, "t", bad()).isTransient = true;
  EXPECT_EQ(pathsOf(submit(root, Level::None)), (Paths{"z", "a"}));
}

TEST_F(Serialization, FollowsElementsAndEndsOnCycles) {
  const jvm::Value root = good();
  put(root, "all", heap.createArray("java.lang.Object", {root, heap.string("x"), bad()}, {}));
  EXPECT_EQ(pathsOf(submit(root)), Paths{"all.[2]"});
}

TEST_F(Serialization, StatedWritesReplaceTheFields) {
  const jvm::Value root = good();
  put(root, "hidden", bad());
  auto stated = std::make_unique<jvm::StatedWrites>();
  stated->writes.push_back({"writeObject()", bad("Written")});
  heap.change(root.object()).native = std::move(stated);
  EXPECT_EQ(pathsOf(submit(root, Level::None)), Paths{"writeObject()"});
}

TEST_F(Serialization, AnUnknownStringCostsNothing) {
  const jvm::Value root = good();
  put(root, "topic", unknownOf("java.lang.String"));
  EXPECT_EQ(submit(root).at(Level::Recursive).outcome, Outcome::Serializable);
  EXPECT_TRUE(runtime.assumptions.certain());
}

TEST_F(Serialization, AnUnknownListIsADoubtAndNoError) {
  const jvm::Value root = good();
  put(root, "topics", unknownOf("java.util.List"));
  EXPECT_EQ(submit(root).at(Level::Recursive).outcome, Outcome::Unknown);
  EXPECT_FALSE(runtime.assumptions.certain());
  EXPECT_FALSE(runtime.failure);
}

TEST_F(Serialization, AnUnknownClassThatIsNeverWrittenCostsNothing) {
  const jvm::Value root = good();
  put(root, "client", heap.create("com.acme.Client", {})).isTransient = true;
  EXPECT_EQ(submit(root).at(Level::Recursive).outcome, Outcome::Serializable);
  EXPECT_TRUE(runtime.assumptions.certain());
}

TEST_F(Serialization, TheUserCanDeclareAnUnknownClass) {
  settings.answers["class:com.acme.Client"] = "not-serializable";
  const jvm::Value root = good();
  put(root, "client", heap.create("com.acme.Client", {}));
  EXPECT_EQ(blamed(submit(root)), "com.acme.Client");
  EXPECT_TRUE(runtime.assumptions.certain());
}

}  // namespace
}  // namespace joblens::closure
