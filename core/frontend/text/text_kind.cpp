#include "frontend/text/text_kind.h"

#include <algorithm>
#include <array>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

constexpr size_t kSampleBytes = 64 << 10;

size_t skipBlanksAndComments(std::string_view text, size_t at) {
  for (at = skipBlanks(text, at); at < text.size(); at = skipBlanks(text, at)) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//")) {
      at = std::min(text.find_first_of("\r\n", at), text.size());
    } else if (const size_t close = rest.starts_with("/*") ? rest.find("*/") : kNowhere;
               close != kNowhere) {
      at += close + 2;
    } else {
      break;
    }
  }
  return at;
}

// A Java block opens with a brace too, but never with a string, or a name and a colon, behind it.
bool opensJsonObject(std::string_view text, size_t at) {
  if (at >= text.size() || text[at] != '{') return false;
  const std::string_view rest = text.substr(skipBlanksAndComments(text, at + 1));
  return startsWithAny(rest, {"\"", "'", "}", "joblens", "operators"});
}

// `Type name =`, with any type arguments.
bool declaresJavaVariable(std::string_view line) {
  if (line.starts_with("final ")) line.remove_prefix(6);
  const size_t equals = line.find('=');
  if (equals == kNowhere || line.size() < 2 || !isUpper(line[0])) return false;
  const std::string_view left = trim(line.substr(0, equals));
  const size_t space = left.find_last_of(" >");
  if (space == kNowhere || space + 1 == left.size() || !isLower(left[space + 1])) return false;
  const std::string_view type = trim(left.substr(0, space + 1));
  return std::ranges::any_of(type, isLower) &&
         (type.ends_with('>') || std::ranges::all_of(type, isNameCharacter));
}

// Pairs of words that no other language has, however the text is laid out.
bool hasJavaWords(std::string_view text) {
  std::string_view previous;
  for (size_t at = 0; at < text.size(); ++at) {
    const size_t start = at;
    while (at < text.size() && isNameCharacter(text[at])) ++at;
    const std::string_view word = text.substr(start, at - start);
    if (word.empty()) continue;
    if ((previous == "static" && word == "void") || (previous == "throws" && word == "Exception") ||
        (previous == "public" && isOneOf(word, {"static", "void"})))
      return true;
    previous = word;
  }
  return false;
}

bool isJavaDeclaration(std::string_view line) {
  if (startsWithAny(line, {"import ", "package "})) {
    return line.ends_with(';') && !line.ends_with("_;");
  }
  return startsWithAny(line, {"public ", "private static ", "private final ", "@Override"}) ||
         contains(line, "void main(") || declaresJavaVariable(line);
}

// It calls a method, as in `.print();`.
bool isJavaStatement(std::string_view line) {
  if (!line.ends_with(");")) return false;
  for (size_t at = line.find('.'); at != kNowhere; at = line.find('.', at)) {
    while (isNameCharacter(line[++at])) continue;
    if (line[at] == '(') return true;
  }
  return false;
}

bool isKotlinLine(std::string_view line) {
  return startsWithAny(line, {"fun ", "override fun ", "private fun ", "data class "});
}

bool isPythonLine(std::string_view line) {
  return startsWithAny(line, {"from pyflink", "import pyflink", "if __name__"}) ||
         (startsWithAny(line, {"def ", "class "}) && line.ends_with(':')) ||
         containsAny(line, {".get_execution_environment(", ".key_by(", ".execute_sql(", "(lambda ",
                            ".from_collection(", ".set_parallelism("});
}

bool isScalaLine(std::string_view line) {
  if (line.starts_with("import ")) return line.ends_with("._") || contains(line, ".{");
  // Lombok has `val` too.
  if (line.starts_with("val ")) return !line.ends_with(';') && !line.ends_with(')');
  return startsWithAny(line, {"def ", "override def ", "case class ", "trait "}) ||
         (line.starts_with("object ") && line.ends_with('{')) ||
         containsAny(line, {"(_.", "{ _.", "{_.", "(_ ", "((_,", " => ", "DataStream["});
}

