#include "fixture.h"

namespace joblens::closure {
namespace {

class AlternativesTest : public ClosureTest {
 protected:
  // Whether the assumption matters that a function holds `own`, and not `other`.
  bool matters(jvm::Value own, jvm::Value other, bool isTransient = false) {
    const std::string name = "Function" + std::to_string(++count_);
    const Basis basis = runtime.assumptions.add({.id = name});
    const jvm::Value function = create(define(name, true));
    put(function, "held", runtime.either(own, other, basis)).isTransient = isTransient;
    submit(function);
    return runtime.assumptions.isRelied(basis);
  }

  jvm::Value holding(jvm::Value value) {
    const jvm::Value holder = create(define("Holder" + std::to_string(++count_), true));
    put(holder, "inner", value);
    return holder;
  }

 private:
  int count_ = 0;
};

TEST_F(AlternativesTest, AChoiceBetweenSerializableValuesDoesNotMatter) {
  EXPECT_FALSE(matters(good(), good()));
  EXPECT_FALSE(matters({}, holding(good())));
  EXPECT_FALSE(matters(heap.string("a"), heap.string("b")));
}

TEST_F(AlternativesTest, AFaultOnEitherSideMatters) {
  EXPECT_TRUE(matters(bad(), good()));
  EXPECT_TRUE(matters(good(), holding(bad())));
  EXPECT_TRUE(matters(heap.string("a"), bad()));
  EXPECT_TRUE(matters(heap.string("a"), heap.unknown({}, {})));
}

TEST_F(AlternativesTest, AFaultThatTheOtherValueMightHoldMatters) {
  const Basis inner = runtime.assumptions.add({.id = "inner"});
  EXPECT_TRUE(matters(good(), holding(runtime.either(good(), bad(), inner))));
  EXPECT_FALSE(runtime.assumptions.isRelied(inner));
}

TEST_F(AlternativesTest, ATransientFieldMayHoldAnything) {
  EXPECT_FALSE(matters(good(), bad(), true));
}

}  // namespace
}  // namespace joblens::closure
