#include <algorithm>

#include "base/json/json.h"
#include "base/text.h"

namespace joblens {
namespace {

constexpr std::string_view kWordEnds = " \t\r\n,:{}[]\"";

class SlipFinder {
 public:
  explicit SlipFinder(const JsonStop& stop)
      : stop_(stop), text_(stop.text), at_(stop.skipBlanks(stop.consumed)) {}

  BadInput find() {
    const bool followsValue = stop_.container != nullptr && !stop_.container->items.empty();
    if (stop_.isAfterKey || followsValue) {
      if (atEnd()) return cutOff();
      if (text_[at_] != (stop_.isAfterKey ? ':' : ',')) return missingSeparator();
      at_ = stop_.skipBlanks(at_ + 1);
    }
    return atEnd() ? cutOff() : badToken();
  }

 private:
  bool atEnd() const { return at_ >= text_.size(); }
  bool startsWithAny(std::initializer_list<std::string_view> marks) const {
    return std::ranges::any_of(
        marks, [&](std::string_view mark) { return text_.substr(at_).starts_with(mark); });
  }
  bool isInObject() const {
    return stop_.container != nullptr && stop_.container->kind == Json::Kind::Object;
  }
  // At least one byte, and whole characters.
  size_t wordEnd(size_t begin) const {
    return std::max(std::min(text_.find_first_of(kWordEnds, begin), text_.size()), begin + 1);
  }
  MessageArgument word(size_t begin) const {
    return {"text", shorten(text_.substr(begin, wordEnd(begin) - begin), 40)};
  }

  BadInput slip(Message detail, size_t begin, size_t end) const {
    return {Message("json.syntax", {{"detail", std::move(detail)}}),
            {stop_.file, static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}};
  }
  BadInput atWord(Message detail) const {
    detail.add({word(at_)});
    return slip(std::move(detail), at_, wordEnd(at_));
  }
  // What is missing belongs right after the last token, which may be lines above the next.
  BadInput afterLastToken(Message detail) const {
    return slip(std::move(detail), std::max<size_t>(stop_.consumed, 1) - 1, stop_.consumed);
  }

  Message aboutContainer(Message detail) const {
    const uint32_t line =
        SourceFile("", std::string(text_)).position(stop_.container->location.begin).line;
    detail.add({{"open", isInObject() ? "{" : "["},
                {"close", isInObject() ? "}" : "]"},
                {"line", int64_t{line}}});
    return detail;
  }

  BadInput cutOff() const {
    if (stop_.container == nullptr) return slip(Message("json.empty"), at_, at_);
    return afterLastToken(aboutContainer(Message("json.cut-off")));
  }

  BadInput missingSeparator() const {
    if (startsWithAny({"，", "："})) {
      const std::string_view mark = text_.substr(at_, std::string_view("，").size());
      return slip(Message("json.wide-mark", {{"text", mark}}), at_, at_ + mark.size());
    }
    if (startsWithAny({"/*", "#"})) return atWord(Message("json.comment"));
    const char last = text_[stop_.consumed - 1];
    const bool touches = at_ == stop_.consumed && !startsWithAny({"\"", "{", "[", "}", "]", "="}) &&
                         !startsWithAny({",", ":", ";"});
    if (touches && last == '"') return atWord(Message("json.stray-quote"));
    if (stop_.isAfterKey) return afterLastToken(Message("json.missing-colon"));
    if (touches && last != '}' && last != ']') {
      const size_t begin = stop_.container->items.back().location.begin;
      return slip(Message("json.bare-word", {word(begin)}), begin, wordEnd(begin));
    }
    if (startsWithAny({"}", "]"}) || (startsWithAny({":"}) && !isInObject()))
      return atWord(aboutContainer(Message("json.unclosed")));
    if (startsWithAny({";", ":"})) return atWord(Message("json.not-a-comma"));
    return afterLastToken(Message("json.missing-comma"));
  }

  BadInput badToken() const {
    if (startsWithAny({"\""})) return badString();
    if (startsWithAny({"'", "“", "”", "‘", "’"})) return atWord(Message("json.wrong-quotes"));
    if (startsWithAny({"/*", "#"})) return atWord(Message("json.comment"));
    if (startsWithAny({",", "}", "]"}) && stop_.isAfterKey)
      return afterLastToken(Message("json.missing-value"));
    if (startsWithAny({",", ":"})) return atWord(Message("json.extra-mark"));
    const bool wantsKey = isInObject() && !stop_.isAfterKey;
    if (stop_.container != nullptr && startsWithAny({"}", "]"}))
      return atWord(aboutContainer(Message("json.unclosed")));
    if (wantsKey && startsWithAny({"{", "["}))
      return atWord(aboutContainer(Message("json.missing-key")));
    return atWord(wantsKey ? Message("json.bare-key") : Message("json.bare-word"));
  }

  BadInput badString() const {
    const size_t lineEnd = std::min(text_.find_first_of("\r\n", at_), text_.size());
    size_t end = at_ + 1;
    while (end < lineEnd && text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
    if (end >= lineEnd) return slip(Message("json.open-string"), at_, lineEnd);
    return slip(Message("json.bad-escape"), at_, end + 1);
  }

  const JsonStop& stop_;
  std::string_view text_;
  size_t at_;
};

}  // namespace

BadInput explainJsonSlip(const JsonStop& stop) { return SlipFinder(stop).find(); }

}  // namespace joblens