bool isSqlLine(std::string_view line) {
  return startsWithAny(toUpper(line.substr(0, 24)),
                       {"SELECT ", "CREATE TABLE ", "CREATE TEMPORARY ", "CREATE VIEW ",
                        "CREATE CATALOG ", "INSERT INTO ", "INSERT OVERWRITE ", "SET '", "EXPLAIN ",
                        "EXECUTE STATEMENT", "FLINK SQL>"}) ||
         line == "SELECT";
}

bool isYamlLine(std::string_view line) {
  if (line.starts_with("- ")) line.remove_prefix(2);
  const size_t colon = line.find(':');
  if (colon == kNowhere || !isLower(line[0]) || line.ends_with(';')) return false;
  return (colon + 1 == line.size() || line[colon + 1] == ' ') &&
         std::ranges::all_of(line.substr(0, colon), isKeyCharacter);
}

// How many lines speak for each language.
struct Evidence {
  // For a line that only one language could have, however much SQL the text quotes.
  static constexpr size_t kDecisive = 20;

  std::array<size_t, static_cast<size_t>(TextKind::Prose)> lines{};
  size_t javaStatements = 0;
  size_t valLines = 0;

  size_t& operator[](TextKind kind) { return lines[static_cast<size_t>(kind)]; }

  void weigh(std::string_view line) {
    if (line.empty() || startsWithAny(line, {"//", "*", "/*", "#", "--"})) return;
    valLines += line.starts_with("val ") && !line.ends_with(';') ? 1 : 0;
    if (isJavaDeclaration(line)) {
      ++(*this)[TextKind::Java];
    } else if (isJavaStatement(line)) {
      ++javaStatements;
    } else if (isKotlinLine(line)) {
      (*this)[TextKind::Kotlin] += kDecisive;
    } else if (isPythonLine(line)) {
      (*this)[TextKind::Python] += contains(line, "pyflink") ? kDecisive : 1;
    } else if (isScalaLine(line)) {
      ++(*this)[TextKind::Scala];
    } else if (isSqlLine(line)) {
      ++(*this)[TextKind::Sql];
    } else if (line.starts_with("at ") && line.ends_with(')')) {
      ++(*this)[TextKind::StackTrace];
    } else if (isYamlLine(line)) {
      ++(*this)[TextKind::Yaml];
    }
  }
};

TextKind kindByName(std::string_view name) {
  const std::string extension = toLower(afterLast(name, "."));
  if (isOneOf(extension, {"scala", "sc"})) return TextKind::Scala;
  if (extension == "kt") return TextKind::Kotlin;
  if (extension == "py") return TextKind::Python;
  if (extension == "sql") return TextKind::Sql;
  if (isOneOf(extension, {"yaml", "yml"})) return TextKind::Yaml;
  if (extension == "jar") return TextKind::Archive;
  if (extension == "class") return TextKind::ClassFile;
  return TextKind::Prose;
}

TextKind kindOfCode(std::string_view text, TextKind named) {
  if (hasJavaWords(text)) return TextKind::Java;
  Evidence evidence;
  for (const std::string_view line : linesOf(text.substr(0, kSampleBytes))) {
    evidence.weigh(trim(line.substr(skipBlanks(line, 0))));
  }
  // A page that shows Java beside another language has Java's declarations.
  if (evidence[TextKind::Java] > 0) {
    const size_t foreign = std::max(evidence[TextKind::Scala] + evidence.valLines,
                                    evidence[TextKind::Python] + evidence[TextKind::Kotlin]);
    if (foreign <= 4 * evidence[TextKind::Java] + evidence.javaStatements) return TextKind::Java;
  }
  if (evidence.javaStatements == 0) evidence[TextKind::Scala] += evidence.valLines;
  if (named != TextKind::Prose && evidence.javaStatements == 0) return named;
  // One `key: value` is as likely to be prose. SQL and Python may quote much of it.
  evidence[TextKind::Yaml] = evidence[TextKind::Yaml] > 1 ? 1 : 0;
  evidence[TextKind::Java] = evidence.javaStatements;
  const auto best = std::ranges::max_element(evidence.lines);  // NOLINT(*-qualified-auto)
  return *best == 0 ? TextKind::Prose : static_cast<TextKind>(best - evidence.lines.begin());
}

