#include "frontend/java/syntax/text/prepare.h"

#include <algorithm>
#include <utility>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/decorations.h"
#include "frontend/java/syntax/text/tokens.h"

namespace joblens::java {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr size_t kLongestCurlyString = 500;
constexpr size_t kLongestPattern = 1000;
// The converter counts declarations, statements and expressions apart. Brackets may be any of them.
constexpr size_t kKindsOfNesting = 3;
// Between tokens it ends the file for javac, as it did under DOS.
constexpr char kControlZ = '\x1a';

struct OpenBracket {
  uint32_t at;
  // Where the token before it ends. A comment may stand between them.
  uint32_t endBefore;
};

class Preparer {
 public:
  explicit Preparer(PreparedText& result) : result_(result), text_(result.text) {}

  void run() {
    for (size_t at = 0; at < text_.size();) at = step(at);
    blankComments();
    text_ += '\n';
    for (; !open_.empty(); open_.pop_back()) {
      const char closer = closerOf(text_[open_.back().at]);
      text_ += closer;
      if (closer == ')' && (open_.size() == 1 || text_[open_[open_.size() - 2].at] == '{'))
        text_ += ';';
      noteUnclosed(open_.back().at, closer);
    }
  }

 private:
  static char closerOf(char opener) { return opener == '(' ? ')' : opener == '[' ? ']' : '}'; }
  std::string_view from(size_t at) const {
    return std::string_view(text_).substr(std::min(at, text_.size()));
  }
  size_t after(std::string_view end, size_t at) const {
    const size_t found = text_.find(end, at);
    return found == kNowhere ? text_.size() : found + end.size();
  }

  // The parser takes stack for each comment that follows an ambiguous statement.
  void blankComments() {
    for (const auto& [begin, end] : comments_) {
      std::replace_if(
          &text_[begin], &text_[end], [](char c) { return c != '\n'; }, ' ');
    }
  }

  void noteUnclosed(size_t at, char closer) {
    const auto begin = static_cast<uint32_t>(at);
    if (!result_.unclosed) result_.unclosed = {begin, begin + 1, std::string(1, closer), true};
  }

  size_t nextToken(size_t at) const {
    while (at < text_.size()) {
      const std::string_view rest = from(at);
      if (rest.starts_with("//") || rest.starts_with("/*")) {
        at = after(rest[1] == '/' ? "\n" : "*/", at + 2);
      } else if (static_cast<unsigned char>(rest[0]) <= ' ') {
        ++at;
      } else {
        break;
      }
    }
    return at;
  }

  // The keyword or name before the innermost open bracket.
  std::string_view wordBeforeBracket() const {
    std::string_view head = std::string_view(text_).substr(0, open_.back().endBefore);
    const auto start = std::find_if_not(head.rbegin(), head.rend(), isWordByte);
    return head.substr(static_cast<size_t>(head.rend() - start));
  }

  size_t step(size_t at) {
    const char c = text_[at];
    if (c == kControlZ) text_.replace(at, text_.size() - at, text_.size() - at, ' ');
    if (static_cast<unsigned char>(c) <= ' ') return at + 1;
    if (c == '/' && (text_[at + 1] == '/' || text_[at + 1] == '*')) return comment(at);
    if (const size_t length = (c & 0x80) != 0 ? oddSpaceLength(from(at)) : 0) {
      text_.replace(at, length, length, ' ');
      return at + length;
    }
    if ((c == '.' && from(at).starts_with("...")) || (c == '\xe2' && from(at).starts_with("…")))
      return ellipsis(at);
    if (c == '\xe2' && from(at).starts_with("“")) straightenQuotes(at);
    if (c == '[' && from(at).starts_with("[...]")) text_.replace(at, 5, "...  ");
    if (c == '&') unescapeAngle(at);
    if ((c == 'c' || c == 'i') && (at == 0 || !isWordByte(text_[at - 1]))) joinPatternNames(at);
    if (text_[at] != c) return at;
    if (const size_t end = c == '<' ? placeholderEnd(at) : 0) {
      text_.replace(at, end - at, end - at, ' ');
      return ellipsis(at);
    }
    const size_t next = c == '"' || c == '\'' ? literalEnd(at) : at + 1;
    if (c == '(' || c == '[' || c == '{') {
      const auto begin = static_cast<uint32_t>(at);
      open_.push_back({begin, static_cast<uint32_t>(previous_ + 1)});
      enforce(limits::kNesting, open_.size() / kKindsOfNesting, {{}, begin, begin + 1});
    } else if (c == ')' || c == ']' || c == '}') {
      close(c);
    } else if (c == ';' && !open_.empty() && text_[open_.back().at] == '(' &&
               !isOneOf(wordBeforeBracket(), {"for", "try"})) {
      noteUnclosed(open_.back().at, ')');
    }
    previous_ = next - 1;
    return next;
  }

