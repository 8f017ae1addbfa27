#include "frontend/plan/chain_text.h"

#include <algorithm>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

constexpr std::string_view kLineBreak = "<br/>";
constexpr std::string_view kArrow = " -> ";

// HTML 4's names for runs of code points.
struct EntityRun {
  uint32_t first;
  std::string_view names;
};
constexpr EntityRun kEntities[] = {
    {'"', "quot"},
    {'&', "amp"},
    {'<', "lt  gt"},
    {160,
     "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
     "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
     "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc "
     "Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute "
     "THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml "
     "igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave "
     "uacute ucirc uuml yacute thorn yuml"},
    {8211, "ndash mdash    lsquo rsquo sbquo  ldquo rdquo bdquo  dagger Dagger bull    hellip"},
    {8364, "euro"},
    {8592, "larr uarr rarr darr harr"},
};

std::optional<uint32_t> entityValue(std::string_view name) {
  if (name.empty()) return {};
  if (name[0] == '#') {
    const int64_t number = parseInteger(name.substr(1)).value_or(0);
    return number > 0 && number <= 0x10ffff ? std::optional<uint32_t>(number) : std::nullopt;
  }
  for (const EntityRun& run : kEntities) {
    if (!contains(run.names, name)) continue;
    const std::vector<std::string_view> names = split(run.names, ' ');
    const auto found = std::ranges::find(names, name);
    if (found != names.end()) return run.first + static_cast<uint32_t>(found - names.begin());
  }
  return {};
}

std::string unescapeHtml(std::string_view html) {
  constexpr size_t kLongestEntity = 10;
  std::string text;
  while (!html.empty()) {
    const size_t end = html[0] == '&' ? html.substr(0, kLongestEntity).find(';') : kNowhere;
    if (const auto value = end == kNowhere ? std::nullopt : entityValue(html.substr(1, end - 1))) {
      appendUtf8(text, *value);
      html.remove_prefix(end + 1);
    } else if (html.starts_with(kLineBreak)) {
      text += '\n';
      html.remove_prefix(kLineBreak.size());
    } else {
      text += html[0];
      html.remove_prefix(1);
    }
  }
  return text;
}

// Takes the branches off a line of a tree. A line that has none continues a name, and gives 0.
size_t takeDepth(std::string_view& line) {
  constexpr size_t kStep = 3;
  size_t width = 0;
  while (startsWithAny(line.substr(width), {"   ", ":  "})) width += kStep;
  if (!startsWithAny(line.substr(width), {"+- ", ":- "})) return 0;
  line.remove_prefix(width + kStep);
  return width / kStep + 1;
}

std::vector<ChainMember> parseTree(std::string_view text) {
  std::vector<ChainMember> members;
  // The latest operator at each depth.
  std::vector<size_t> path{0};
  for (std::string_view line : split(text, '\n')) {
    const size_t depth = members.empty() ? 0 : takeDepth(line);
    if (members.empty()) {
      members.push_back({std::string(line)});
    } else if (depth == 0) {
      members.back().name += concat({"\n", line});
    } else {
      path.resize(std::min(path.size(), depth));
      members.push_back({std::string(line), path.back()});
      path.push_back(members.size() - 1);
    }
  }
  return members;
}

// A name may hold brackets with commas and arrows of its own.
size_t nameLength(std::string_view text, std::string_view comma, bool inBranch) {
  size_t open = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (open == 0 && rest.starts_with(kArrow)) return at;
    if (open == 0 && inBranch && (rest[0] == ')' || rest.starts_with(comma))) return at;
    if (rest[0] == '(' || rest[0] == '[') ++open;
    if (open > 0 && (rest[0] == ')' || rest[0] == ']')) --open;
  }
  return text.size();
}

std::vector<ChainMember> parseArrows(std::string_view text, std::string_view comma) {
  std::vector<ChainMember> members;
  // The operators whose branches are open.
  std::vector<size_t> forks;
  for (size_t parent = 0;;) {
    const size_t length = nameLength(text, comma, !forks.empty());
    members.push_back({std::string(text.substr(0, length)), parent});
    text.remove_prefix(length);
    if (text.starts_with(kArrow)) {
      text.remove_prefix(kArrow.size());
      parent = members.size() - 1;
      if (!text.starts_with('(')) continue;
      forks.push_back(parent);
      text.remove_prefix(1);
      continue;
    }
    for (; !forks.empty() && text.starts_with(')'); text.remove_prefix(1)) forks.pop_back();
    if (forks.empty() || !text.starts_with(comma)) break;
    text.remove_prefix(comma.size());
    parent = forks.back();
  }
  members.back().name += text;
  return members;
}

}  // namespace

std::vector<ChainMember> parseChainDescription(std::string_view html) {
  const std::string text = unescapeHtml(html);
  if (html.ends_with(kLineBreak))
    return parseTree(std::string_view(text).substr(0, text.size() - 1));
  // Before Flink 1.15 the description was the name.
  return parseArrows(text, contains(text, " , ") ? " , " : ", ");
}

std::vector<ChainMember> parseChainName(std::string_view name) {
  if (name.starts_with("[vertex-")) name.remove_prefix(name.find(']') + 1);
  return parseArrows(name, ", ");
}

std::string chainName(const std::vector<ChainMember>& members) {
  std::vector<size_t> children(members.size());
  for (size_t i = 1; i < members.size(); ++i) ++children[members[i].parent];
  std::string name = members[0].name;
  std::vector<size_t> forks;
  for (size_t i = 1; i < members.size(); ++i) {
    const size_t parent = members[i].parent;
    if (parent + 1 == i) {
      name += kArrow;
      if (children[parent] > 1) {
        name += '(';
        forks.push_back(parent);
      }
    } else {
      for (; forks.back() != parent; forks.pop_back()) name += ')';
      name += ", ";
    }
    name += members[i].name;
  }
  return name.append(forks.size(), ')');
}

std::vector<std::string> takeAbsorbedSources(std::string& head) {
  const size_t start = head.find(" [Source: ");
  if (start == kNowhere || !head.ends_with(']')) return {};
  std::vector<std::string> sources;
  for (size_t at = start + 2; at < head.size();) {
    const size_t end = std::min(head.find(", Source: ", at), head.size() - 1);
    sources.push_back(head.substr(at, end - at));
    at = end + 2;
  }
  head.resize(start);
  return sources;
}

}  // namespace joblens::formats
