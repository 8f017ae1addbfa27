#include "formats/description/functions.h"

#include "flink/rejection.h"
#include "formats/description/format.h"

namespace joblens::formats {

closure::FunctionId DescribedFunctions::add(const Json& use, std::string_view call) {
  if (use.kind == Json::Kind::Object) {
    const Members members(use, {"object", "check", "cleaner"});
    const Json& key = members.require("object", "\"splitter\"");
    return used_[key.text] =
               addWithSettings(members, {objects_.named(key), call, use.span, key.span});
  }
  const jvm::Value value = objects_.named(use);
  const auto [known, isNew] = used_.try_emplace(use.text);
  if (isNew)
    known->second = inspector_.cleanInEnvironment({value, call, use.span, use.span}, level_);
  return known->second;
}

closure::FunctionId DescribedFunctions::addWithSettings(const Members& members, closure::Use use) {
  const closure::Level level = members.choice("cleaner", kLevelWords, level_);
  const Check check = members.choice("check", kCheckWords, Check::Call);
  if (check == Check::Call) return inspector_.cleanInEnvironment(use, level);
  if (check == Check::Graph) return inspector_.keep(use, level);
  use.call = "ClosureCleaner.clean";
  const closure::FunctionId id =
      inspector_.clean(use, level, check == Check::Clean || check == Check::CleanAndEnsure);
  if (check == Check::CleanAndEnsure || check == Check::CleanUncheckedAndEnsure)
    inspector_.ensureSerializable(use);
  return id;
}

std::optional<Failure> DescribedFunctions::ship(const chaining::StreamNode& node) {
  std::optional<Failure> first;
  for (const uint32_t index : node.functions) {
    if (!shipped_.insert(index).second) continue;
    Failure thrown = flink::serializationFailure(runtime_.release, node, node.span);
    const std::optional<std::string> blamed = inspector_.ship(closure::FunctionId(index), thrown);
    if (!blamed || first) continue;
    thrown.notSerializable = *blamed;
    first = std::move(thrown);
  }
  return first;
}

}  // namespace joblens::formats
