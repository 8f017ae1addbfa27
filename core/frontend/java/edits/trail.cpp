#include "frontend/java/edits/trail.h"

#include <utility>

#include "base/text.h"

namespace joblens::java {

Trail Trail::downTo(Syntax kind, Location location) const {
  Trail found;
  if (!*this) return found;
  if (last().is(kind)) found = *this;
  // Siblings can overlap: the variables of one declaration, and the parts of a case or a snippet.
  for (const Node& child : last().children) {
    if (child.begin > location.begin || child.end < location.end) continue;
    Trail below = downTo(child).downTo(kind, location);
    if (below && (!found || text(below.last()).size() <= text(found.last()).size()))
      found = std::move(below);
  }
  return found;
}

Trail Trail::downTo(const Node& child) const {
  Trail trail = *this;
  trail.nodes.push_back(&child);
  return trail;
}

Trail Trail::downToMember(const Node& member) const {
  return downTo(memberListOf(last())).downTo(member);
}

Trail Trail::upTo(const Node& ancestor) const {
  return {file, source, {nodes.begin(), std::ranges::find(nodes, &ancestor) + 1}};
}

Trail Trail::enclosingClass() const {
  for (size_t i = nodes.size() - 1; i-- > 0;) {
    if (nodes[i]->is(Syntax::Class)) return upTo(*nodes[i]);
  }
  return {};
}

const Node& Trail::memberOf(const Node& type) const { return *std::ranges::find(nodes, &type)[2]; }

std::string Trail::edited(const Node& node, std::span<const TextEdit> edits) const {
  std::vector<TextEdit> sorted(edits.begin(), edits.end());
  std::ranges::stable_sort(sorted, {}, &TextEdit::location);
  std::string result;
  uint32_t done = node.begin;
  for (const auto& [location, replacement] : sorted) {
    if (location.file != file || location.begin < done || location.end > node.end) continue;
    result += concat({text(done, location.begin), replacement});
    done = location.end;
  }
  return concat({result, text(done, node.end)});
}

std::string Trail::spell(const Node& type) const {
  std::string written(type ? text(type) : "");
  if (written.empty()) return written;
  const std::string_view afterArguments = afterLast(written, ">");
  for (auto count = std::ranges::count(afterArguments, '['); count < type.dimensions; ++count)
    written += "[]";
  return written;
}

std::vector<std::string> Trail::texts(NodeSpan all) const {
  std::vector<std::string> found;
  for (const Node& node : all) found.emplace_back(text(node));
  return found;
}

std::string Trail::throwsClause(const Node& method) const {
  const Node& body = MethodSyntax(method).body;
  const std::string_view gap =
      text(parameterListOf(method).end, body ? body.begin : method.end - 1);
  if (!contains(gap, "throws")) return "";
  return contains(gap, "//") ? std::string(gap) : concat({" ", trim(gap)});
}

std::string_view Trail::indentAt(uint32_t byte) const {
  const std::string_view line = afterLast(source.substr(0, byte), "\n");
  return line.substr(0, line.find_first_not_of(" \t"));
}

uint32_t Trail::afterComment(uint32_t byte) const {
  const std::string_view rest = source.substr(byte, source.find_first_of("\r\n", byte) - byte);
  return trim(rest).starts_with("//") ? byte + static_cast<uint32_t>(rest.size()) : byte;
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

TextEdit Trail::append(const Node& list, std::span<const std::string> items) const {
  if (list.size() == 0) return insert(list.end - 1, join(items, ", "));
  return insert(list.end - 1, concat({", ", join(items, ", ")}));
}

void Trail::addImports(std::vector<std::string> classes, std::vector<TextEdit>& edits) const {
  const Node* lastImport = nullptr;
  for (const Node& node : root().children) {
    if (!node.is(Syntax::Import)) continue;
    lastImport = &node;
    std::erase_if(classes, [&](const std::string& name) {
      return node.text == (node.has(kWildcard) ? name.substr(0, name.rfind('.')) : name);
    });
  }
  if (lastImport == nullptr || classes.empty()) return;
  std::ranges::sort(classes);
  classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
  edits.push_back(insert(lastImport->end, concat({"\nimport ", join(classes, ";\nimport "), ";"})));
}

std::string Trail::freshName(std::string_view prefix, std::string_view stem,
                             std::span<const std::string> taken) const {
  const std::string base = concat({prefix, toUpper(stem.substr(0, 1)), stem.substr(1)});
  std::string name = base;
  for (int number = 2; contains(source, name) || std::ranges::count(taken, name) > 0; ++number)
    name = base + std::to_string(number);
  return name;
}

bool isVarargs(const Node& method) {
  const NodeSpan parameters = MethodSyntax(method).parameters;
  return !parameters.empty() && parameters.back().has(kVarargs);
}

std::vector<std::string> namesOf(NodeSpan declarations) {
  std::vector<std::string> names;
  for (const Node& declaration : declarations) names.emplace_back(declaration.text);
  return names;
}

std::string inAngles(std::span<const std::string> items) {
  return items.empty() ? "" : concat({"<", join(items, ", "), ">"});
}

bool takesStaticMembers(const Trail& type) {
  if (!type || type.last().has(kInterface)) return false;
  return !type.enclosingClass() || type.last().has(kStatic | kEnum | kRecord);
}

const Node* targetOf(const Node& node) {
  const Node* target = nullptr;
  if (node.is(Syntax::Assign)) target = &AssignSyntax(node).target;
  if (node.is(Syntax::Unary) && isOneOf(node.text, {"++", "--"})) target = &operandOf(node);
  while (target != nullptr && target->is(Syntax::Parentheses)) target = &operandOf(*target);
  return target;
}

bool declaresVariable(const Node& code, std::string_view name) {
  return anyNode(code,
                 [&](const Node& node) { return node.is(Syntax::Variable) && node.text == name; });
}

}  // namespace joblens::java
