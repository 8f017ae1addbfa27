#include "frontend/java/edits/chaining_calls.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/java/syntax/views.h"

namespace joblens::java {
namespace {

// The nodes that contain the location, the outermost first.
std::vector<const Node*> nodesAround(const SyntaxTree& tree, Location location) {
  std::vector<const Node*> path{&tree.root};
  while (true) {
    const std::span<const Node> children = path.back()->children;
    const auto inner = std::ranges::find_if(children, [&](const Node& child) {
      return child && child.begin <= location.begin && location.end <= child.end;
    });
    if (inner == children.end()) return path;
    path.push_back(&*inner);
  }
}

// `env.disableOperatorChaining()`, as against a chain that would still do something without it.
bool isOnlyCall(const Node& chain, Location selector) {
  if (!chain.is(Syntax::Chain) || chain.end != selector.end) return false;
  return std::ranges::all_of(chain.children.first(chain.size() - 1), [](const Node& part) {
    return part.is(Syntax::Name) || part.is(Syntax::This) || part.is(Syntax::Member);
  });
}

// Grows the location to its whole line where nothing else stands there.
Location withOwnLine(std::string_view text, Location location) {
  const size_t before = text.substr(0, location.begin).find_last_not_of(" \t");
  const size_t after = text.find_first_not_of(" \t\r", location.end);
  const bool startsLine = before == std::string_view::npos || text[before] == '\n';
  if (!startsLine || after == std::string_view::npos || text[after] != '\n') return location;
  return {location.file, static_cast<uint32_t>(before + 1), static_cast<uint32_t>(after + 1)};
}

size_t dotOutsideComments(std::string_view gap) {
  size_t at = gap.find_first_of("./");
  while (at != std::string_view::npos && gap[at] == '/') {
    const std::string_view closer = gap.substr(at).starts_with("//") ? "\n" : "*/";
    const size_t end = gap.find(closer, at + 2);
    at = end == std::string_view::npos ? end : gap.find_first_of("./", end + closer.size());
  }
  return at;
}

}  // namespace

TextEdit removeCall(const SyntaxTree& tree, std::string_view text, Location selector) {
  const std::vector<const Node*> path = nodesAround(tree, selector);
  const Node& chain = *path.back();
  if (path.size() >= 3 && path[path.size() - 2]->is(Syntax::Expression) &&
      isOnlyCall(chain, selector)) {
    const Node& statement = *path[path.size() - 2];
    const Node& parent = *path[path.size() - 3];
    const Location whole{selector.file, statement.begin, statement.end};
    const bool isOneOfMany = parent.is(Syntax::Block) || parent.is(Syntax::File);
    return isOneOfMany ? TextEdit{withOwnLine(text, whole)} : TextEdit{whole, "{}"};
  }
  const auto call = std::ranges::find(chain.children, selector.end, &Node::end);
  if (call == chain.children.end() || call->begin < selector.begin) return {selector};
  const std::string_view gap = text.substr(selector.begin, call->begin - selector.begin);
  const size_t inGap = dotOutsideComments(gap);
  if (!contains(gap, "/") || inGap == std::string_view::npos) return {selector};
  const auto dot = static_cast<uint32_t>(selector.begin + inGap);
  return {withOwnLine(text, {selector.file, dot, selector.end})};
}

std::optional<TextEdit> appendToClass(const SyntaxTree& tree, std::string_view text, Location type,
                                      std::string_view member) {
  const Node* found = nullptr;
  for (const Node* node : nodesAround(tree, type)) {
    if (node->is(Syntax::Class)) found = node;
    // An anonymous class may be known by the whole expression that creates it.
    if (node->is(Syntax::New) && NewSyntax(*node).body && node->begin == type.begin)
      found = &NewSyntax(*node).body;
  }
  if (found == nullptr || found->end == 0 || text[found->end - 1] != '}') return {};
  const uint32_t brace = found->end - 1;
  const size_t previous = text.substr(0, brace).find_last_not_of(" \t");
  const Location at{type.file, brace, brace};
  if (text[previous] != '\n') return TextEdit{at, concat({member, " "})};
  const std::string_view indent = text.substr(previous + 1, brace - previous - 1);
  const std::string_view lineEnd = text[previous - 1] == '\r' ? "\r\n" : "\n";
  return TextEdit{at, concat({contains(indent, "\t") ? "\t" : "    ", member, lineEnd, indent})};
}

}  // namespace joblens::java
