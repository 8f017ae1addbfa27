#include "ir/flow.h"

#include <gtest/gtest.h>

namespace joblens::ir {
namespace {

template <typename... Operations>
Code codeOf(Operations... operations) {
  Code code{.registers = 1};
  (code.instructions.push_back({operations}), ...);
  return code;
}

Branch between(Label first, Label second) { return {.first = first, .second = second}; }

TEST(Flow, TheSidesOfAnIfMeetAfterIt) {
  const Code code = codeOf(between(1, 3), Move{}, Jump{4}, Move{}, Return{});
  EXPECT_EQ(meetingPoint(code, 1, 3), 4U);
  EXPECT_EQ(meetingPoint(code, 3, 1), 4U);
}

TEST(Flow, ASideThatReturnsMeetsTheOtherAtTheEnd) {
  const Code code = codeOf(between(1, 2), Return{}, Move{}, Return{});
  EXPECT_EQ(meetingPoint(code, 1, 2), code.end());
}

TEST(Flow, ASideThatMayReturnMeetsTheOtherWhereItGoesOn) {
  const Code code = codeOf(between(1, 3), between(2, 3), Return{}, Move{}, Return{});
  EXPECT_EQ(meetingPoint(code, 1, 3), 3U);
}

TEST(Flow, ASideThatThrowsMeetsTheOtherAfterTheHandler) {
  Code code = codeOf(between(1, 2), Throw{}, Jump{4}, Move{}, Return{});
  EXPECT_EQ(meetingPoint(code, 1, 2), code.end());
  code.handlers.push_back({.begin = 0, .end = 2, .target = 3});
  EXPECT_EQ(meetingPoint(code, 1, 2), 4U);
}

TEST(Flow, ALoopsBodyMeetsItsExitThere) {
  const Code code = codeOf(between(1, 3), Move{}, Jump{0}, Return{});
  EXPECT_EQ(meetingPoint(code, 1, 3), 3U);
}

TEST(Flow, AGoalIsReachedRoundALoopButNotPastABarrier) {
  const Code code = codeOf(Move{}, between(2, 4), Move{}, Jump{0}, Return{});
  const std::vector<bool> first{true, false, false, false, false, false};
  const std::vector<bool> third{false, false, true, false, false, false};
  EXPECT_EQ(reaching(code, first), (std::vector{true, true, true, true, false, false}));
  EXPECT_EQ(reaching(code, first, third), (std::vector{true, false, false, true, false, false}));
}

TEST(Flow, EachFaultIsNamed) {
  EXPECT_EQ(findFault(codeOf(between(1, 2), Jump{0}, Return{})), "");
  EXPECT_EQ(findFault({}), "the code does not end in a return");
  EXPECT_EQ(findFault(codeOf(Move{})), "the code does not end in a return");
  EXPECT_EQ(findFault(codeOf(Jump{2}, Return{})), "a jump leaves the code");
  EXPECT_EQ(findFault(codeOf(between(1, 0), Return{})), "a branch goes backwards");

  Code unstored = codeOf(Move{}, Return{});
  unstored.instructions[0].result = Register(1);
  EXPECT_EQ(findFault(unstored), "a result has no register");

  Code caughtInside = codeOf(Move{}, Move{}, Return{});
  caughtInside.handlers.push_back({.begin = 0, .end = 2, .target = 1, .exception = Register(0)});
  EXPECT_EQ(findFault(caughtInside), "a handler is out of place");
}

}  // namespace
}  // namespace joblens::ir
