#include "chaining/explain/phrases.h"

#include "base/text.h"

namespace joblens::chaining {

MessageArgument named(const char* key, const StreamNode& node) {
  constexpr size_t kLongestName = 60;
  return {key, shorten(node.name, kLongestName)};
}

Message Phrases::place(Location location) const {
  if (!location) return Message("edge.place.configuration");
  const MessageArgument line{"line", int64_t{sources_.line(location)}};
  if (location.file == home_) return Message("edge.place.line", {line});
  return Message("edge.place.file",
                 {line, {"file", afterLast(sources_[location.file].name(), "/")}});
}

Message Phrases::quote(Location location) const {
  if (!location) return place(location);
  constexpr size_t kLongestQuote = 64;
  const std::string_view whole = sources_.text(location);
  const std::string_view head = whole.substr(0, kLongestQuote + 1);
  const size_t lineEnd = head.find_first_of("\r\n");
  const std::string text = lineEnd == std::string_view::npos
                               ? shorten(head, kLongestQuote)
                               : concat({trim(head.substr(0, lineEnd)), "…"});
  return Message("edge.quote", {{"text", text}, {"place", place(location)}});
}

Message Phrases::parallelism(const StreamNode& node) const {
  const Setting<int>& setting = node.parallelism;
  const MessageArgument name = named("operator", node);
  const MessageArgument value{"value", setting.value};
  const MessageArgument where{"place", place(setting.location)};
  if (isFromPlan(node)) return Message("edge.parallelism.plain", {name, value});
  switch (setting.cause) {
    case Cause::Default:
      return Message("edge.parallelism.default", {name, value});
    case Cause::Job:
      return Message("edge.parallelism.job", {name, value, where});
    case Cause::Explicit:
      return Message("edge.parallelism.explicit", {name, value, where});
    case Cause::Inherited:
      return Message("edge.parallelism.inherited", {name, value});
    case Cause::Intrinsic:
      return Message("edge.parallelism.intrinsic", {name, value});
    case Cause::Unseen:
      break;
  }
  return Message("edge.parallelism.unseen", {name, value, where});
}

Message Phrases::slotGroup(const StreamNode& node) const {
  const Setting<std::string>& setting = node.slotGroup;
  const MessageArgument name = named("operator", node);
  const MessageArgument group{"group", setting.value};
  if (!setting.location) return Message("edge.group.plain", {name, group});
  const MessageArgument where{"place", place(setting.location)};
  return setting.cause == Cause::Inherited ? Message("edge.group.inherited", {name, group, where})
                                           : Message("edge.group.set", {name, group, where});
}

}  // namespace joblens::chaining
