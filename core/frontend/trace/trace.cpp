#include "frontend/trace/trace.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

constexpr size_t kMostSubjectBytes = 300;
constexpr std::string_view kKryoPath = "Serialization trace:";

constexpr TraceCause kNotSerializable{"not-serializable", "trace.not-serializable",
                                      "trace.advice.not-serializable", "closure.", "read-outer"};
constexpr TraceCause kClosedPackage{"closed-jdk-package", "trace.closed-jdk-package",
                                    "trace.advice.closed-jdk-package", "closure.closed-package",
                                    "closed-package"};
constexpr TraceCause kErasedType{"erased-type", "trace.erased-type", "trace.advice.erased-type",
                                 "graph.erased graph.untyped-tag types.erased", "erased-lambda"};
constexpr TraceCause kInvalidKey{"invalid-key", "trace.invalid-key", "trace.advice.invalid-key",
                                 "types.invalid-key types.bad-field", "key-hash-code"};
constexpr TraceCause kGenericsDisabled{"generic-types-disabled", "trace.generic-types-disabled",
                                       "trace.advice.generic-types-disabled",
                                       "types.generic-disabled", "almost-pojo"};
constexpr TraceCause kKryoCrash{"kryo-crash",
                                "trace.kryo-crash",
                                "trace.advice.kryo-crash",
                                "types.kryo-crash types.kryo-lambda",
                                "list-in-pojo",
                                true};
constexpr TraceCause kKryoFallback{
    "kryo-fallback",
    "trace.kryo-fallback",
    "trace.advice.kryo-fallback",
    "types.kryo-network types.kryo-state types.kryo-copy types.kryo-unused",
    "almost-pojo",
    true};
constexpr TraceCause kUnstableKey{
    "unstable-key",       "trace.unstable-key", "trace.advice.unstable-key",
    "types.unstable-key", "key-hash-code",      true};
constexpr TraceCause kNoTimestamps{"no-timestamps",
                                   "trace.no-timestamps",
                                   "graph.advice.timestamps",
                                   "graph.no-timestamps",
                                   "",
                                   true};
constexpr TraceCause kNulledOuter{"nulled-outer",
                                  "trace.nulled-outer",
                                  "trace.advice.nulled-outer",
                                  "closure.nulled-outer-used",
                                  "null-on-the-cluster",
                                  true};
constexpr TraceCause kStateNotMapped{"state-not-mapped", "trace.state-not-mapped",
                                     "trace.advice.state-not-mapped", "", "compare"};
constexpr TraceCause kStateIncompatible{"state-incompatible", "trace.state-incompatible",
                                        "trace.advice.state-incompatible", "", "compare"};
constexpr TraceCause kOtherCause{"other", "unsupported.stack-trace"};

// Words of an exception that tell its cause. The subject stands between `before` and the next of
// `after`, or the end of that line. Without `before`, it is the word that `after` follows.
struct Symptom {
  std::string_view words;
  const TraceCause& cause;
  std::string_view before;
  std::string_view after;
};

// The first that the trace has wins, so a cause comes before the exceptions that wrap it.
constexpr Symptom kSymptoms[] = {
    {"org.apache.spark.SparkException", kOtherCause},
    {"Unable to make field", kClosedPackage},
    {"Generic types have been disabled", kGenericsDisabled, "and type ", " is treated"},
    {") cannot be used as key", kInvalidKey, "This type (", ") cannot be used"},
    {"cannot be used as key", kInvalidKey, "Type ", " cannot be used"},
    {"Cannot map checkpoint/savepoint state", kStateNotMapped, "operator ", " "},
    {"There is no operator for the state", kStateNotMapped, "operator for the state ", " "},
    {"Max parallelism mismatch", kStateIncompatible, "Cannot map operator ", " "},
    {"StateMigrationException", kStateIncompatible},
    {"must not be incompatible with the old state serializer", kStateIncompatible},
    {"missing no-arg constructor", kKryoCrash, "no-arg constructor): ", " "},
    {kKryoPath, kKryoCrash},
    {"KryoException", kKryoCrash},
    {"NotSerializableException", kNotSerializable, "NotSerializableException: ", " "},
    {" is not serializable", kNotSerializable, "", " is not serializable"},
    {"Task not serializable", kNotSerializable},
    {"The generic type parameters of", kErasedType, "type parameters of '", "'"},
    {"Type of TypeVariable", kErasedType, "' in 'class ", "'"},
    {"Could not determine TypeInformation for the OutputTag", kErasedType, "for the ", " "},
    {"due to type erasure", kErasedType, "return type of function '", "'"},
    {"com.esotericsoftware.kryo.serializers.", kKryoCrash},
    {"is not in KeyGroupRange", kUnstableKey},
    {"does not contain key group", kUnstableKey},
    {"(= no timestamp marker)", kNoTimestamps},
    {"this$0\" is null", kNulledOuter},
};

