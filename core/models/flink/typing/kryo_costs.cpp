#include "models/flink/typing/kryo_costs.h"

#include <algorithm>
#include <map>

#include "types/explain_types.h"

namespace joblens::flink {
namespace {

// Of the places that pay for one part, only this many are listed.
constexpr size_t kMostPayers = 8;

// The dearest comes last.
enum class Cost : uint8_t { Nothing, Copy, State, Network };

constexpr const char* kCostCodes[] = {"types.kryo-unused", "types.kryo-copy", "types.kryo-state",
                                      "types.kryo-network"};

struct Bill {
  types::KryoPart part;
  Cost cost = Cost::Nothing;
  // Where the dearest cost first arises.
  Location place;
  std::vector<Note> payers;
  int64_t unlistedPayers = 0;
};

class Ledger {
 public:
  explicit Ledger(const types::SerializerOptions& options) : options_(options) {}

  template <typename Describe>
  void charge(const types::TypeRef& type, Cost cost, Location place, Describe describe) {
    if (!type) return;
    auto [known, isNew] = billsByType_.try_emplace(type.get());
    if (isNew) known->second = billsFor(type);
    for (const size_t at : known->second) {
      Bill& bill = bills[at];
      if (bill.payers.empty() || cost > bill.cost) {
        bill.cost = cost;
        bill.place = place;
        bill.payers.insert(bill.payers.begin(), describe());
      } else if (bill.payers.size() < kMostPayers) {
        bill.payers.push_back(describe());
      } else {
        ++bill.unlistedPayers;
      }
    }
  }

  std::vector<Bill> bills;

 private:
  std::vector<size_t> billsFor(const types::TypeRef& type) {
    std::vector<size_t> found;
    for (types::KryoPart& part : kryoParts(type, options_)) {
      // The job cannot change what Flink's own operators send each other.
      if (part.type->className.starts_with("org.apache.flink.streaming.")) continue;
      const auto [entry, isNew] =
          billsByPart_.try_emplace({part.type->className, part.field}, bills.size());
      if (isNew) bills.push_back({std::move(part)});
      if (std::ranges::count(found, entry->second) == 0) found.push_back(entry->second);
    }
    return found;
  }

  const types::SerializerOptions& options_;
  std::map<const types::TypeInfo*, std::vector<size_t>> billsByType_;
  std::map<std::pair<std::string, Location>, size_t> billsByPart_;
};

void chargeEdges(const Job& job, Ledger& ledger) {
  const chaining::StreamGraph& graph = job.streamGraph;
  for (size_t i = 0; i < graph.edges.size(); ++i) {
    const chaining::StreamEdge& edge = graph.edges[i];
    const Cost cost = !job.jobGraph.edges[i].chained    ? Cost::Network
                      : graph.serializers.reusesObjects ? Cost::Nothing
                                                        : Cost::Copy;
    ledger.charge(typeOn(graph, edge), cost, graph[edge.from].location, [&] {
      return Note{Message(cost == Cost::Network ? "types.pays.network"
                          : cost == Cost::Copy  ? "types.pays.copy"
                                                : "types.pays.nothing",
                          {{"from", graph[edge.from].name}, {"to", graph[edge.to].name}}),
                  graph[edge.to].location};
    });
  }
}

void chargeStates(const Job& job, Ledger& ledger) {
  for (const chaining::StreamNode& node : job.streamGraph.nodes) {
    const auto charge = [&](const types::TypeRef& type, const char* code) {
      ledger.charge(type, Cost::State, node.location, [&] {
        return Note{Message(code, {{"operator", node.name}}), node.location};
      });
    };
    if (node.state != chaining::State::No) charge(node.keyType, "types.pays.key");
    for (const types::TypeRef& type : node.stateTypes) charge(type, "types.pays.state");
  }
}

Diagnostic describeBill(Bill bill, const types::SerializerOptions& options) {
  const types::TypeInfo& type = *bill.part.type;
  if (bill.unlistedPayers > 0)
    bill.payers.push_back({Message("list.more", {{"count", bill.unlistedPayers}})});
  // A job that asks for Kryo, or gives it a serializer for the class, has made its choice.
  const bool isChosen = type.fallback == types::Fallback::Stated ||
                        std::ranges::count(options.ownKryoSerializers, type.className) > 0;
  Diagnostic diagnostic{bill.cost >= Cost::State && !isChosen ? Severity::Warning : Severity::Note,
                        Message(kCostCodes[static_cast<size_t>(bill.cost)],
                                {{"path", bill.part.path}, {"reason", fallbackReason(type)}})};
  diagnostic.notes = failedRuleNotes(type);
  const Location rule = diagnostic.notes.empty() ? Location() : diagnostic.notes[0].location;
  for (const Location place : {rule, bill.part.field, bill.place}) {
    if (place && std::ranges::count(diagnostic.locations, place) == 0)
      diagnostic.locations.push_back(place);
  }
  // The message has the first failure.
  if (!diagnostic.notes.empty()) diagnostic.notes.erase(diagnostic.notes.begin());
  std::ranges::move(bill.payers, std::back_inserter(diagnostic.notes));
  diagnostic.advice = fallbackAdvice(type);
  return diagnostic;
}

}  // namespace

void reportKryo(const Job& job, size_t index, Diagnostics& diagnostics) {
  Ledger ledger(job.streamGraph.serializers);
  chargeEdges(job, ledger);
  chargeStates(job, ledger);
  for (Bill& bill : ledger.bills) {
    Diagnostic diagnostic = describeBill(std::move(bill), job.streamGraph.serializers);
    diagnostic.job = index;
    diagnostics.add(std::move(diagnostic));
  }
}

}  // namespace joblens::flink
