#include "base/release_traits.h"
#include "base/text.h"
#include "frontend/description/described_functions.h"
#include "frontend/description/described_operators.h"
#include "frontend/description/description.h"
#include "frontend/description/format.h"
#include "frontend/text/scanning.h"
#include "frontend/text/text_kind.h"
#include "models/flink/graph/options.h"
#include "models/flink/graph/overrides.h"
#include "models/flink/rejection.h"
#include "models/flink/typing/kryo_costs.h"

namespace joblens::formats {
namespace {

using chaining::Cause;
using chaining::Setting;
using flink::Option;

// Checked before the keys, since a later version may well have others.
void checkVersion(const Json& document) {
  const Json* version = document.find("joblens");
  if (version == nullptr || asInteger(*version, 0, INT32_MAX) == kDescriptionVersion) return;
  throw BadInput{Message("description.version", {{"version", static_cast<int64_t>(version->number)},
                                                 {"known", kDescriptionVersion}}),
                 version->location};
}

// A stray closing brace would otherwise cut the description short in silence.
void checkEnd(std::string_view text, const Json& document) {
  const size_t next = skipBlanks(text, document.location.end);
  if (!startsWithAny(text.substr(next), {",", "\"", "}", "]", "{"})) return;
  const auto at = static_cast<uint32_t>(next);
  throw BadInput{Message("description.trailing-text"), {document.location.file, at, at + 1}};
}

class DescriptionReader {
 public:
  DescriptionReader(jvm::Runtime& runtime, const Json& document)
      : runtime_(runtime),
        members_(document, {"joblens",     "name",
                            "flink",       "java",
                            "parallelism", "maxParallelism",
                            "chaining",    "chainDifferentMaxParallelism",
                            "cleaner",     "mode",
                            "batch",       "numberVertices",
                            "objectReuse", "forceKryo",
                            "forceAvro",   "certain",
                            "exactIds",    "failure",
                            "operators",   "functions",
                            "objects",     "parallelismOverrides",
                            "$schema"}),
        start_(members_.require("joblens", "1").keyLocation) {}

  flink::Job read() {
    job_.name = members_.text("name");
    if (const Json* java = members_.find("java")) asInteger(*java, kOldestJava, kNewestJava);
    const Json* release = members_.find("flink");
    if (release != nullptr && release->kind != Json::Kind::Number) asText(*release);
    if (members_.list("operators").empty() && members_.list("functions").empty() &&
        members_.find("failure") == nullptr) {
      throw BadInput{Message("description.empty"), start_};
    }
    const flink::Options cluster = flink::clusterOptions(runtime_, start_);
    readSettings(cluster);
    DescribedOperators operators = readOperators(members_.list("operators"), defaultsFrom(cluster),
                                                 graph_, runtime_.assumptions);
    relyOnDefaultParallelism(cluster);
    readStatedFailure();
    judge(operators, cleanerLevel(cluster));
    relyOnSourceKinds(job_, operators.sourceGuesses, runtime_.assumptions);
    if (!members_.flag("exactIds", true)) useLabelsForIds(job_, std::move(operators.ids));
    if (!members_.flag("certain", true)) relyOnStatedDoubt();
    job_.certain = runtime_.assumptions.certain();
    if (!members_.flag("certain", true)) job_.doubtAll();
    return std::move(job_);
  }

 private:
  Setting<bool> jobFlag(std::string_view key, const flink::OptionValue& cluster) const {
    const Json* member = members_.find(key);
    if (member == nullptr) return cluster.flag();
    return {asFlag(*member), Cause::Job, memberLocation(*member), members_.removalOf(key)};
  }

  Setting<int> jobSubtasks(std::string_view key, const flink::OptionValue& cluster) const {
    const Json* member = members_.find(key);
    if (member == nullptr) return cluster.number();
    return {asInteger(*member, 1, kMostSubtasks), Cause::Job, memberLocation(*member)};
  }

  void readSettings(const flink::Options& cluster) {
    graph_.chainingEnabled = jobFlag("chaining", cluster.peek(Option::Chaining));
    graph_.chainsDifferentMaxParallelism = jobFlag(
        "chainDifferentMaxParallelism", cluster.peek(Option::ChainsDifferentMaxParallelism));
    if (!graph_.chainsDifferentMaxParallelism.value &&
        !has(runtime_.release, traits::kCanCompareMaxParallelism)) {
      runtime_.diagnostics.add(
          Severity::Warning,
          Message("description.no-max-parallelism-rule", {{"flink", runtime_.release.name}}),
          graph_.chainsDifferentMaxParallelism.location);
      graph_.chainsDifferentMaxParallelism = {true};
    }
    graph_.prefixesVertexNames = jobFlag("numberVertices", cluster.peek(Option::IndexPrefix)).value;
    graph_.serializers = {jobFlag("forceKryo", cluster.peek(Option::ForceKryo)).value,
                          jobFlag("forceAvro", cluster.peek(Option::ForceAvro)).value,
                          jobFlag("objectReuse", cluster.peek(Option::ObjectReuse)).value};
    graph_.isBatch =
        members_.choice("mode", kModeWords, cluster.peek(Option::RuntimeMode).is("BATCH"));
    graph_.isAdaptive = graph_.isBatch && has(runtime_.release, traits::kBatchIsAdaptiveByDefault);
    const Json* settings = members_.find("batch");
    if (settings == nullptr) return;
    const Members batch(*settings, {"exchange", "adaptive", "autoParallelism"});
    graph_.batchExchange = batch.choice("exchange", kExchangeWords, graph_.batchExchange);
    graph_.isAdaptive = batch.flag("adaptive", graph_.isAdaptive);
    graph_.schedulerChoosesParallelism = batch.flag("autoParallelism", true);
  }

