#include "analysis/api.h"

#include <algorithm>
#include "frontend/description/description.h"

#include "analysis/output/output.h"
#include "analysis/report/writer.h"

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

}  // namespace

std::string analyze(Cache& cache, std::string_view request) {
  Analysis analysis = run(cache, request);
  advise(cache, analysis);
  JsonWriter json;
  writeReport(json, analysis, cache.catalogue(analysis.request.language));
  cache.trim();
  return json.take();
}

std::string describe(Cache& cache, std::string_view request) {
  const Analysis analysis = run(cache, request);
  return answerWith(cache, analysis, [&] {
    const flink::Findings& findings = analysis.findings;
    if (!findings.jobs.empty())
      return formats::writeDescription(findings.jobs[analysis.request.job.value_or(0)],
                                       analysis.settings);
    const auto error =
        std::ranges::find(findings.diagnostics.all(), Severity::Error, &Diagnostic::severity);
    throw BadInput{error != findings.diagnostics.all().end() ? error->message
                                                             : Message("java.no-job")};
  });
}

std::string render(Cache& cache, std::string_view request) {
  Analysis analysis = run(cache, request);
  advise(cache, analysis);
  return answerWith(cache, analysis, [&] {
    return renderAs(analysis.request.format, analysis, cache.catalogue(analysis.request.language));
  });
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
