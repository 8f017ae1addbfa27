#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace joblens {

struct Message;
struct MessageArgument;

// A value on its way into a message. It only points to its text, so the hundreds of places that
// make a message need no code to destroy one. One that outlives its statement must not point to a
// temporary.
class MessageValue {
 public:
  MessageValue(const char* key, std::string_view text)
      : key_(key), kind_(Kind::View), view_(text) {}
  MessageValue(const char* key, const char* text) : MessageValue(key, std::string_view(text)) {}
  MessageValue(const char* key, const std::string& text)
      : key_(key), kind_(Kind::String), string_(&text) {}
  MessageValue(const char* key, int64_t number) : key_(key), kind_(Kind::Number), number_(number) {}
  MessageValue(const char* key, const Message& message)
      : key_(key), kind_(Kind::Nested), nested_(&message) {}
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in a list beside the others.
  MessageValue(const MessageArgument& argument) : kind_(Kind::Kept), kept_(&argument) {}

  MessageArgument keep() const;

 private:
  enum class Kind : uint8_t { View, String, Number, Nested, Kept };

  const char* key_ = nullptr;
  Kind kind_;
  union {
    std::string_view view_;
    const std::string* string_;
    int64_t number_;
    const Message* nested_;
    const MessageArgument* kept_;
  };
};

// A code from core/messages with the values for its {placeholders}.
struct Message {
  Message();
  explicit Message(const char* literalCode);
  Message(const char* literalCode, std::initializer_list<MessageValue> values);
  Message(const Message&);
  Message(Message&&) noexcept;
  Message& operator=(const Message&);
  Message& operator=(Message&&) noexcept;
  ~Message();

  void add(std::initializer_list<MessageValue> values);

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
