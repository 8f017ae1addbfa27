#include "base/json/json.h"

#include <iterator>
#include <nlohmann/json.hpp>

#include "base/limits.h"

namespace joblens {
namespace {

// The text as the parser should see it. Comments and trailing commas read as blanks, and the offset
// of the next byte is shared, since the parser's events carry no positions.
class LenientText {
 public:
  LenientText(std::string_view text, size_t offset) : text_(text), offset_(offset) { settle(); }

  bool atEnd() const { return offset_ >= text_.size(); }
  size_t offset() const { return offset_; }
  char current() const { return offset_ < blankUntil_ ? ' ' : text_[offset_]; }

  void advance() {
    const char c = current();
    if (escaped_) {
      escaped_ = false;
    } else if (c == '"') {
      inString_ = !inString_;
    } else if (c == '\\') {
      escaped_ = inString_;
    }
    ++offset_;
    if (!inString_ && offset_ >= blankUntil_) settle();
  }

  // The first byte from `at` that is not blank, a comment or one of `also`.
  size_t skip(size_t at, std::string_view also = {}) const {
    while (at < text_.size()) {
      const size_t end = commentEnd(at);
      if (end == at && !isJsonBlank(text_[at]) && also.find(text_[at]) == std::string_view::npos)
        break;
      at = std::max(end, at + 1);
    }
    return at;
  }

 private:
  static bool isJsonBlank(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }

  // A no-break space or a byte order mark counts as a comment: both come with copied text.
  size_t commentEnd(size_t at) const {
    const std::string_view rest = text_.substr(at);
    if (rest.starts_with("\xc2\xa0")) return at + 2;
    if (rest.starts_with("\xef\xbb\xbf") || rest.starts_with("\xe3\x80\x80")) return at + 3;
    if (rest.starts_with("//")) return std::min(text_.find_first_of("\r\n", at), text_.size());
    const size_t close = rest.starts_with("/*") ? text_.find("*/", at + 2) : std::string_view::npos;
    return close == std::string_view::npos ? at : close + 2;
  }

  void settle() {
    if (atEnd()) return;
    blankUntil_ = commentEnd(offset_);
    if (text_[offset_] != ',') return;
    const size_t next = skip(offset_ + 1);
    if (next < text_.size() && (text_[next] == ']' || text_[next] == '}'))
      blankUntil_ = offset_ + 1;
  }

  std::string_view text_;
  size_t offset_;
  size_t blankUntil_ = 0;
  bool inString_ = false;
  bool escaped_ = false;
};

// NOLINTBEGIN(readability-identifier-naming): the standard and the JSON library fix these names.
struct LenientIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  LenientText* text = nullptr;

  char operator*() const { return text->current(); }
  LenientIterator& operator++() {
    text->advance();
    return *this;
  }
  // Only ever compared with the end.
  bool operator==(const LenientIterator& /*end*/) const { return text->atEnd(); }
};

class JsonBuilder {
 public:
  JsonBuilder(std::string_view source, const LenientText& text, FileId file)
      : source_(source), text_(text), file_(file), consumed_(text.offset()) {}

  bool null() { return add(Json::Kind::Null) != nullptr; }
  bool boolean(bool truth) {
    add(Json::Kind::Boolean)->boolean = truth;
    return true;
  }
  bool number_integer(int64_t number) { return addNumber(static_cast<double>(number)); }
  bool number_unsigned(uint64_t number) { return addNumber(static_cast<double>(number)); }
  bool number_float(double number, const std::string& /*text*/) { return addNumber(number); }
  bool string(std::string& text) {
    add(Json::Kind::String)->text = std::move(text);
    return true;
  }
  static bool binary(nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool start_object(size_t /*size*/) { return open(Json::Kind::Object); }
  bool start_array(size_t /*size*/) { return open(Json::Kind::Array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(std::string& name) {
    key_ = std::move(name);
    keyLocation_ = token(text_.offset());
    isAfterKey_ = true;
    return true;
  }
  bool parse_error(size_t /*position*/, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) {
    throw explainJsonSlip({source_, file_, consumed_, open_.empty() ? nullptr : open_.back(),
                           isAfterKey_, [&](size_t at) { return text_.skip(at); }});
  }
  // NOLINTEND(readability-identifier-naming)

  Json take() { return std::move(root_); }

 private:
  Location token(size_t end) {
    const size_t begin = std::min(text_.skip(consumed_, ",:"), end);
    consumed_ = end;
    return {file_, static_cast<uint32_t>(begin), static_cast<uint32_t>(end)};
  }

  Json* add(Json::Kind kind) {
    enforce(limits::kElements, ++count_, keyLocation_);
    Json* value = open_.empty() ? &root_ : &open_.back()->items.emplace_back();
    size_t end = text_.offset();
    // The parser reads one byte past a number.
    if (kind == Json::Kind::Number && (source_[end - 1] < '0' || source_[end - 1] > '9')) --end;
    isAfterKey_ = false;
    value->kind = kind;
    value->location = token(end);
    if (!open_.empty() && open_.back()->kind == Json::Kind::Object) {
      value->key = std::move(key_);
      value->keyLocation = keyLocation_;
    }
    return value;
  }

  bool addNumber(double number) {
    add(Json::Kind::Number)->number = number;
    return true;
  }

  bool open(Json::Kind kind) {
    open_.push_back(add(kind));
    enforce(limits::kNesting, open_.size(), open_.back()->location);
    return true;
  }

  bool close() {
    open_.back()->location.end = token(text_.offset()).end;
    open_.pop_back();
    return true;
  }

  std::string_view source_;
  const LenientText& text_;
  FileId file_;
  size_t consumed_;
  size_t count_ = 0;
  Json root_;
  std::vector<Json*> open_;
  std::string key_;
  Location keyLocation_;
  bool isAfterKey_ = false;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  for (const Json& item : items) {
    if (kind == Kind::Object && item.key == name) return &item;
  }
  return nullptr;
}

Json parseJson(std::string_view text, FileId file, size_t offset) {
  LenientText lenient(text, offset);
  JsonBuilder builder(text, lenient, file);
  nlohmann::json::sax_parse(LenientIterator{&lenient}, LenientIterator{&lenient}, &builder,
                            nlohmann::json::input_format_t::json, /*strict=*/false);
  return builder.take();
}

}  // namespace joblens
