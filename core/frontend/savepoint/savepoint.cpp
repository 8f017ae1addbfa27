#include "frontend/savepoint/savepoint.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/limits.h"
#include "base/text.h"
#include "frontend/savepoint/metadata.h"
#include "frontend/savepoint/saved_files.h"
#include "frontend/savepoint/state_header.h"

namespace joblens::savepoint {
namespace {

using types::OperatorState;

// Most headers are far shorter.
constexpr uint64_t kFirstHeaderBytes = 8 << 10;

// The releases that write each version of _metadata.
struct Writers {
  std::string_view oldest;
  std::string_view newest;
  types::KryoFormat kryo;
};

constexpr Writers kWriters[] = {{"1.11", "1.15", types::KryoFormat::Two},
                                {"1.16", "1.20", types::KryoFormat::Two},
                                {"2.0", "2.0", types::KryoFormat::Five},
                                {"2.1", "2.3", types::KryoFormat::Five}};
static_assert(std::size(kWriters) == kNewestMetadata - kOldestMetadata + 1);

// The states of all subtasks, since one that is declared lazily may be in only some.
class StateUnion {
 public:
  void add(OperatorState header) {
    if (!all_.key) all_.key = std::move(header.key);
    all_.isComplete = all_.isComplete && header.isComplete;
    for (types::NamedState& state : header.states)
      byName_.try_emplace({isKeyed(state.kind), state.name.value_or("")}, std::move(state));
  }

  std::shared_ptr<const OperatorState> finish() && {
    for (auto& [name, state] : byName_) {
      if (!state.serializer) state.serializer = types::share({});
      all_.states.push_back(std::move(state));
    }
    return std::make_shared<const OperatorState>(std::move(all_));
  }

 private:
  OperatorState all_;
  std::map<std::pair<bool, std::string>, types::NamedState> byName_;
};

Message kindOf(const Metadata& metadata) {
  if (metadata.savedAs == SavedAs::Checkpoint) return Message("savepoint.kind.checkpoint");
  if (metadata.savedAs == SavedAs::Savepoint) return Message("savepoint.kind.savepoint");
  return Message("savepoint.kind.either");
}

Message formatOf(const Metadata& metadata) {
  if (metadata.backend == chaining::Backend::RocksDb) return Message("savepoint.format.rocksdb");
  if (metadata.backend == chaining::Backend::Heap) return Message("savepoint.format.heap");
  if (metadata.backend == chaining::Backend::Other) return Message("savepoint.format.native");
  return Message("savepoint.format.portable");
}

// The name of the folder that holds _metadata, where the path has one.
std::string_view titleOf(std::string_view path) {
  if (!path.ends_with("/_metadata")) return baseName(path);
  std::string_view folder = baseName(path.substr(0, path.rfind('/')));
  if (folder.ends_with('!')) folder.remove_suffix(1);
  return isOneOf(folder, {"", ".", ".."}) ? baseName(path) : folder;
}

void addAlone(flink::Job& job, const std::string& id, chaining::StreamNode node) {
  chaining::JobGraph& chains = job.jobGraph;
  const chaining::NodeId added(job.streamGraph.nodes.size());
  chains.operatorIds.push_back(id);
  chains.vertexOf.push_back(added.index);
  chains.headOf.push_back(added);
  chains.vertices.push_back({.id = id,
                             .name = node.name,
                             .parallelism = node.parallelism.value,
                             .maxParallelism = node.maxParallelism.value,
                             .slotGroup = node.slotGroup.value,
                             .operators = {added}});
  job.streamGraph.add(std::move(node));
}

class SavepointReader {
 public:
  SavepointReader(SavedFiles& files, const SavedFile& file)
      : files_(files),
        file_(file),
        bytes_(files.read(file, 0, file.size)),
        metadata_(readMetadata(bytes_, file.name)),
        writers_(kWriters[metadata_.version - kOldestMetadata]) {}

  SavedJob read() && {
    for (const StoredBytes& range : metadata_.fileRanges) requireWhole(range);
    flink::Job& job = findings_.jobs.emplace_back();
    job.entry = titleOf(file_.name);
    job.streamGraph.backend = metadata_.backend;
    job.jobGraph.demand = {-1, -1};
    // Flink writes them in no order.
    std::ranges::sort(metadata_.operators, {}, &SavedOperator::id);
    for (const SavedOperator& saved : metadata_.operators) addAlone(job, saved.id, nodeOf(saved));
    reportContents();
    reportGaps();
    const std::string range = writers_.oldest == writers_.newest
                                  ? std::string(writers_.newest)
                                  : concat({writers_.oldest, "–", writers_.newest});
    return {std::move(findings_), findRelease(writers_.newest),
            Message("savepoint.release", {{"releases", range}})};
  }

 private:
  void requireWhole(const StoredBytes& range) const {
    const SavedFile* file = files_.find(range.path);
    if (file == nullptr || range.offset + range.size <= file->size) return;
    throw BadInput{
        Message("savepoint.cut-off", {{"file", file->name},
                                      {"size", std::to_string(file->size)},
                                      {"expected", std::to_string(range.offset + range.size)}})};
  }

