#include "analysis/api.h"

#include <algorithm>
#include <utility>

#include "analysis/compare/comparison.h"
#include "analysis/output/output.h"
#include "analysis/refusal.h"
#include "analysis/report/writer.h"
#include "frontend/description/description.h"

namespace joblens::analysis {
namespace {

// As textAnswer, but it also refuses a job that is not there.
std::string answerWith(Cache& cache, const Analysis& analysis, const auto& write) {
  const Catalogue& catalogue = cache.catalogue(analysis.request.language);
  std::string answer = textAnswer(analysis.status, catalogue, [&] {
    const size_t jobs = analysis.findings.jobs.size();
    if (jobs > 0 && analysis.request.job.value_or(0) >= jobs) {
      throw BadInput{Message("request.no-such-job",
                             {{"job", static_cast<int64_t>(analysis.request.job.value_or(0))},
                              {"count", static_cast<int64_t>(jobs)}})};
    }
    return write();
  });
  cache.trim();
  return answer;
}

std::string reportOf(Cache& cache, const Analysis& analysis) {
  JsonWriter json;
  writeReport(json, analysis, cache.catalogue(analysis.request.language));
  cache.trim();
  return json.take();
}

std::string descriptionOf(Cache& cache, const Analysis& analysis) {
  return answerWith(cache, analysis, [&] {
    const flink::Findings& findings = analysis.findings;
    const size_t job = analysis.request.job.value_or(0);
    if (!findings.jobs.empty())
      return formats::writeDescription(findings.jobs[job], analysis.settingsOf(job));
    const auto error =
        std::ranges::find(findings.diagnostics.all(), Severity::Error, &Diagnostic::severity);
    throw BadInput{error != findings.diagnostics.all().end() ? error->message
                                                             : Message("java.no-job")};
  });
}

std::string renderingOf(Cache& cache, const Analysis& analysis) {
  return answerWith(cache, analysis, [&] {
    return renderAs(analysis.request.format, analysis, cache.catalogue(analysis.request.language));
  });
}

Json memberOf(const Json& object, std::string_view key) {
  const Json* member = object.find(key);
  return member != nullptr ? *member : Json();
}

}  // namespace

std::string analyze(Cache& cache, std::string_view request) {
  Analysis analysis = run(cache, request);
  advise(cache, analysis);
  return reportOf(cache, analysis);
}

std::string describe(Cache& cache, std::string_view request) {
  return descriptionOf(cache, run(cache, request));
}

std::string render(Cache& cache, std::string_view request) {
  Analysis analysis = run(cache, request);
  advise(cache, analysis);
  return renderingOf(cache, analysis);
}

std::string outOfMemory(Cache& cache, std::string_view call) {
  Json json;
  refusalOf([&] { json = parseJson(call); });
  const std::string entry = memberOf(json, "entry").text;
  const Json request = memberOf(json, "request");
  if (entry == "compare") {
    return answerComparison(cache, request, refuseForMemory(memberOf(request, "old")),
                            refuseForMemory(memberOf(request, "new")));
  }
  const Analysis refused = refuseForMemory(request);
  if (entry == "describe") return descriptionOf(cache, refused);
  return entry == "render" ? renderingOf(cache, refused) : reportOf(cache, refused);
}

std::string parse(Cache& cache, std::string_view request) {
  const size_t parsed = parseOnly(cache, request);
  cache.trim();
  return JsonWriter().beginObject().field("parsedFiles", parsed).endObject().take();
}

std::string about(Cache& /*cache*/, std::string_view /*request*/) {
  JsonWriter json;
  json.beginObject().array("releases", releases(),
                           [&](const Release& release) { json.value(release.name); });
  json.key("limits").beginObject();
  for (const Limit& limit : limits::kAll) json.field(limit.name, limit.most);
  return json.endObject().endObject().take();
}

}  // namespace joblens::analysis
