#include "base/diagnostics.h"

#include "base/text.h"

namespace joblens {
namespace {

void appendIdentity(std::string& key, const Message& message) {
  key += message.code;
  for (const MessageArgument& argument : message.arguments) {
    key += concat({"\n", argument.text});
    appendIdentity(key, argument.nested);
  }
}

}  // namespace

void Diagnostics::add(Diagnostic diagnostic) {
  std::erase(diagnostic.locations, Location());
  std::string key;
  appendIdentity(key, diagnostic.message);
  for (const Location location : diagnostic.locations) {
    key += concat({"\n", std::to_string(location.file.index), ":", std::to_string(location.begin)});
  }
  if (diagnostic.job) key += concat({"\n", std::to_string(*diagnostic.job)});
  if (seen_.insert(std::move(key)).second) all_.push_back(std::move(diagnostic));
}

void Diagnostics::add(Severity severity, Message message, Location location) {
  add({severity, std::move(message), {location}});
}

void reportInternalFault(Diagnostics& diagnostics, const InternalFault& fault) {
  diagnostics.add(Severity::Warning, messageOf(fault), fault.location);
}

Message messageOf(const InternalFault& fault) {
  return Message("internal.invariant", {{"detail", fault.detail}});
}

bool isInternalFault(const Diagnostic& diagnostic) {
  return diagnostic.message.code.starts_with("internal.");
}

}  // namespace joblens