// What Flink logs when it falls back to Kryo. Any exception in the same log matters more.
constexpr Symptom kLogLines[] = {
    {" cannot be used as a POJO type because", kKryoFallback, "", " "},
    {" is not public so it cannot be used as a POJO", kKryoFallback, "", " "},
    {" is not Public so it cannot be used as a POJO", kKryoFallback, "", " "},
    {" is missing a default constructor so it", kKryoFallback, "", " "},
    {" contains custom serialization methods we", kKryoFallback, "", " "},
    {" will be processed as GenericType", kKryoFallback, "", " "},
};

const Symptom* firstIn(std::string_view text, std::span<const Symptom> symptoms) {
  const auto found = std::ranges::find_if(
      symptoms, [&](const Symptom& each) { return contains(text, each.words); });
  return found != symptoms.end() ? &*found : nullptr;
}

bool isFrameCharacter(char c) {
  return isNameCharacter(c) || c == '.' || c == '$' || c == '<' || c == '>' || (c & 0x80) != 0;
}

bool isFrameworks(std::string_view method) {
  if (method.starts_with("org.apache.flink."))
    return !containsAny(method, {".examples.", ".training.", ".playground", ".walkthrough."});
  // Apache's own projects have jobs too, so only its libraries are listed.
  constexpr std::string_view kPackages =
      "java. javax. jdk. sun. com.sun. scala. kotlin. akka. com.esotericsoftware. "
      "com.twitter.chill. com.fasterxml. com.google. com.intellij. io.netty. org.junit. "
      "org.gradle. org.codehaus. org.objenesis. org.rocksdb. org.springframework. "
      "org.apache.avro. org.apache.beam. org.apache.calcite. org.apache.commons. "
      "org.apache.hadoop. org.apache.http. org.apache.kafka. org.apache.logging. "
      "org.apache.maven. org.apache.parquet. org.apache.pekko. org.apache.spark.";
  return std::ranges::any_of(split(kPackages, ' '),
                             [&](std::string_view start) { return method.starts_with(start); });
}

// Looks for `a.Job.main(Job.java:12)`, wherever it stands. False where there is no frame at all.
bool findUsersFrame(std::string_view text, Trace& trace) {
  bool hasFrames = false;
  for (size_t open = text.find('('); open != kNowhere; open = text.find('(', open + 1)) {
    size_t colon = open + 1;
    while (colon < text.size() && isFrameCharacter(text[colon])) ++colon;
    const std::string_view file = text.substr(open + 1, colon - open - 1);
    if (!text.substr(colon).starts_with(':') ||
        !isOneOf(afterLast(file, "."), {"java", "scala", "kt"}))
      continue;
    size_t begin = open;
    while (begin > 0 && isFrameCharacter(text[begin - 1])) --begin;
    const std::string_view method = text.substr(begin, open - begin);
    if (!contains(method, ".")) continue;
    hasFrames = true;
    if (isFrameworks(method)) continue;
    trace.frameFile = file;
    std::from_chars(text.data() + colon + 1, text.data() + text.size(), trace.line);
    break;
  }
  return hasFrames;
}

// As Flink's REST API gives it.
std::string unescaped(std::string_view text) {
  if (!containsAny(text, {"\\n\\t", "\\n ", "\\nat ", "\\nCaused by"})) return std::string(text);
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const bool isEscape = text[i] == '\\' && i + 1 < text.size();
    const char next = isEscape ? text[++i] : text[i];
    plain += !isEscape ? next : next == 'n' ? '\n' : next == 't' ? '\t' : next == 'r' ? '\r' : next;
  }
  return plain;
}

