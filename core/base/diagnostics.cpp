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
  std::erase(diagnostic.spans, Span());
  std::string key;
  appendIdentity(key, diagnostic.message);
  for (const Span span : diagnostic.spans) {
    key += concat({"\n", std::to_string(span.file.index), ":", std::to_string(span.begin)});
  }
  if (diagnostic.job) key += concat({"\n", std::to_string(*diagnostic.job)});
  if (seen_.insert(std::move(key)).second) all_.push_back(std::move(diagnostic));
}

void Diagnostics::add(Severity severity, Message message, Span span) {
  add({severity, std::move(message), {span}});
}

}  // namespace joblens
