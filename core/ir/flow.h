#pragma once

// Questions about the paths through a method's code.

#include <string>
#include <vector>

#include "ir/code.h"

namespace joblens::ir {

// Where a path goes from an instruction, exceptions aside. Leaving the method is `code.end()`.
std::vector<Label> successorsOf(const Code& code, Label at);
// The first place that paths from both labels can reach without going round a loop. A throw
// may go on at any handler around it.
Label meetingPoint(const Code& code, Label one, Label other);
// For each instruction and for the end: whether some path from there reaches one of `goals`,
// without passing one of `barriers`. Both have an entry for each of these.
std::vector<bool> reaching(const Code& code, std::vector<bool> goals,
                           const std::vector<bool>& barriers = {});
// What is wrong with the code, or nothing. Only a fault in a front end can give an answer.
std::string findFault(const Code& code);

}  // namespace joblens::ir
