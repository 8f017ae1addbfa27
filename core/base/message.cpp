#include "base/message.h"

#include <algorithm>

#include "base/embedded.h"
#include "base/text.h"

namespace joblens {

Message::Message() = default;
Message::Message(const char* literalCode) : code(literalCode) {}
Message::Message(const char* literalCode, std::initializer_list<MessageArgument> values)
    : code(literalCode), arguments(values) {}

void Message::add(std::initializer_list<MessageArgument> values) {
  arguments.insert(arguments.end(), values);
}

MessageArgument::MessageArgument(const char* key, std::string_view value)
    : name(key), text(value) {}
MessageArgument::MessageArgument(const char* key, int64_t value)
    : name(key), text(std::to_string(value)) {}
MessageArgument::MessageArgument(const char* key, Message value)
    : name(key), nested(std::move(value)) {}

Catalogue::Catalogue(std::string_view language) {
  const std::string folder = concat({"messages/", language, "/"});
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (!file.path.starts_with(folder)) continue;
    for (const std::string_view line : split(file.text, '\n')) {
      const size_t equals = line.find(" = ");
      if (line.starts_with('#') || equals == std::string_view::npos) continue;
      templates_.emplace(line.substr(0, equals), line.substr(equals + 3));
    }
  }
}

std::string Catalogue::render(const Message& message) const {
  std::string text;
  append(text, message);
  return text;
}

void Catalogue::append(std::string& text, const Message& message) const {
  const auto found = templates_.find(message.code);
  std::string_view rest = found == templates_.end() ? message.code : found->second;
  for (size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
    text += rest.substr(0, open);
    rest.remove_prefix(open + 1);
    const std::string_view name = rest.substr(0, rest.find('}'));
    const auto argument =
        std::find_if(message.arguments.begin(), message.arguments.end(),
                     [&](const MessageArgument& given) { return given.name == name; });
    if (argument == message.arguments.end()) {
      text += '{';
      continue;
    }
    text += argument->text;
    if (!argument->nested.code.empty()) append(text, argument->nested);
    rest.remove_prefix(std::min(rest.size(), name.size() + 1));
  }
  text += rest;
}

}  // namespace joblens
