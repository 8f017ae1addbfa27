// Finds plans among log lines, banners and table borders.
#include <algorithm>
#include <utility>

#include "base/text.h"
#include "frontend/plan/plan.h"
#include "frontend/text/scanning.h"
#include "frontend/text/text_kind.h"

namespace joblens::formats {
namespace {

struct Search {
  std::vector<Json> documents;
  std::optional<BadInput> error;
};

// The end of the text where no nodes follow.
size_t braceBeforeNodes(std::string_view text, size_t from) {
  const std::optional<size_t> nodes = findJsonMember(text, "nodes", from);
  if (!nodes) return text.size();
  const size_t brace = text.substr(from, *nodes - from).rfind('{');
  return brace == kNowhere ? *nodes : from + brace;
}

Search searchForPlans(std::string_view text, FileId file) {
  constexpr int kMostRetries = 8;
  constexpr int kMostMisses = 64;
  Search search;
  // Where the nodes begin that the error is about.
  size_t brokenNodes = 0;
  int retries = 0;
  int misses = 0;
  for (size_t at = text.find('{'); at != kNowhere; at = text.find('{', at + 1)) {
    if (!text.substr(skipBlanks(text, at + 1)).starts_with('"')) continue;
    try {
      Json document = parseJson(text, file, at);
      const size_t start = std::exchange(at, document.location.end - 1);
      if (planIn(document) == nullptr) continue;
      if (start < brokenNodes && brokenNodes < at) search.error.reset();
      search.documents.push_back(std::move(document));
    } catch (BadInput& error) {
      const size_t stop = std::max<size_t>(error.location.begin, at + 1);
      const std::optional<size_t> nodes = findJsonMember(text.substr(at, stop - at), "nodes");
      if (!nodes) {
        // Failing is slow, so in very noisy text only the brace before the next nodes is tried.
        at = ++misses > kMostMisses ? braceBeforeNodes(text, stop) - 1 : stop - 1;
      } else if (!search.error) {
        // The fault may lie in a log line before the plan, so the search goes on inside.
        brokenNodes = at + *nodes;
        search.error = std::move(error);
      }
      if (nodes && ++retries > kMostRetries) break;
    }
  }
  return search;
}

// Blanks what a logger or a table puts around every line, and leaves all offsets as they are.
std::string withoutMargins(std::string_view text) {
  std::string bare(text);
  const size_t brace = text.rfind('{', findJsonMember(text, "nodes").value_or(0));
  if (brace == kNowhere) return bare;
  const size_t margin = brace - (text.find_last_of("\r\n", brace) + 1);
  for (const std::string_view line : linesOf(text)) {
    const auto start = static_cast<size_t>(line.data() - text.data());
    const size_t last = line.find_last_not_of(' ');
    if (last != kNowhere && line[last] == '|') bare[start + last] = ' ';
    std::fill_n(&bare[start], std::min(margin, line.size()), ' ');
  }
  return bare;
}

}  // namespace

const Json* planIn(const Json& document) {
  const Json* inner = document.find("plan");
  const Json& plan = inner != nullptr ? *inner : document;
  return plan.find("nodes") != nullptr ? &plan : nullptr;
}

std::vector<Json> findPlanDocuments(const SourceFile& file, FileId id) {
  Search search = searchForPlans(file.text(), id);
  if (!search.error && !search.documents.empty()) return std::move(search.documents);
  Search retry = searchForPlans(withoutMargins(file.text()), id);
  if (!retry.error && !retry.documents.empty()) return std::move(retry.documents);
  if (search.error || retry.error) throw search.error ? *search.error : *retry.error;
  const auto nodes = static_cast<uint32_t>(findJsonMember(file.text(), "nodes").value_or(0));
  throw BadInput{Message("plan.no-start"), {id, nodes, nodes}};
}

}  // namespace joblens::formats
