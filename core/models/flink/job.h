#pragma once

// What every front end gives the analysis, whatever the input was.

#include <optional>
#include <string>
#include <vector>

#include "chaining/job_graph.h"
#include "closure/function.h"
#include "runtime/assumptions.h"

namespace joblens::flink {

// One job, from any kind of input. It stands alone, so it outlives the runtime that built it.
struct Job {
  std::string entry;
  std::string name;
  bool certain = true;
  // No answer to an assumption would make it certain.
  bool isDoubtedWhole = false;
  bool idsAreFlinks = true;
  // Where a plan hides them, the slots are the fewest that the job could need.
  bool showsSlotGroups = true;
  chaining::StreamGraph streamGraph;
  chaining::JobGraph jobGraph;
  std::vector<closure::Function> functions;
  // What Flink throws first.
  std::optional<Failure> failure;
  // The names of all the input's classes, sorted. Only for a job with a POJO in its state.
  std::vector<std::string> inputClasses;

  // For a doubt that reaches all of it, such as a syntax error.
  void doubtAll() {
    certain = false;
    isDoubtedWhole = true;
    if (failure) failure->certain = false;
  }
};

// What a front end makes of its input. Each diagnostic's `job` indexes `jobs`.
struct Findings {
  std::vector<Job> jobs;
  std::vector<Assumption> assumptions;
  Diagnostics diagnostics;
};

}  // namespace joblens::flink
