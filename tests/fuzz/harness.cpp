#include "harness.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <string>

#include "analysis/api.h"

namespace {

namespace analysis = joblens::analysis;

struct Call {
  std::string (*function)(analysis::Cache&, std::string_view);
  const char* format;
};

constexpr std::array kReleases{"", "1.15", "1.18", "1.20", "2.3"};
constexpr std::array<Call, 7> kCalls{{{analysis::analyze, ""},
                                      {analysis::analyze, ""},
                                      {analysis::describe, ""},
                                      {analysis::render, "mermaid"},
                                      {analysis::render, "dot"},
                                      {analysis::render, "sarif"},
                                      {analysis::render, "markdown"}}};
constexpr size_t kCompareEvery = 11;

std::string dump(const nlohmann::json& request) {
  // The package gives the core nothing but valid UTF-8.
  return request.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void expectWellFormed(const std::string& answer) {
  if (nlohmann::json::accept(answer) && answer.find(R"("code":"internal)") == std::string::npos) {
    return;
  }
  std::fprintf(stderr, "Bad answer: %.2000s\n", answer.c_str());
  std::abort();
}

}  // namespace

// The size chooses the options, so that an input stays a plain file that anyone can analyse.
int fuzzFile(const char* name, const uint8_t* data, size_t size) {
  static analysis::Cache cache;
  const Call& call = kCalls[size % kCalls.size()];
  const std::string release = kReleases[size % kReleases.size()];
  nlohmann::json request;
  request["files"][0] = {{"name", name}, {"text", std::string(data, data + size)}};
  request["language"] = size % 2 == 0 ? "en" : "zh";
  request["cache"] = false;
  if (!release.empty()) request["flink"] = release;

  if (size % kCompareEvery == 0) {
    nlohmann::json changed = request;
    changed["parallelism"] = 1;
    expectWellFormed(analysis::compare(cache, dump({{"old", request}, {"new", changed}})));
    return 0;
  }
  if (*call.format != '\0') request["format"] = call.format;
  expectWellFormed(call.function(cache, dump(request)));
  return 0;
}

int fuzzBinary(const char* name, const uint8_t* data, size_t size) {
  analysis::Cache cache;
  cache.host = [&](std::string_view /*handle*/, uint64_t offset, std::span<char> into) {
    std::copy_n(data + offset, into.size(), into.begin());
    return true;
  };
  nlohmann::json request;
  request["files"][0] = {
      {"name", name}, {"text", ""}, {"binary", {{"handle", ""}, {"size", size}}}};
  expectWellFormed(analysis::analyze(cache, dump(request)));
  return 0;
}
