#include "models/areas.h"
#include "models/jdk/value_methods.h"
#include "models/unmodelled/fallback.h"
#include "models/unmodelled/signatures.h"

// Objects and the Preconditions of Flink and Guava.
namespace joblens::library {
namespace {

// A template's arguments replace each %s in turn.
std::string failedCheckMessage(Invocation& in) {
  if (in.count() < 2) return {};
  std::string message =
      textOf(in, in.is(in[1], "java.util.function.Supplier") ? in.send(in[1], "get") : in[1]);
  size_t from = 0;
  for (const Value argument : in.rest(2)) {
    from = message.find("%s", from);
    if (from == std::string::npos) break;
    const std::string text = textOf(in, argument);
    message.replace(from, 2, text);
    from += text.size();
  }
  return message;
}

Value requirePresent(Invocation& in) {
  in.mayThrow("java.lang.NullPointerException");
  in.read(in[0].basis);
  if (!in[0].isNull()) return in[0];
  if (!in[0].basis) in.fail("java.lang.NullPointerException", failedCheckMessage(in));
  // It was assumed to be absent, and turns out to be required.
  return in.heap.unknown(
      {describeCall(in.runtime, in.call), in.location, in.classes.require("java.lang.String")},
      in[0].basis);
}

Value requireTrue(Invocation& in, std::string_view exception) {
  in.mayThrow(exception);
  in.read(in[0].basis);
  if (!in[0].isBoolean() || in[0].truth() || in[0].basis) return {};
  in.fail(exception, failedCheckMessage(in));
}

template <uint32_t kStart>
Value combineHashes(Invocation& in) {
  uint32_t hash = kStart;
  for (const Value value : in.rest(0)) {
    const std::optional<int32_t> part = hashOf(in, value);
    if (!part) throw Declined{};
    hash = hash * 31 + static_cast<uint32_t>(*part);
  }
  return Value::ofInt(hash);
}

constexpr Row kCheckMethods[] = {
    {"requireNonNull checkNotNull notNull", requirePresent},
    {"checkArgument isTrue",
     [](Invocation& in) { return requireTrue(in, "java.lang.IllegalArgumentException"); }},
    {"checkState",
     [](Invocation& in) { return requireTrue(in, "java.lang.IllegalStateException"); }},
    {"isNull", [](Invocation& in) { return Value::ofBoolean(in.known(in[0]).isNull()); }},
    {"nonNull", [](Invocation& in) { return Value::ofBoolean(!in.known(in[0]).isNull()); }},
    {"requireNonNullElse firstNonNull",
     [](Invocation& in) { return in.known(in[0]).isNull() ? in[1] : in.choose(in[0], in[1]); }},
    {"requireNonNullElseGet",
     [](Invocation& in) { return in.known(in[0]).isNull() ? in.send(in[1], "get") : in[0]; }},
    {"equals equal", [](Invocation& in) { return Value::ofBoolean(areEqual(in, in[0], in[1])); }},
    {"toString",
     [](Invocation& in) {
       return in.known(in[0]).isNull() && in.count() == 2 ? in[1] : in.string(textOf(in, in[0]));
     }},
    {"hash", combineHashes<1>},
    {"hashCode", combineHashes<0>},
};

constexpr Table kCheckTables[] = {
    {"java.util.Objects .Preconditions .common.base.MoreObjects .lang3.Validate", kCheckMethods},
};

}  // namespace

const Area kCheckArea{kCheckTables};

}  // namespace joblens::library