  OperatorDefaults defaultsFrom(const flink::Options& cluster) const {
    return {jobSubtasks("parallelism", cluster.peek(Option::Parallelism)),
            jobSubtasks("maxParallelism", cluster.peek(Option::MaxParallelism))};
  }

  void relyOnDefaultParallelism(const flink::Options& cluster) {
    for (const chaining::StreamNode& node : graph_.nodes) {
      if (!node.parallelism.location)
        runtime_.assumptions.rely(cluster.peek(Option::Parallelism).basis);
    }
  }

  closure::Level cleanerLevel(const flink::Options& cluster) const {
    const auto* word =
        std::ranges::find(kLevelWords, cluster.peek(Option::CleanerLevel).setting.value);
    return members_.choice("cleaner", kLevelWords,
                           static_cast<closure::Level>(word - std::begin(kLevelWords)));
  }

  void readStatedFailure() {
    const Json* json = members_.find("failure");
    if (json == nullptr) return;
    const Members stated(*json, {"exception", "message", "notSerializable"});
    const Failure failure{
        asText(stated.require("exception", "\"java.lang.IllegalStateException\"")),
        stated.text("message"), stated.text("notSerializable"), json->keyLocation};
    runtime_.diagnostics.add(Severity::Error,
                             Message("description.failure", {{"exception", failure.exception},
                                                             {"message", failure.message}}),
                             failure.location);
    runtime_.raise(failure);
  }

  void relyOnStatedDoubt() {
    runtime_.assumptions.rely(
        runtime_.assumptions.add({.id = "description:uncertain",
                                  .kind = AssumptionKind::Input,
                                  .message = Message("description.assume-uncertain"),
                                  .location = members_.locationOf("certain"),
                                  .overridable = false}));
  }

  // In Flink's order, since the first failure is the one that it throws.
  void judge(const DescribedOperators& operators, closure::Level level) {
    const DescribedObjects objects(runtime_, members_.map("objects"));
    DescribedFunctions functions(runtime_, objects, level);
    for (const Json& use : members_.list("functions")) functions.add(use, "functions");
    for (size_t index = 0; index < graph_.nodes.size(); ++index) {
      for (const Json& use : operators.functions[index]) {
        if (const closure::FunctionId id = functions.add(use, operators.ids[index]))
          graph_.nodes[index].functions.push_back(id.index);
      }
    }
    for (const chaining::StreamEdge& edge : graph_.edges) checkForward(edge);
    job_.jobGraph = buildJobGraph(graph_, runtime_.release, runtime_.diagnostics);
    overrideParallelism();
    if (job_.jobGraph.failure) runtime_.raise(*job_.jobGraph.failure);
    functions.ship(job_);
    job_.functions = functions.take();
    job_.failure = runtime_.failure;
    if (!job_.failure) flink::reportKryo(job_, 0, runtime_.diagnostics);
  }

  void overrideParallelism() {
    std::vector<flink::ParallelismOverride> overrides;
    for (const Json& given : members_.map("parallelismOverrides"))
      overrides.push_back({given.key, asInteger(given, 1, INT32_MAX), given.keyLocation});
    flink::applyOverrides(overrides, job_, runtime_.diagnostics);
  }

  void checkForward(const chaining::StreamEdge& edge) {
    const chaining::StreamNode& from = graph_[edge.from];
    const chaining::StreamNode& to = graph_[edge.to];
    if (edge.partitioner.value != chaining::Partitioner::Forward ||
        from.parallelism.value == to.parallelism.value) {
      return;
    }
    const Location location = edge.partitioner.location;
    runtime_.raise(
        flink::report(runtime_, flink::forwardAcrossParallelism(from, to, location), location));
  }

  jvm::Runtime& runtime_;
  Members members_;
  Location start_;
  flink::Job job_;
  chaining::StreamGraph& graph_ = job_.streamGraph;
};

}  // namespace

void readDescription(const Sources& sources, FileId file, const Settings& settings,
                     flink::Findings& findings) {
  const std::string& text = sources[file].text();
  const Json document = parseJson(text, file, findJsonDocument(text).value_or(0));
  checkEnd(text, document);
  checkVersion(document);
  // Kept apart, so that a description that is refused gets only its one error.
  Diagnostics diagnostics;
  jvm::Runtime runtime(settings, sources, diagnostics);
  flink::Job job = DescriptionReader(runtime, document).read();
  job.entry = job.name.empty() ? std::string(baseName(sources[file].name())) : job.name;
  for (Diagnostic& diagnostic : diagnostics.all()) {
    diagnostic.job = findings.jobs.size();
    findings.diagnostics.add(std::move(diagnostic));
  }
  findings.jobs.push_back(std::move(job));
  findings.assumptions = runtime.assumptions.all();
}

}  // namespace joblens::formats
