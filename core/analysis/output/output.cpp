#include "analysis/output/output.h"

#include <numeric>

#include "analysis/output/renderers.h"
#include "analysis/refusal.h"

namespace joblens::analysis {
namespace {

// The length of the control character that starts the text, or 0.
size_t controlLength(std::string_view text) {
  const auto byte = [&](size_t i) {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
  };
  if (byte(0) < ' ' || byte(0) == 0x7f) return 1;
  if (byte(0) == 0xc2 && byte(1) >= 0x80 && byte(1) < 0xa0) return 2;
  const bool separatesOrEmbeds = byte(1) == 0x80 && byte(2) >= 0xa8 && byte(2) <= 0xae;
  const bool isolates = byte(1) == 0x81 && byte(2) >= 0xa6 && byte(2) <= 0xa9;
  return byte(0) == 0xe2 && (separatesOrEmbeds || isolates) ? 3 : 0;
}

std::vector<size_t> shownJobs(const Analysis& analysis) {
  std::vector<size_t> jobs(analysis.findings.jobs.size());
  std::iota(jobs.begin(), jobs.end(), 0);
  if (const std::optional<size_t> chosen = analysis.request.job; chosen && *chosen < jobs.size())
    jobs = {*chosen};
  return jobs;
}

std::string renderIn(std::string_view format, const auto& rendering) {
  if (format == "mermaid") return renderMermaid(rendering);
  if (format == "dot") return renderDot(rendering);
  if (format == "markdown") return renderMarkdown(rendering);
  if (format == "sarif") return renderSarif(rendering);
  throw BadInput{Message("request.unknown-format", {{"format", format}})};
}

}  // namespace

std::string escapeText(std::string_view text, void (*escape)(std::string& out, char mark)) {
  constexpr std::string_view kMarks = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
  std::string out;
  while (!text.empty()) {
    const size_t control = controlLength(text);
    if (control > 0) {
      out += ' ';
    } else if (kMarks.find(text[0]) != std::string_view::npos) {
      escape(out, text[0]);
    } else {
      out += text[0];
    }
    text.remove_prefix(std::max<size_t>(control, 1));
  }
  return out;
}

std::string renderAs(std::string_view format, const Analysis& analysis,
                     const Catalogue& catalogue) {
  const std::vector<size_t> jobs = shownJobs(analysis);
  return renderIn(format, Rendering{analysis, catalogue, jobs});
}

std::string renderAs(std::string_view format, const Comparison& comparison, const Analysis& before,
                     const Analysis& after, const Catalogue& catalogue) {
  const std::vector<size_t> oldJobs = shownJobs(before);
  const std::vector<size_t> newJobs = shownJobs(after);
  return renderIn(
      format,
      ComparedRendering{comparison, {before, catalogue, oldJobs}, {after, catalogue, newJobs}});
}

std::string textAnswer(Status status, const Catalogue& catalogue,
                       const std::function<std::string()>& write) {
  std::string text;
  if (const std::optional<Diagnostic> refusal = refusalOf([&] { text = write(); })) {
    status = Status::NotAnalysed;
    text = catalogue.render(refusal->message);
  }
  return JsonWriter()
      .beginObject()
      .field("status", static_cast<int>(status))
      .field("text", text)
      .endObject()
      .take();
}

}  // namespace joblens::analysis
