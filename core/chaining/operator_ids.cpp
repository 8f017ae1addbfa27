// Operator IDs: a uid's hash, else a hash of the operator's place in the graph.
#include <unordered_map>

#include "base/text.h"
#include "chaining/murmur3.h"
#include "chaining/steps.h"

namespace joblens::chaining {
namespace {

class IdAssigner {
 public:
  IdAssigner(const StreamGraph& graph, JobGraph& job, Diagnostics& diagnostics)
      : graph_(graph),
        job_(job),
        diagnostics_(diagnostics),
        hashes_(graph.nodes.size()),
        hashedInputs_(graph.nodes.size()),
        queued_(graph.nodes.size()) {}

  void run() {
    job_.operatorIds.resize(graph_.nodes.size());
    for (size_t i = 0; i < graph_.nodes.size(); ++i) {
      if (graph_.nodes[i].inputs.empty()) enqueue(NodeId(i));
    }
    // Visiting a node appends to the queue.
    for (size_t next = 0; next < queue_.size();) visit(queue_[next++]);
  }

 private:
  void enqueue(NodeId id) {
    if (queued_[id.index]) return;
    queued_[id.index] = true;
    queue_.push_back(id);
  }

  void visit(NodeId id) {
    const StreamNode& node = graph_[id];
    if (!node.uid && hashedInputs_[id.index] < node.inputs.size()) {
      // Its last input queues it again.
      queued_[id.index] = false;
      return;
    }
    hashes_[id.index] = node.uid ? hashUid(id, *node.uid) : hashPlace(node);
    job_.operatorIds[id.index] = toHex(hashes_[id.index]);
    ++hashed_;
    for (const EdgeId edge : node.outputs) {
      ++hashedInputs_[graph_[edge].to.index];
      enqueue(graph_[edge].to);
    }
  }

  Hash128 hashPlace(const StreamNode& node) const {
    std::string count;
    for (unsigned shift = 0; shift < 32; shift += 8) count += static_cast<char>(hashed_ >> shift);
    std::string bytes = count;
    for (const EdgeId edge : node.outputs) {
      if (job_.edges[edge.index].chained && graph_[graph_[edge].to].inputs.size() == 1)
        bytes += count;
    }
    Hash128 hash = murmur3(bytes);
    for (const EdgeId edge : node.inputs) {
      const Hash128& input = hashes_[graph_[edge].from.index];
      for (size_t i = 0; i < hash.size(); ++i)
        hash[i] = static_cast<uint8_t>(hash[i] * 37 ^ input[i]);
    }
    return hash;
  }

  Hash128 hashUid(NodeId id, const Setting<std::string>& uid) {
    const auto [first, isNew] = uidLocations_.try_emplace(uid.value, uid.location);
    if (isNew) return murmur3(uid.value);
    diagnostics_.add({Severity::Error,
                      Message("graph.duplicate-uid", {{"uid", uid.value}}),
                      {uid.location},
                      {{Message("graph.duplicate-uid.first"), first->second}}});
    if (!job_.failure) {
      job_.failure = {"java.lang.IllegalArgumentException",
                      concat({"Hash collision on user-specified ID \"", uid.value,
                              "\". Most likely cause is a non-unique ID. Please check that all IDs "
                              "specified via `uid(String)` are unique."}),
                      "", uid.location};
    }
    // Flink gives it no ID. A distinct one keeps the rest of the graph readable.
    return murmur3(concat({uid.value, "\n", std::to_string(id.index)}));
  }

  const StreamGraph& graph_;
  JobGraph& job_;
  Diagnostics& diagnostics_;
  std::vector<Hash128> hashes_;
  std::vector<size_t> hashedInputs_;
  std::vector<bool> queued_;
  std::vector<NodeId> queue_;
  std::unordered_map<std::string_view, Location> uidLocations_;
  uint32_t hashed_ = 0;
};

}  // namespace

void assignOperatorIds(const StreamGraph& graph, JobGraph& job, Diagnostics& diagnostics) {
  IdAssigner(graph, job, diagnostics).run();
}

}  // namespace joblens::chaining