  // A comment may stand for a variable's value, as in `x = // ...` or `x = /* a source */;`.
  size_t comment(size_t at) {
    const bool isLine = text_[at + 1] == '/';
    const size_t end = isLine ? std::min(text_.find('\n', at), text_.size()) : after("*/", at + 2);
    // One that is never closed stays, for the parser to report.
    if (isLine || from(at + 2).substr(0, end - at - 2).ends_with("*/"))
      comments_.emplace_back(at, end);
    if (previous_ == kNowhere || text_[previous_] != '=' || end - at < 4 ||
        text_.find_last_not_of(" \t\r\n", at - 1) != previous_)
      return end;
    const size_t next = nextToken(end);
    // A value that is only put on the next line is indented.
    const bool isEllipsis =
        isLine && isOneOf(trim(from(at + 2).substr(0, end - at - 2)), {"...", "[...]", "…"}) &&
        (next == text_.size() || indentOf(next) <= indentOf(at));
    if (text_[next] != ';' && !isEllipsis) return end;
    if (!comments_.empty() && comments_.back().first == at) comments_.pop_back();
    text_.replace(at, end - at, end - at, ' ');
    return ellipsis(at);
  }

  size_t indentOf(size_t at) const {
    const size_t line = text_.rfind('\n', at) + 1;
    return text_.find_first_not_of(" \t", line) - line;
  }

  // The grammar takes only a simple name for a record in a pattern, so `case A.B(` becomes `A$B(`.
  void joinPatternNames(size_t at) {
    const std::string_view keyword = leadingWord(from(at));
    if (keyword != "case" && keyword != "instanceof") return;
    const size_t end = std::min(at + kLongestPattern, text_.size());
    at += keyword.size();
    for (size_t depth = 0; (at = nextToken(at)) < end;) {
      const size_t begin = at;
      std::string name(leadingWord(from(at)));
      for (at = nextToken(at + name.size()); !name.empty() && text_[at] == '.';) {
        const size_t next = nextToken(at + 1);
        const std::string_view word = leadingWord(from(next));
        name.append(1, kPatternDot).append(word);
        at = nextToken(next + word.size());
      }
      const char c = text_[at];
      if (!name.empty() && c == '(') {
        name.resize(at - begin, ' ');
        text_.replace(begin, name.size(), name);
        ++depth;
        ++at;
      } else if (depth == 0) {
        return;
      } else if (name.empty()) {
        if ((c == ')' && --depth == 0) || c == ';' || c == '"' || c == '(') return;
        ++at;
      }
    }
  }

  // Some blogs escape their code twice.
  void unescapeAngle(size_t at) {
    if (from(at).starts_with("&lt;")) text_.replace(at, 4, "   <");
    if (from(at).starts_with("&gt;"))
      text_.replace(at, 4,
                    previous_ + 1 == at && at > 0 && text_[previous_] == '-' ? ">   " : "   >");
  }

  void close(char closer) {
    // A brace also ends the round brackets left open inside it. The parser reports those.
    while (closer == '}' && !open_.empty() && text_[open_.back().at] != '{') open_.pop_back();
    if (!open_.empty() && closerOf(text_[open_.back().at]) == closer) open_.pop_back();
  }

