#include "frontend/description/described_functions.h"

#include "frontend/description/format.h"
#include "models/flink/graph/shipping.h"

namespace joblens::formats {
namespace {

// A program with no code but a try statement that catches everything.
class Catcher final : public jvm::Invoker {
 public:
  explicit Catcher(jvm::Runtime& runtime) : runtime_(runtime) { runtime.invoker = this; }
  Catcher(const Catcher&) = delete;
  Catcher& operator=(const Catcher&) = delete;
  ~Catcher() override { runtime_.invoker = nullptr; }

  bool catches(jvm::ClassId /*exception*/) override { return true; }

 private:
  jvm::Runtime& runtime_;
};

}  // namespace

closure::FunctionId DescribedFunctions::add(const Json& use, std::string_view call) {
  if (use.kind == Json::Kind::Object) {
    const Members members(use, {"object", "check", "cleaner", "caught"});
    const Json& key = members.require("object", "\"splitter\"");
    const closure::Use given{objects_.named(key), call, use.location, key.location};
    return used_[key.text] = members.flag("caught", false) ? addCaught(members, given)
                                                           : addWithSettings(members, given);
  }
  const jvm::Value value = objects_.named(use);
  const auto [known, isNew] = used_.try_emplace(use.text);
  if (isNew)
    known->second =
        inspector_.cleanInEnvironment({value, call, use.location, use.location}, level_);
  return known->second;
}

closure::FunctionId DescribedFunctions::addWithSettings(const Members& members, closure::Use use) {
  const closure::Level level = members.choice("cleaner", kLevelWords, level_);
  const Check check = members.choice("check", kCheckWords, Check::Call);
  if (check == Check::Call) return inspector_.cleanInEnvironment(use, level);
  if (check == Check::Graph) return inspector_.keep(use, level);
  if (check == Check::Write) return inspector_.serialize(use);
  if (check == Check::StateBackend) {
    use.call = kStateBackendCall;
    return stateBackend_ = inspector_.keep(use, level);
  }
  use.call = "ClosureCleaner.clean";
  const closure::FunctionId id =
      inspector_.clean(use, level, check == Check::Clean || check == Check::CleanAndEnsure);
  if (check == Check::CleanAndEnsure || check == Check::CleanUncheckedAndEnsure)
    inspector_.ensureSerializable(use);
  return id;
}

closure::FunctionId DescribedFunctions::addCaught(const Members& members, const closure::Use& use) {
  const Catcher catcher(runtime_);
  try {
    return addWithSettings(members, use);
  } catch (const jvm::Thrown&) {
    // It stays listed, but never reaches the job graph.
    return {};
  }
}

void DescribedFunctions::ship(const flink::Job& job) {
  flink::shipFunctions(runtime_, inspector_, job, {}, stateBackend_);
}

}  // namespace joblens::formats
