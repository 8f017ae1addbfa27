#include "ir/builder.h"

#include <gtest/gtest.h>

#include "ir/flow.h"

namespace joblens::ir {
namespace {

constexpr Operand kFlag{Register(1)};

TEST(Builder, ABranchGoesOnOrToItsTarget) {
  Builder builder(1);
  const Target after = builder.target();
  builder.branch(kFlag, true, after, {}, {});
  builder.compute(Move{}, {});
  builder.place(after);
  const Code code = builder.finish();

  EXPECT_EQ(successorsOf(code, 0), (std::vector<Label>{1, 2}));
  EXPECT_EQ(findFault(code), "");
}

TEST(Builder, CodeBehindAFalseConstantIsLeftOut) {
  Builder builder(0);
  const Target after = builder.target();
  builder.branch(builder.constant(false), true, after, {}, {});
  EXPECT_FALSE(builder.isReachable());
  builder.compute(GetStatic{}, {});
  builder.place(after);
  EXPECT_TRUE(builder.isReachable());

  for (const Instruction& instruction : builder.finish().instructions)
    EXPECT_EQ(instruction.as<GetStatic>(), nullptr);
}

TEST(Builder, ATargetThatOnlyDeadCodeUsesIsNotReached) {
  Builder builder(0);
  const Target after = builder.target();
  builder.perform(Return{}, {});
  builder.jump(after);
  builder.place(after);
  EXPECT_FALSE(builder.isReachable());
}

TEST(Builder, ASwitchReachesEachArm) {
  Builder builder(1);
  const Target arm = builder.target();
  const Target after = builder.target();
  builder.choose({kFlag, {{.keys = {builder.integer(1)}, .target = arm.index}}, after.index}, {});
  EXPECT_FALSE(builder.isReachable());
  builder.place(arm);
  builder.compute(Move{}, {});
  builder.place(after);
  EXPECT_EQ(successorsOf(builder.finish(), 0), (std::vector<Label>{2, 1}));
}

TEST(Builder, AScopeFreesItsTemporaries) {
  Builder builder(2);
  Register first;
  {
    const Builder::Scope scope(builder);
    first = builder.temporary();
    builder.temporary();
  }
  EXPECT_EQ(first, Register(3));
  EXPECT_EQ(builder.temporary(), first);
  EXPECT_EQ(builder.finish().registers, 5U);
}

TEST(Builder, OnlyCodeThatWasWrittenHasAHandler) {
  Builder builder(1);
  builder.perform(Throw{}, {});
  builder.placeHandler(1, 1, {}, Register(1));
  EXPECT_FALSE(builder.isReachable());
  builder.placeHandler(0, 1, {}, Register(1));
  EXPECT_TRUE(builder.isReachable());

  const Code code = builder.finish();
  ASSERT_EQ(code.handlers.size(), 1U);
  EXPECT_EQ(code.handlers[0].target, 1U);
}

}  // namespace
}  // namespace joblens::ir
