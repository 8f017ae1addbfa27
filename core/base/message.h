// Text for users, kept as a code with arguments until a Catalogue words it in one language. An
// argument's text is inserted as it is, and never read as a template.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace joblens {

struct MessageArgument;

// A code from core/messages with the values for its {placeholders}.
struct Message {
  Message();
  explicit Message(const char* literalCode);
  Message(const char* literalCode, std::initializer_list<MessageArgument> values);

  void add(std::initializer_list<MessageArgument> values);

  std::string_view code;
  std::vector<MessageArgument> arguments;
};

// Text, a number, or another message, which is rendered in the same language.
struct MessageArgument {
  MessageArgument(const char* key, std::string_view value);
  MessageArgument(const char* key, int64_t value);
  MessageArgument(const char* key, Message value);

  std::string_view name;
  std::string text;
  Message nested;
};

class Catalogue {
 public:
  // "en" or "zh".
  explicit Catalogue(std::string_view language);
  std::string render(const Message& message) const;

 private:
  void append(std::string& text, const Message& message) const;

  std::unordered_map<std::string_view, std::string_view> templates_;
};

}  // namespace joblens