// As a web page gives a type's arguments.
std::string withoutEntities(std::string text) {
  for (const auto& [entity, plain] : {std::pair("&lt;", "<"), std::pair("&gt;", ">")}) {
    for (size_t at = text.find(entity); at != kNowhere; at = text.find(entity, at))
      text.replace(at, std::string_view(entity).size(), plain);
  }
  return text;
}

// As in "java.io.IOException: Broken pipe", which is all that some people paste.
bool namesException(std::string_view text) {
  for (const std::string_view ending : {"Exception", "Error"}) {
    for (size_t at = text.find(ending); at != kNowhere; at = text.find(ending, at + 1)) {
      const std::string_view rest = text.substr(at + ending.size());
      size_t begin = at;
      while (begin > 0 && at - begin < kMostSubjectBytes && isFrameCharacter(text[begin - 1]))
        --begin;
      if ((trim(rest.substr(0, 2)).empty() || rest[0] == ':') && isLower(text[begin]) &&
          std::ranges::count(text.substr(begin, at - begin), '.') >= 2)
        return true;
    }
  }
  return false;
}

// Without the parts that differ from run to run.
std::string_view withoutAddress(std::string_view name) {
  constexpr std::string_view kLambda = "$$Lambda";
  const size_t lambda = name.find(kLambda);
  return name.substr(0, lambda != kNowhere ? lambda + kLambda.size() : name.find('@'));
}

// The class whose field it is, from "…field private long a.B.c accessible".
std::string_view closedClass(std::string_view message) {
  const size_t end = message.find(" accessible");
  const std::string_view field = end != kNowhere ? afterLast(message.substr(0, end), " ") : "";
  return field.substr(0, field.rfind('.'));
}

std::string_view subjectOf(std::string_view text, const Symptom& symptom) {
  const size_t words = text.find(symptom.words);
  if (&symptom.cause == &kClosedPackage) return closedClass(text.substr(words));
  if (symptom.before.empty() && !symptom.after.empty()) {
    const std::string_view name = afterLast(text.substr(0, words), " \t\n\"'`");
    // Prose says "my class is not serializable".
    return std::ranges::any_of(name, isUpper) ? withoutAddress(name) : "";
  }
  // A log's prefix may well hold a lone word such as "operator".
  const bool follows = &symptom.cause == &kStateNotMapped;
  const size_t before = text.find(symptom.before, follows ? words : text.rfind('\n', words) + 1);
  if (symptom.before.empty() || before == kNowhere) return {};
  const std::string_view rest = text.substr(before + symptom.before.size());
  const size_t end = rest.find_first_of(symptom.after == " " ? "\r\n\t\"`,)" : "\r\n");
  const std::string_view subject = rest.substr(0, std::min(rest.find(symptom.after), end));
  return withoutAddress(subject.substr(0, subject.find_last_not_of('.') + 1));
}

// Kryo lists "field (Class)" from the innermost outwards. The job's own class says most.
void readKryoPath(std::string_view text, Trace& trace) {
  std::string fields;
  std::string_view owner;
  for (size_t open = text.find('('); open != kNowhere; open = text.find('(', open + 1)) {
    const std::string_view name = text.substr(open + 1, text.find(')', open) - open - 1);
    if (text[open - 1] != ' ' || name.empty() || !std::ranges::all_of(name, isFrameCharacter) ||
        fields.size() > kMostSubjectBytes)
      break;
    fields.insert(0, concat({".", afterLast(text.substr(0, open - 1), " \t\n")}));
    owner = name;
    if (trace.subject.empty() && !isFrameworks(owner)) trace.subject = owner;
  }
  if (trace.subject.empty()) trace.subject = owner;
  trace.fieldPath = shorten(concat({afterLast(owner, ".$"), fields}), kMostSubjectBytes);
}

