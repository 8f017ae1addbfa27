#include "frontend/java/syntax/decorations.h"

#include <algorithm>

#include "base/text.h"

namespace joblens::java {
namespace {

// No-break, ideographic, zero-width and typographic spaces, and the byte order mark.
constexpr std::string_view kOddSpaces[] = {"\u00a0", "\u3000", "\u200b", "\u2002", "\u2003",
                                           "\u2007", "\u2009", "\u202f", "\ufeff"};

void blank(std::string& text, std::string_view part) {
  std::fill_n(text.begin() + (part.data() - text.data()), part.size(), ' ');
}

bool isFence(std::string_view line) { return line.starts_with("```") || line.starts_with("~~~"); }

// A fence inside a comment or a text block is part of a Java file.
bool isMarkdown(std::string_view text) {
  if (!contains(text, "```") && !contains(text, "~~~")) return false;
  bool inComment = false;
  bool inTextBlock = false;
  for (const std::string_view raw : split(text, '\n')) {
    const std::string_view line = withoutIndent(raw);
    if (isFence(line) && !inComment && !inTextBlock) return true;
    inComment = (inComment || line.starts_with("/*")) && !contains(line, "*/");
    inTextBlock = inTextBlock != contains(line, R"(""")");
  }
  return false;
}

void blankProse(std::string& text) {
  bool inFence = false;
  bool isJava = false;
  for (const std::string_view raw : split(text, '\n')) {
    const std::string_view line = withoutIndent(raw);
    const bool fence = isFence(line);
    if (fence) {
      const std::string info =
          toLower(trim(line.substr(std::min(line.find_first_not_of("`~"), line.size()))));
      inFence = !inFence;
      isJava = info.empty() || info.substr(0, info.find_first_of(" {:")) == "java";
    }
    if (fence || !inFence || !isJava) blank(text, raw);
  }
}

// Only where every line starts with the next number.
void blankLineNumbers(std::string& text) {
  const std::string_view start = withoutIndent(text);
  if (start.empty() || start[0] < '0' || start[0] > '9') return;
  std::vector<std::string_view> numbers;
  for (const std::string_view raw : split(text, '\n')) {
    const std::string_view line = withoutIndent(raw);
    if (line.empty()) continue;
    const std::string_view digits =
        line.substr(0, std::min<size_t>(line.find_first_not_of("0123456789"), 9));
    if (digits.empty() ||
        (!numbers.empty() && parseInteger(digits) != parseInteger(numbers.back()).value_or(0) + 1))
      return;
    numbers.push_back(digits);
  }
  for (const std::string_view number : numbers) blank(text, number);
}

}  // namespace

size_t oddSpaceLength(std::string_view text) {
  for (const std::string_view space : kOddSpaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view withoutIndent(std::string_view line) {
  for (line = trim(line); oddSpaceLength(line) > 0;) line = trim(line.substr(oddSpaceLength(line)));
  return line;
}

void blankDecorations(std::string& text) {
  if (isMarkdown(text)) blankProse(text);
  blankLineNumbers(text);
}

}  // namespace joblens::java
