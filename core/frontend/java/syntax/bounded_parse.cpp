#include "frontend/java/syntax/bounded_parse.h"

#include <algorithm>
#include <utility>

namespace joblens::java {
namespace {

constexpr uint32_t kReportsPerSample = 32;

// tree-sitter tells of its recovery only in its log, which slows it down several times. So the log
// is read only now and then, from one progress report to the next, and on for as long as it shows
// recovery. A short file is parsed before the first time.
struct RecoveryWatch {
  TSParser* parser;
  size_t mostSteps;
  BoundedParse result;
  uint32_t reports = 0;
  uint32_t stepsAtLastReport = 0;
};

void countRecovery(void* payload, TSLogType /*type*/, const char* entry) {
  const std::string_view line = entry;
  if (line.starts_with("skip_token") || line.starts_with("recover_"))
    ++static_cast<RecoveryWatch*>(payload)->result.recoverySteps;
}

bool mustStop(TSParseState* state) {
  RecoveryWatch& watch = *static_cast<RecoveryWatch*>(state->payload);
  const uint32_t steps = watch.result.recoverySteps;
  const bool isSample = ++watch.reports % kReportsPerSample == kReportsPerSample / 2;
  const bool listens = isSample || steps > watch.stepsAtLastReport;
  ts_parser_set_logger(watch.parser, listens ? TSLogger{&watch, countRecovery} : TSLogger{});
  watch.stepsAtLastReport = steps;
  watch.result.offset = state->current_byte_offset;
  return steps > watch.mostSteps;
}

const char* readRest(void* text, uint32_t offset, TSPoint /*point*/, uint32_t* length) {
  const std::string_view all = *static_cast<std::string_view*>(text);
  const std::string_view rest = all.substr(std::min<size_t>(offset, all.size()));
  *length = static_cast<uint32_t>(rest.size());
  return rest.data();
}

}  // namespace

BoundedParse parseWithin(std::string_view text, size_t mostRecoverySteps) {
  const std::unique_ptr<TSParser, void (*)(TSParser*)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), tree_sitter_java());
  RecoveryWatch watch{parser.get(), mostRecoverySteps};
  watch.result.tree.reset(ts_parser_parse_with_options(
      parser.get(), nullptr, {&text, readRest, TSInputEncodingUTF8}, {&watch, mustStop}));
  return std::move(watch.result);
}

}  // namespace joblens::java
