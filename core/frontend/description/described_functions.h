#pragma once

// The functions of a pipeline description, which get the verdicts that a program's would.

#include "closure/inspector.h"
#include "frontend/description/described_objects.h"
#include "models/flink/job.h"

namespace joblens::formats {

// Hands a description's functions to the inspector, as the calls of a program would.
class DescribedFunctions {
 public:
  DescribedFunctions(jvm::Runtime& runtime, const DescribedObjects& objects, closure::Level level)
      : runtime_(runtime), objects_(objects), inspector_(runtime), level_(level) {}

  // `use` is an object's key, or an object with settings. A key that was used before means that
  // function again. No ID where there is nothing to tell about it.
  closure::FunctionId add(const Json& use, std::string_view call);
  // As building the job graph does. The first failure becomes the runtime's, if that has none.
  void ship(const flink::Job& job);
  std::vector<closure::Function> take() { return inspector_.take(); }

 private:
  closure::FunctionId addWithSettings(const Members& members, closure::Use use);
  closure::FunctionId addCaught(const Members& members, const closure::Use& use);

  jvm::Runtime& runtime_;
  const DescribedObjects& objects_;
  closure::Inspector inspector_;
  closure::Level level_;
  std::unordered_map<std::string_view, closure::FunctionId> used_;
  closure::FunctionId stateBackend_;
};

}  // namespace joblens::formats
