#include "models/unmodelled/fresh_values.h"

#include <algorithm>

#include "models/notes.h"

namespace joblens::library {
namespace {

constexpr std::string_view kFreshNote = "another in each run";

// Each is called without arguments.
constexpr std::pair<std::string_view, std::string_view> kFreshCalls[] = {
    {"java.lang.Math", "random"},
    {"java.lang.System", "currentTimeMillis"},
    {"java.lang.System", "nanoTime"},
    {"java.time.Instant", "now"},
    {"java.time.LocalDateTime", "now"},
    {"java.util.Date", "<init>"},
    {"java.util.Random", "<init>"},
    {"java.util.UUID", "randomUUID"},
    {"java.util.concurrent.ThreadLocalRandom", "current"},
};

}  // namespace

bool givesFreshValue(Invocation& in) {
  if (in.self.isObject() && readNote(in.runtime, in.self, kFreshNote).isBoolean()) return true;
  return in.call.owner && in.count() == 0 && std::ranges::any_of(kFreshCalls, [&](const auto& row) {
           return row.second == in.call.name && row.first == in.ownerName();
         });
}

void noteIfFresh(Invocation& in, Value made) {
  if (made.isObject() && givesFreshValue(in))
    writeNote(in.runtime, made, kFreshNote, Value::ofBoolean(true));
}

bool restsOnFreshValue(jvm::Runtime& runtime, Value value) {
  if (runtime.restsOnIdentityHash(value)) return true;
  const std::vector<std::string> ids = runtime.assumptions.ids(value.basis);
  return std::ranges::any_of(runtime.assumptions.all(), [&](const Assumption& assumption) {
    return assumption.message.code == kFreshValue && std::ranges::count(ids, assumption.id) > 0;
  });
}

}  // namespace joblens::library