  chaining::StreamNode nodeOf(const SavedOperator& saved) {
    using chaining::Cause;
    chaining::StreamNode node{.name = saved.name.empty() ? saved.id : saved.name,
                              .parallelism = {saved.parallelism, Cause::Explicit},
                              .maxParallelism = {saved.maxParallelism, Cause::Explicit},
                              .slotGroup = {"default", Cause::Unseen},
                              .strategy = {chaining::Strategy::Always, Cause::Unseen}};
    if (!saved.uid.empty()) node.uid = {saved.uid, Cause::Explicit};
    if (saved.hasState) {
      node.state = chaining::State::Yes;
      node.states = statesOf(saved);
    }
    return node;
  }

  std::shared_ptr<const OperatorState> statesOf(const SavedOperator& saved) {
    StateUnion all;
    for (const StoredBytes& handle : saved.keyedHandles) {
      const auto parse = [&](std::string_view bytes) {
        return readKeyedHeader(bytes, writers_.kryo);
      };
      all.add(readHeader(handle, parse).value_or(OperatorState{.isComplete = false}));
    }
    for (const OperatorHandle& handle : saved.operatorHandles) {
      const auto parse = [&](std::string_view bytes) {
        return readOperatorHeader(bytes, handle.states.size(), writers_.kryo);
      };
      if (const std::optional<OperatorState> header = readHeader(handle.bytes, parse))
        all.add({.states = header->states});
    }
    // Last, so that these add only the names that no header gave.
    for (const OperatorHandle& handle : saved.operatorHandles) all.add({.states = handle.states});
    all.add({.isComplete = !saved.hasChangelog});
    return std::move(all).finish();
  }

  // Nothing says how long a header is, so it reads more of the file until one is whole. Empty
  // where the file was not given.
  std::optional<OperatorState> readHeader(
      const StoredBytes& stored, const std::function<OperatorState(std::string_view)>& parse) {
    const SavedFile* file = stored.path.empty() ? &file_ : files_.find(stored.path);
    if (file == nullptr) {
      missing_.insert(baseName(stored.path));
      return std::nullopt;
    }
    const uint64_t most = std::min<uint64_t>(stored.size, limits::kFileBytes.most);
    for (uint64_t wanted = kFirstHeaderBytes;; wanted *= 8) {
      const uint64_t count = std::min(wanted, most);
      try {
        OperatorState header = stored.path.empty()
                                   ? parse(stored.inlined.substr(0, static_cast<size_t>(count)))
                                   : parse(files_.read(*file, stored.offset, count));
        if (header.isComplete || count == most) return header;
      } catch (const MalformedBytes&) {
        if (count == most) throw BadInput{Message("savepoint.bad-header", {{"file", file->name}})};
      }
    }
  }

  void report(Severity severity, Message message) {
    findings_.diagnostics.add({.severity = severity, .message = std::move(message), .job = 0});
  }

  void reportContents() {
    const auto& operators = metadata_.operators;
    report(Severity::Note,
           Message("savepoint.contents",
                   {{"kind", kindOf(metadata_)},
                    {"number", metadata_.checkpointId},
                    {"format", formatOf(metadata_)},
                    {"operators", std::ssize(operators)},
                    {"stateful", std::ranges::count(operators, true, &SavedOperator::hasState)}}));
  }

  void reportGaps() {
    if (!missing_.empty()) {
      report(Severity::Warning, Message("savepoint.missing-files", {{"count", std::ssize(missing_)},
                                                                    {"file", *missing_.begin()}}));
    }
    const bool hasChangelog =
        std::ranges::any_of(metadata_.operators, &SavedOperator::hasChangelog);
    if (hasChangelog) report(Severity::Warning, Message("savepoint.changelog"));
    if (missing_.empty() && !hasChangelog) return;
    findings_.jobs.front().doubtAll();
    findings_.assumptions.push_back({.id = "savepoint",
                                     .kind = AssumptionKind::Input,
                                     .message = missing_.empty()
                                                    ? Message("savepoint.assume.changelog")
                                                    : Message("savepoint.assume.files"),
                                     .overridable = false,
                                     .matters = true});
  }

  SavedFiles& files_;
  const SavedFile& file_;
  std::string bytes_;
  Metadata metadata_;
  const Writers& writers_;
  std::set<std::string_view> missing_;
  flink::Findings findings_;
};

}  // namespace

uint32_t metadataVersionOf(const Release& release) {
  const auto isEarlier = [&](const Writers& each) {
    return findRelease(each.newest)->bit < release.bit;
  };
  return kOldestMetadata + static_cast<uint32_t>(std::ranges::count_if(kWriters, isEarlier));
}

std::optional<SavedJob> readSavepoint(std::span<const BinaryFile> files) {
  SavedFiles saved(files);
  const std::optional<SavedFile>& metadata = saved.metadata();
  if (!metadata) return std::nullopt;
  return SavepointReader(saved, *metadata).read();
}

}  // namespace joblens::savepoint
