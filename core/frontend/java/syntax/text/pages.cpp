#include "frontend/java/syntax/text/pages.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/java/syntax/bounded_parse.h"
#include "frontend/java/syntax/decorations.h"
#include "frontend/java/syntax/text/prepare.h"
#include "frontend/java/syntax/text/tokens.h"

namespace joblens::java {
namespace {

constexpr size_t kWordsInSentence = 4;
// What is not Java is read again from its next line, but no page more often than this.
constexpr size_t kMostReadings = 8;

bool startsDeclaration(std::string_view line) {
  return isOneOf(leadingWord(line), {"public", "private", "protected", "static", "final",
                                     "abstract", "class", "interface", "enum", "record"});
}

bool continuesDeclaration(std::string_view line) {
  return isOneOf(leadingWord(line), {"extends", "implements", "throws"});
}

bool isFrame(std::string_view line) { return line.ends_with(')') && contains(line, ".java:"); }

// `line` has neither comments nor the contents of literals.
bool isSentence(std::string_view line) {
  if (line.empty() || contains(";{}(=", line.substr(line.size() - 1)) || line[0] == '*' ||
      startsDeclaration(line) || continuesDeclaration(line))
    return false;
  // Chinese puts no spaces between words. These bytes start its characters.
  if (std::ranges::count_if(line, [](char c) {
        return contains("\xe4\xe5\xe6\xe7\xe8\xe9", {&c, 1});
      }) >= static_cast<ptrdiff_t>(kWordsInSentence))
    return true;
  size_t words = 0;
  for (const std::string_view part : split(line, ' ')) {
    const bool isWord = !part.empty() && leadingWord(part) == part &&
                        !isOneOf(part, {"new", "instanceof", "return", "final"});
    words = isWord ? words + 1 : 0;
    if (words == kWordsInSentence) return true;
  }
  return false;
}

// Reads lines as Java, and keeps count of what is open.
struct Scanner {
  int depth = 0;
  // What ends the comment or the text block that the next line starts in.
  std::string_view awaited;

  // Gives the line without comments and the contents of literals.
  std::string codeOf(std::string_view line) {
    std::string code;
    while (!line.empty() && (!awaited.empty() || !line.starts_with("//"))) {
      size_t length = 1;
      if (!awaited.empty()) {
        const size_t end = line.find(awaited);
        if (end == std::string_view::npos) break;
        length = end + std::exchange(awaited, "").size();
      } else if (line.starts_with("/*") || line.starts_with(R"(""")")) {
        awaited = line[0] == '/' ? "*/" : R"(""")";
        length = awaited.size();
      } else if ((line[0] == '"' || line[0] == '\'') && scanLiteral(line).isClosed) {
        length = scanLiteral(line).length;
        code += "\"\"";
      } else {
        code += line[0];
      }
      line.remove_prefix(length);
    }
    return std::string(withoutIndent(code));
  }

  void count(std::string_view code) {
    for (const char c : code) {
      if (c == '(' || c == '{') ++depth;
      if (c == ')' || c == '}') --depth;
    }
  }
};

bool goesOn(std::string_view code, std::string_view next) {
  if (code.starts_with('@') || (!next.empty() && contains(".{=+", next.substr(0, 1))) ||
      continuesDeclaration(next))
    return !code.ends_with(';');
  const bool isOpen = !code.empty() && contains("=,.+<>", code.substr(code.size() - 1));
  return isOpen && (containsAny(code, {"(", "="}) || startsDeclaration(code));
}

class PageReader {
 public:
  explicit PageReader(std::string_view page)
      : page_(page),
        lines_(split(page, '\n')),
        code_(page.size(), ' '),
        allowance_(page.size() * kMostReadings) {
    for (size_t at = 0; at < page.size(); ++at) {
      if (page[at] == '\n' || page[at] == '\r') code_[at] = page[at];
    }
  }

  std::optional<std::string> read() {
    for (size_t row = 0; row < lines_.size();) {
      const Piece piece = pieceAt(row);
      if (piece.bytes > allowance_) return std::nullopt;
      allowance_ -= piece.bytes;
      if (!isJava(piece)) {
        row = piece.text.empty() ? piece.end : row + 1;
        continue;
      }
      for (const std::string_view line : piece.lines)
        code_.replace(static_cast<size_t>(line.data() - page_.data()), line.size(), line);
      hasJava_ = true;
      row = piece.end;
    }
    return hasJava_ && hasProse_ ? std::optional(std::move(code_)) : std::nullopt;
  }

 private:
  // What would be one statement or one declaration, less any paragraphs that interrupt it.
  struct Piece {
    std::vector<std::string_view> lines;
    // Its code, without comments. Empty for prose.
    std::string text;
    size_t end = 0;
    size_t bytes = 0;
    bool isClosed = true;
  };

  Piece pieceAt(size_t first) {
    Piece piece{.end = first};
    Scanner scanner;
    std::string last;
    while (piece.end < lines_.size()) {
      const std::string_view line = lines_[piece.end++];
      piece.bytes += line.size() + 1;
      Scanner after = scanner;
      const std::string code = after.codeOf(line);
      if (isSentence(code) || isFrame(code)) {
        hasProse_ = hasProse_ || piece.lines.empty();
        if (scanner.depth <= 0) return piece;
        continue;
      }
      // A path such as lib/* opens no comment.
      if (piece.lines.empty() && !code.empty() && !contains(code, " ")) after.awaited = {};
      scanner = after;
      scanner.count(code);
      piece.lines.push_back(line);
      if (!code.empty()) piece.text += (last = code) + '\n';
      if (scanner.depth <= 0 && scanner.awaited.empty() && !goesOn(last, nextCode(piece.end)))
        return piece;
    }
    piece.isClosed = scanner.depth <= 0;
    return piece;
  }

  // Comments may stand between the calls of a chain.
  std::string_view nextCode(size_t row) const {
    for (const size_t end = std::min(row + 4, lines_.size()); row < end; ++row) {
      const std::string_view line = withoutIndent(lines_[row]);
      if (!line.empty() && !line.starts_with("//")) return line;
    }
    return {};
  }

  static bool isJava(const Piece& piece) {
    const std::string_view text = trim(piece.text);
    const bool declares = startsDeclaration(text) || text.starts_with('@');
    if (!contains(text, ";") && !(declares && text.ends_with('}'))) return false;
    // A job with a slip in it is kept, so that the slip is reported.
    if (declares && contains(text, "ExecutionEnvironment")) return true;
    const std::string head = toLower(leadingWord(text));
    if (!piece.isClosed || head.empty() != text.starts_with('@') ||
        isOneOf(head, {"select", "use", "show", "desc", "describe", "explain", "set"}))
      return false;
    const BoundedParse parse = parseWithin(prepare(text).text, 0);
    return parse.tree != nullptr && !ts_node_has_error(ts_tree_root_node(parse.tree.get()));
  }

  std::string_view page_;
  std::vector<std::string_view> lines_;
  std::string code_;
  size_t allowance_;
  bool hasProse_ = false;
  bool hasJava_ = false;
};

}  // namespace

std::optional<std::string> codeOfPage(std::string_view page) {
  if (page.size() > limits::kBrokenFileBytes.most) return std::nullopt;
  return PageReader(page).read();
}

}  // namespace joblens::java