std::optional<TextKind> kindOfBinary(std::string_view text, TextKind named) {
  if (text.starts_with("PK\x03\x04")) return TextKind::Archive;
  const std::string_view head = text.substr(0, 512);
  // A stray NUL in a source file is a syntax error, not a reason to refuse it.
  if (std::ranges::count(head, '\0') < 4) return {};
  if (named == TextKind::Archive || named == TextKind::ClassFile) return named;
  return contains(text, "java/lang/") ? TextKind::ClassFile : TextKind::Binary;
}

bool hasPlanNodes(std::string_view text) {
  return findJsonMember(text, "nodes") && containsAny(text, {"\"parallelism\"", "\"jid\""});
}

// Tutorials quote the plan next to the code, and the code tells more.
bool hasWholeJob(std::string_view text) {
  // A log may quote a method's signature, but has no statements.
  return (hasJavaWords(text) && contains(text, ";")) ||
         containsAny(text, {"void main(", ".getExecutionEnvironment();"});
}

}  // namespace

std::optional<size_t> findJsonMember(std::string_view text, std::string_view key, size_t from) {
  const std::string quoted = concat({"\"", key, "\""});
  for (size_t at = text.find(quoted, from); at != kNowhere; at = text.find(quoted, at + 1)) {
    const size_t colon = skipBlanks(text, at + quoted.size());
    if (colon < text.size() && text[colon] == ':') return skipBlanks(text, colon + 1);
  }
  return {};
}

std::optional<size_t> findJsonDocument(std::string_view text) {
  size_t start = skipBlanksAndComments(text, 0);
  if (opensJsonObject(text, start)) return start;
  const std::optional<size_t> operators = findJsonMember(text, "operators");
  const std::optional<size_t> key = operators ? operators : findJsonMember(text, "joblens");
  const size_t fence = key ? text.rfind("```", *key) : kNowhere;
  if (fence == kNowhere || hasWholeJob(text)) return {};
  start = skipBlanksAndComments(text, std::min(text.find('\n', fence), text.size()));
  return opensJsonObject(text, start) ? std::optional(start) : std::nullopt;
}

TextKind classify(const SourceFile& file) {
  const std::string_view text = file.text();
  const TextKind named = kindByName(file.name());
  if (const auto binary = kindOfBinary(text, named)) return *binary;
  const bool isJson = findJsonDocument(text).has_value();
  if (isJson && findJsonMember(text, "joblens")) return TextKind::Description;
  if (hasPlanNodes(text) && (isJson || !hasWholeJob(text))) {
    return containsAny(text, {"\"jid\"", "\"description\""}) ? TextKind::JobPlan
                                                             : TextKind::OperatorPlan;
  }
  if (isJson) {
    if (containsAny(text, {"\"operators\"", "operators:", "'operators'"}))
      return TextKind::Description;
    // A sample record may stand above the code that reads it.
    return kindOfCode(text, named) == TextKind::Java ? TextKind::Java : TextKind::OtherJson;
  }
  if (text.substr(skipBlanks(text, 0)).starts_with('[') && trim(text).ends_with(']') &&
      !contains(text, ";"))
    return TextKind::OtherJson;
  if (containsAny(text, {"```java\n", "```java\r", "```Java"})) return TextKind::Java;
  if (contains(text, "== Optimized Execution Plan ==") && !hasWholeJob(text)) {
    return TextKind::ExplainText;
  }
  return kindOfCode(text, named);
}

}  // namespace joblens::formats
