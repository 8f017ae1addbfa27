// All that a job's result depends on besides its files: the releases, the cluster, the program's
// arguments and the user's answers.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/release.h"

namespace joblens {

struct ProjectLayout;

using StringMap = std::map<std::string, std::string, std::less<>>;

// The world that a job runs in, once the request's defaults are filled in.
struct Settings {
  const Release* release = &releases().back();
  int java = 17;
  // The cluster's default. Where it is empty, 4 is assumed.
  std::optional<int> parallelism;
  // Where they are empty, they are assumed to be absent.
  std::optional<std::vector<std::string>> arguments;
  // The cluster's configuration: the project's configuration file, then the request's keys.
  StringMap configuration;
  // The user's answers to assumptions, by ID.
  StringMap answers;
  // Where the job finds its resources. Null for an input without code.
  std::shared_ptr<const ProjectLayout> layout;
};

}  // namespace joblens
