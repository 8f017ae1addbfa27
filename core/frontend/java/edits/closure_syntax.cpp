#include "frontend/java/edits/closure_syntax.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace joblens::java {

Trail Trail::to(Syntax kind, Location location, std::string_view source, const SyntaxTree& tree) {
  Trail trail{location.file, source, {&tree.root}};
  size_t found = 0;
  while (true) {
    // Siblings can overlap: the variables of one declaration, and the parts of a snippet.
    const Node* tightest = nullptr;
    for (const Node& child : trail.last().children) {
      if (child.begin > location.begin || child.end < location.end) continue;
      if (tightest == nullptr || child.end - child.begin < tightest->end - tightest->begin)
        tightest = &child;
    }
    if (tightest == nullptr) break;
    trail.nodes.push_back(tightest);
    if (tightest->is(kind)) found = trail.nodes.size();
  }
  trail.nodes.resize(found);
  return trail;
}

size_t Trail::enclosingClass() const {
  for (size_t i = nodes.size() - 1; i-- > 0;) {
    if (nodes[i]->is(Syntax::Class)) return i;
  }
  return 0;
}

std::string Trail::typeOf(const Node& variable) const {
  const Node& type = variable[part::kType];
  std::string written(text(type));
  if (written.empty()) return written;
  const std::string_view afterArguments = afterLast(written, ">");
  for (auto count = std::ranges::count(afterArguments, '['); count < type.dimensions; ++count)
    written += "[]";
  return written;
}

std::string_view Trail::indentAt(uint32_t byte) const {
  const std::string_view line = afterLast(source.substr(0, byte), "\n");
  return line.substr(0, line.find_first_not_of(" \t"));
}

std::string_view Trail::indentUnit() const {
  for (const Node* node : nodes) {
    if (const std::string_view indent = indentAt(node->begin); !indent.empty()) return indent;
  }
  return "    ";
}

std::string Trail::moved(std::string_view text, uint32_t from, std::string_view indent) const {
  const std::string_view old = indentAt(from);
  std::string result;
  bool isFirst = true;
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (!std::exchange(isFirst, false)) {
      if (line.starts_with(old)) line.remove_prefix(old.size());
      result += concat({"\n", line.empty() ? "" : indent});
    }
    result += line;
  }
  return result;
}

TextEdit Trail::replace(uint32_t begin, uint32_t end, std::string_view text) const {
  const bool hasReturns = contains(source, "\r\n");
  TextEdit edit{{file, begin, end}, {}};
  for (const char c : text) {
    if (c == '\n' && hasReturns) edit.text += '\r';
    edit.text += c;
  }
  return edit;
}

std::string Trail::freshName(std::string_view prefix, std::string_view stem) const {
  const std::string base = concat({prefix, toUpper(stem.substr(0, 1)), stem.substr(1)});
  std::string name = base;
  for (int number = 2; contains(source, name); ++number) name = base + std::to_string(number);
  return name;
}

}  // namespace joblens::java
