#include "project/builds/gradle_script.h"

#include <algorithm>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

using TokenKind = ScriptToken::Kind;

// Where the closing quote is. Inside ${…}, quotes belong to the expression.
size_t endOfString(std::string_view text, size_t at, std::string_view quote) {
  for (; at < text.size() && !text.substr(at).starts_with(quote); ++at) {
    if (text[at] == '\n' && quote.size() == 1) break;
    if (text[at] == '\\') {
      ++at;
    } else if (quote[0] == '"' && text.substr(at).starts_with("${")) {
      at = std::min(text.find_first_of("}\n", at), text.size());
    }
  }
  return std::min(at, text.size());
}

std::vector<ScriptToken> scriptTokens(std::string_view text, FileId file) {
  std::vector<ScriptToken> tokens;
  const auto add = [&](TokenKind kind, size_t begin, size_t end) {
    tokens.push_back({kind,
                      text.substr(begin, end - begin),
                      {file, static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}});
    return end;
  };
  for (size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) {
      at = text.find_first_of("\r\n", at);
    } else if (rest.starts_with("/*")) {
      at = std::min(text.find("*/", at + 2), text.size()) + 2;
    } else if (rest[0] == '"' || rest[0] == '\'') {
      const std::string_view quote = rest.substr(0, startsWithAny(rest, {"\"\"\"", "'''"}) ? 3 : 1);
      const size_t begin = at + quote.size();
      at = add(TokenKind::String, begin, endOfString(text, begin, quote)) + quote.size();
    } else if (isNameCharacter(rest[0])) {
      size_t end = at;
      while (end < text.size() && (isNameCharacter(text[end]) || text[end] == '.')) ++end;
      at = add(TokenKind::Word, at, end);
    } else {
      at = rest[0] == ' ' || rest[0] == '\t' ? at + 1 : add(TokenKind::Mark, at, at + 1);
    }
  }
  return tokens;
}

}  // namespace

bool ScriptStatement::has(std::initializer_list<std::string_view> words) const {
  return std::ranges::any_of(tokens, [&](const ScriptToken& token) {
    return token.kind != TokenKind::String && isOneOf(afterLast(token.text, "."), words);
  });
}

bool ScriptStatement::isWithin(std::initializer_list<std::string_view> words) const {
  return has(words) || (outer != nullptr && outer->isWithin(words));
}

std::deque<ScriptStatement> readScript(std::string_view text, FileId file) {
  std::deque<ScriptStatement> statements(1);
  std::vector<const ScriptStatement*> blocks{nullptr};
  size_t brackets = 0;
  for (const ScriptToken& token : scriptTokens(text, file)) {
    ScriptStatement& current = statements.back();
    if (token.is("\n") || token.is("\r")) {
      const bool goesOn = current.tokens.empty() || brackets > 0 ||
                          (current.tokens.back().kind == TokenKind::Mark &&
                           isOneOf(current.tokens.back().text, {",", "+", "=", ":"}));
      if (goesOn) continue;
    } else if (token.is("{")) {
      if (blocks.size() > limits::kNesting.most) break;
      blocks.push_back(&current);
    } else if (token.is("}")) {
      if (blocks.size() > 1) blocks.pop_back();
    } else if (!token.is(";")) {
      if (token.is("(") || token.is("[")) ++brackets;
      if ((token.is(")") || token.is("]")) && brackets > 0) --brackets;
      current.tokens.push_back(token);
      continue;
    }
    brackets = 0;
    statements.push_back({.outer = blocks.back()});
  }
  return statements;
}

}  // namespace joblens::formats
