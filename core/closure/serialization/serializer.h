#pragma once

// ObjectOutputStream on an ObjectGraph: whether writing succeeds, and the paths to what fails.

#include <set>
#include <vector>

#include "closure/serialization/object_graph.h"

namespace joblens::jvm {

using LinkPath = std::vector<LinkRef>;

// Collects paths within a budget, since n failures at depth n would take n * n links.
class PathList {
 public:
  // Keeps one path for each last link.
  void add(const LinkPath& path);
  const std::vector<LinkPath>& paths() const { return paths_; }
  size_t omitted() const { return ends_.size() - paths_.size(); }

 private:
  std::vector<LinkPath> paths_;
  std::set<LinkRef> ends_;
  size_t links_ = 0;
};

struct Walk {
  // What the stream would write, in its order, were it to go on after a failure.
  std::vector<GraphId> reached;
  // The paths to objects that cannot be written. Java blames the end of the first.
  PathList failures;
  // The deepest nesting of objects, which costs the JVM stack.
  size_t depth = 0;
};

// Java serialization of a graph in which fields can be set to null, with the graph left as it is.
class Serializer {
 public:
  explicit Serializer(const ObjectGraph& graph);

  void setNull(LinkRef link);
  // Whether writing the object succeeds. Answers are kept, so asking about every object is linear.
  bool succeeds(GraphId start);
  Walk walk(GraphId start) const;

 private:
  struct ObjectState {
    // Where its links begin in `links_`.
    uint32_t firstLink = 0;
    // Nulling a field never makes an object fail, so this stays true.
    bool succeeds = false;
    // It is known to fail while this equals `epoch_`.
    uint32_t failsIn = 0;
    // The last search that met it, and the link by which it came.
    uint32_t search = 0;
    LinkRef from;
  };
  // Evidence: a kept failure goes through this link.
  enum class LinkState : uint8_t { Intact, Evidence, Null };

  size_t indexOf(LinkRef link) const { return objects_[link.object.index].firstLink + link.link; }
  void keepFailure(GraphId start, GraphId failing);

  const ObjectGraph& graph_;
  std::vector<ObjectState> objects_;
  std::vector<LinkState> links_;
  uint32_t epoch_ = 1;
  uint32_t searches_ = 0;
};

// The object that a path from the graph's root leads to.
const GraphObject& endOf(const ObjectGraph& graph, const LinkPath& path);
// The class that NotSerializableException names for an object that cannot be written.
const std::string& blamedClass(const GraphObject& object);

}  // namespace joblens::jvm
