#pragma once

#include <gtest/gtest.h>

#include "chaining/conditions.h"

namespace joblens::chaining {

// Builds graphs that chain wherever a test does not say otherwise.
class GraphTest : public testing::Test {
 protected:
  NodeId source(std::string name, SourceKind kind = SourceKind::Flip27) {
    return graph.add({.name = std::move(name), .role = Role::Source, .source = kind});
  }

  NodeId after(std::initializer_list<NodeId> inputs, std::string name) {
    const NodeId node = graph.add({.name = std::move(name)});
    int input = inputs.size() > 1 ? 1 : 0;
    for (const NodeId from : inputs) graph.connect({.from = from, .to = node, .input = input++});
    return node;
  }

  void runAllAt(int parallelism) {
    for (StreamNode& node : graph.nodes) node.parallelism.value = parallelism;
  }

  JobGraph build(std::string_view release = "1.20") {
    return buildJobGraph(graph, *findRelease(release), diagnostics);
  }

  std::vector<std::string> names(std::string_view release = "1.20") {
    std::vector<std::string> all;
    for (const Vertex& vertex : build(release).vertices) all.push_back(vertex.name);
    return all;
  }

  StreamGraph graph;
  Diagnostics diagnostics;
};

using Names = std::vector<std::string>;

}  // namespace joblens::chaining