// The operator ID in "Could not restore keyed state backend for StreamMap_ID_(1/4)".
std::string_view restoredOperator(std::string_view text) {
  constexpr size_t kIdLength = 32;
  const size_t start = text.find(" state backend for ");
  const size_t end = start != kNowhere ? text.find("_(", start) : kNowhere;
  const std::string_view id = end != kNowhere ? afterLast(text.substr(0, end), "_") : "";
  return id.size() == kIdLength ? id : "";
}

// Flink names a function by the place of its call, as in 'main(Job.java:12)'.
void takePlaceFromSubject(Trace& trace) {
  Trace named;
  findUsersFrame("." + trace.subject, named);
  trace.frameFile = named.frameFile;
  trace.line = named.line;
}

}  // namespace

bool hasCode(std::string_view text) {
  return std::ranges::any_of(linesOf(text), [](std::string_view written) {
    const std::string_view line = trim(written);
    return line.ends_with(");") ||
           (line.ends_with('{') && containsAny(line, {"class ", "object ", ") {"}));
  });
}

std::optional<Trace> readTrace(std::string_view pasted, FileId file) {
  if (!containsAny(pasted, {"Exception", "exception", "Error", " serializable", "type erasure",
                            "used as key", "Generic types", "savepoint state", "as GenericType",
                            "KeyGroupRange", "no timestamp marker"}))
    return std::nullopt;
  const std::string text = unescaped(pasted);
  Trace trace{.cause = &kOtherCause, .location = {file}};
  trace.hasFrames = findUsersFrame(text, trace);
  // Code, a description or a plan may name an exception too.
  if (!trace.hasFrames && contains(text, "{") && contains(text, ";")) return std::nullopt;
  const Symptom* symptom = firstIn(text, kSymptoms);
  if (symptom == nullptr && (trace.hasFrames || namesException(text))) return trace;
  if (symptom == nullptr) symptom = firstIn(text, kLogLines);
  if (symptom == nullptr) return std::nullopt;
  trace.cause = &symptom->cause;
  trace.subject = subjectOf(text, *symptom);
  if (trace.subject.empty() && trace.cause == &kStateIncompatible)
    trace.subject = restoredOperator(text);
  if (trace.cause == &kKryoCrash && contains(text, kKryoPath))
    readKryoPath(std::string_view(text).substr(text.find(kKryoPath)), trace);
  trace.subject = withoutEntities(shorten(trace.subject, kMostSubjectBytes));
  if (trace.line == 0) takePlaceFromSubject(trace);
  if (const size_t at = pasted.find(symptom->words); at != kNowhere)
    trace.location = {file, static_cast<uint32_t>(at),
                      static_cast<uint32_t>(at + symptom->words.size())};
  return trace;
}

std::string_view blamedName(const Trace& trace) {
  std::string_view name = trace.subject;
  if (name.ends_with("$$Lambda")) return "lambda";
  // A type may be given with its fields, as in "PojoType<a.B, fields = [".
  name = name.substr(0, name.find_first_of(",>(#"));
  name = afterLast(name, ".<");
  // An anonymous class has no name but its number.
  const std::string_view inner = afterLast(name, "$");
  return !inner.empty() && isDigit(inner[0]) ? name : inner;
}

std::string_view lessonFor(const Trace& trace) {
  const bool isLambda = trace.cause == &kNotSerializable && trace.subject.ends_with("$$Lambda");
  return isLambda ? "lambda-captures" : trace.cause->lesson;
}

Diagnostic explainTrace(const Trace& trace, const Sources& sources) {
  const std::string& file = sources[trace.location.file].name();
  Diagnostic diagnostic{.message = Message(trace.cause->message, {{"file", file}}),
                        .locations = {trace.location}};
  if (trace.cause->advice != nullptr) diagnostic.advice = Message(trace.cause->advice);
  if (!trace.subject.empty())
    diagnostic.notes.push_back({Message("trace.blames", {{"subject", trace.subject}})});
  if (!trace.fieldPath.empty())
    diagnostic.notes.push_back({Message("trace.field-path", {{"path", trace.fieldPath}})});
  if (trace.line > 0) {
    diagnostic.notes.push_back({Message(
        "trace.frame", {{"file", trace.frameFile}, {"line", static_cast<int64_t>(trace.line)}})});
  }
  return diagnostic;
}

}  // namespace joblens::formats
