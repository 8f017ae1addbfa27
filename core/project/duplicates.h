// Classes that several files declare, as F.java and "F - Copy.java" do. Where no class path decides
// between them, the one that is used is an assumption.
#pragma once

#include <vector>

#include "frontend/java/names/declarations.h"
#include "project/skipped.h"

namespace joblens::java {

// Of the namesakes in one module or folder, keeps the one that the user has chosen, else the one in
// the file of its name. Throws BadInput.
void setDuplicatesAside(Program& program, const Sources& sources, const Settings& settings,
                        std::vector<formats::Skipped>& skipped);

// After a run: relies on an assumption for each such class that it used. Tells whether one is open.
bool assumeDuplicates(const Program& program, const Declarations& declarations,
                      jvm::Runtime& runtime);

}  // namespace joblens::java
