#include "closure/serialization/serializer.h"

#include <algorithm>

namespace joblens::jvm {
namespace {

constexpr size_t kMostPaths = 200;
constexpr size_t kMostPathLinks = 20'000;

}  // namespace

void PathList::add(const LinkPath& path) {
  if (!ends_.insert(path.empty() ? LinkRef() : path.back()).second) return;
  if (paths_.size() >= kMostPaths || links_ >= kMostPathLinks) return;
  links_ += path.size();
  paths_.push_back(path);
}

Serializer::Serializer(const ObjectGraph& graph) : graph_(graph) {
  uint32_t linkCount = 0;
  objects_.reserve(graph.objects.size());
  for (const GraphObject& object : graph.objects) {
    objects_.push_back({.firstLink = linkCount});
    linkCount += static_cast<uint32_t>(object.links.size());
  }
  links_.resize(linkCount);
}

void Serializer::setNull(LinkRef link) {
  LinkState& state = links_[indexOf(link)];
  if (state == LinkState::Evidence) ++epoch_;
  state = LinkState::Null;
}

// Breadth first, since the nearest failure is the cheapest to find again after a field is nulled.
bool Serializer::succeeds(GraphId start) {
  if (objects_[start.index].succeeds) return true;
  std::vector<GraphId> met{start};
  objects_[start.index].search = ++searches_;
  for (size_t next = 0; next < met.size(); ++next) {
    const GraphId id = met[next];
    if (graph_[id].serializable == Answer::No || objects_[id.index].failsIn == epoch_) {
      keepFailure(start, id);
      return false;
    }
    for (const uint32_t index : graph_[id].written) {
      const LinkRef link{id, index};
      ObjectState& target = objects_[graph_[link].target.index];
      if (links_[indexOf(link)] == LinkState::Null) continue;
      if (target.succeeds || target.search == searches_) continue;
      target.search = searches_;
      target.from = link;
      met.push_back(graph_[link].target);
    }
  }
  for (const GraphId id : met) objects_[id.index].succeeds = true;
  return true;
}

void Serializer::keepFailure(GraphId start, GraphId failing) {
  while (failing != start) {
    const LinkRef link = objects_[failing.index].from;
    links_[indexOf(link)] = LinkState::Evidence;
    failing = link.object;
    objects_[failing.index].failsIn = epoch_;
  }
}

Walk Serializer::walk(GraphId start) const {
  Walk result;
  std::vector<bool> seen(objects_.size());
  LinkPath path;
  // The objects being written, each with the number of its links that are done.
  std::vector<std::pair<GraphId, size_t>> open;
  const auto enter = [&](GraphId id) {
    const bool fails = graph_[id].serializable == Answer::No;
    if (fails) result.failures.add(path);
    if (seen[id.index]) return false;
    seen[id.index] = true;
    result.reached.push_back(id);
    if (!fails) open.emplace_back(id, 0);
    result.depth = std::max(result.depth, open.size());
    return !fails;
  };
  enter(start);
  while (!open.empty()) {
    auto& [id, done] = open.back();
    if (done == graph_[id].written.size()) {
      open.pop_back();
      if (!path.empty()) path.pop_back();
      continue;
    }
    const LinkRef link{id, graph_[id].written[done++]};
    if (links_[indexOf(link)] == LinkState::Null) continue;
    path.push_back(link);
    if (!enter(graph_[link].target)) path.pop_back();
  }
  return result;
}

const GraphObject& endOf(const ObjectGraph& graph, const LinkPath& path) {
  return graph[path.empty() ? ObjectGraph::kRoot : graph[path.back()].target];
}

const std::string& blamedClass(const GraphObject& object) {
  return object.refusal ? *object.refusal : object.type->name;
}

}  // namespace joblens::jvm