  size_t literalEnd(size_t at) {
    const Literal literal = scanLiteral(from(at));
    if (!literal.isClosed) noteUnclosed(at, text_[at]);
    return at + literal.length;
  }

  // Blogs turn a string's quotes into curly ones, each three bytes long.
  void straightenQuotes(size_t at) {
    const std::string_view line = from(at).substr(0, kLongestCurlyString);
    const size_t end = line.find("”");
    if (end == kNowhere || line.find('\n') < end) return;
    text_.replace(at + end, 3, "\"  ");
    text_.replace(at, 3, "  \"");
  }

  // Flink's documentation writes a left-out argument as in `keyBy(<key selector>)`. 0 for any other
  // `<`.
  size_t placeholderEnd(size_t at) const {
    if (previous_ == kNowhere || (text_[previous_] != '(' && text_[previous_] != ',')) return 0;
    size_t end = at + 1;
    while (isWordByte(text_[end]) || text_[end] == ' ' || text_[end] == '-') ++end;
    return text_[end] == '>' && end >= at + 2 ? end + 1 : 0;
  }

  size_t ellipsis(size_t at) {
    size_t end = at + 3;
    while (text_[end] == '.' && !isWordByte(text_[end + 1])) ++end;
    while (from(end).starts_with("…")) end += 3;
    const std::string_view before = std::string_view(text_).substr(0, previous_ + 1);
    const char last = before.empty() ? ';' : before.back();
    const std::string_view rest = from(nextToken(end));
    const char next = rest.empty() ? '\0' : rest[0];
    const bool inRoundBrackets = !open_.empty() && text_[open_.back().at] == '(';
    const bool afterArrow = before.ends_with("->");
    const bool afterType = isWordByte(last) || (last == '>' && !afterArrow) || last == ']';
    if (inRoundBrackets && afterType && isWordByte(next)) return end;

    text_.replace(at, end - at, end - at, ' ');
    if (last == '<') {
      text_[at] = '?';
    } else if (inRoundBrackets && next == ')' && endsParameters(rest)) {
      if (last == ',') text_[previous_] = ' ';
    } else if (last == '=' || afterArrow || before.ends_with("return") ||
               (inRoundBrackets && (last == '(' || last == ','))) {
      text_.replace(at, kLeftOutExpression.size(), kLeftOutExpression);
      const bool endsStatement = !inRoundBrackets && next != ';' && next != '.';
      if (endsStatement) text_[at + 2] = ';';
      previous_ = at + (endsStatement ? 2 : 1);
    } else {
      // `stream.map(f)...` on a line of its own leaves out the semicolon too.
      if (!inRoundBrackets && (last == ')' || isWordByte(last)) && next != ';' && next != '.')
        text_[previous_ = at] = ';';
      result_.ellipses.push_back(static_cast<uint32_t>(at));
    }
    return end;
  }

  // Whether the bracket that starts `rest` closes a method's parameters rather than arguments.
  bool endsParameters(std::string_view rest) const {
    const std::string_view following = trim(rest.substr(1, 64));
    if (!following.starts_with('{') && !following.starts_with("throws")) return false;
    return !isOneOf(wordBeforeBracket(), {"if", "while", "switch"});
  }

  PreparedText& result_;
  std::string& text_;
  std::vector<OpenBracket> open_;
  std::vector<std::pair<size_t, size_t>> comments_;
  // The last byte of the last token.
  size_t previous_ = kNowhere;
};

}  // namespace

PreparedText prepare(std::string_view source) {
  PreparedText result{std::string(source)};
  std::string& text = result.text;
  for (size_t at = text.find('\r'); at != kNowhere; at = text.find('\r', at + 1)) {
    if (text[at + 1] != '\n') text[at] = '\n';
  }
  blankDecorations(text);
  Preparer(result).run();
  return result;
}

}  // namespace joblens::java
