#include "frontend/trace/trace.h"

#include <algorithm>
#include <charconv>

#include "base/text.h"
#include "frontend/text/scanning.h"

namespace joblens::formats {
namespace {

constexpr size_t kMostSubjectBytes = 300;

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
constexpr TraceCause kKryoCrash{"kryo-crash", "trace.kryo-crash", "trace.advice.kryo-crash",
                                "types.kryo-crash types.kryo-lambda", "list-in-pojo"};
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
    {"Unable to make field", kClosedPackage},
    {"Generic types have been disabled", kGenericsDisabled, "and type ", " is treated"},
    {") cannot be used as key", kInvalidKey, "This type (", ") cannot be used"},
    {"cannot be used as key", kInvalidKey, "Type ", " cannot be used"},
    {"Cannot map checkpoint/savepoint state", kStateNotMapped, "state for operator ", " "},
    {"There is no operator for the state", kStateNotMapped, "operator for the state ", " "},
    {"Max parallelism mismatch", kStateIncompatible, "Cannot map operator ", " "},
    {"StateMigrationException", kStateIncompatible},
    {"must not be incompatible with the old state serializer", kStateIncompatible},
    {"missing no-arg constructor", kKryoCrash, "no-arg constructor): ", " "},
    {"Serialization trace:", kKryoCrash, "(", ")"},
    {"KryoException", kKryoCrash},
    {"NotSerializableException", kNotSerializable, "NotSerializableException: ", " "},
    {" is not serializable", kNotSerializable, "", " is not serializable"},
    {"Task not serializable", kNotSerializable},
    {"The generic type parameters of", kErasedType, "type parameters of '", "'"},
    {"Type of TypeVariable", kErasedType, "' in 'class ", "'"},
    {"Could not determine TypeInformation for the OutputTag", kErasedType, "for the ", " "},
    {"due to type erasure", kErasedType, "return type of function '", "'"},
    {"com.esotericsoftware.kryo.serializers.", kKryoCrash},
};

bool isFrameCharacter(char c) {
  return isNameCharacter(c) || c == '.' || c == '$' || c == '<' || c == '>' || (c & 0x80) != 0;
}

bool isFrameworks(std::string_view method) {
  if (method.starts_with("org.apache.flink."))
    return !containsAny(method, {".examples.", ".training.", ".playground", ".walkthrough."});
  return startsWithAny(method, {"java.",
                                "javax.",
                                "jdk.",
                                "sun.",
                                "com.sun.",
                                "scala.",
                                "kotlin.",
                                "akka.",
                                "org.apache.",
                                "com.esotericsoftware.",
                                "com.twitter.chill.",
                                "com.fasterxml.",
                                "com.google.",
                                "com.intellij.",
                                "io.netty.",
                                "org.junit.",
                                "org.gradle.",
                                "org.codehaus.",
                                "org.rocksdb.",
                                "org.springframework."});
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
  const size_t lineStart = text.rfind('\n', words) + 1;
  // A bracket is common, so it counts only behind the words.
  const size_t before = text.find(symptom.before, symptom.before == "(" ? words : lineStart);
  if (symptom.before.empty() || before == kNowhere) return {};
  const std::string_view rest = text.substr(before + symptom.before.size());
  const size_t end = rest.find_first_of(symptom.after == " " ? "\r\n\t\"`,)" : "\r\n");
  const std::string_view subject = rest.substr(0, std::min(rest.find(symptom.after), end));
  return withoutAddress(subject.substr(0, subject.find_last_not_of('.') + 1));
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
                            "used as key", "Generic types", "savepoint state"}))
    return std::nullopt;
  const std::string text = unescaped(pasted);
  Trace trace{.cause = &kOtherCause, .location = {file}};
  trace.hasFrames = findUsersFrame(text, trace);
  // Code, a description or a plan may name an exception too.
  if (!trace.hasFrames && contains(text, "{") && contains(text, ";")) return std::nullopt;
  const auto* symptom = std::ranges::find_if(
      kSymptoms, [&](const Symptom& each) { return contains(text, each.words); });
  if (symptom == std::end(kSymptoms))
    return trace.hasFrames || namesException(text) ? std::optional(trace) : std::nullopt;
  trace.cause = &symptom->cause;
  trace.subject = shorten(subjectOf(text, *symptom), kMostSubjectBytes);
  if (const size_t at = pasted.find(symptom->words); at != kNowhere)
    trace.location = {file, static_cast<uint32_t>(at),
                      static_cast<uint32_t>(at + symptom->words.size())};
  return trace;
}

std::string_view blamedName(const Trace& trace) {
  std::string_view name = trace.subject;
  if (name.ends_with("$$Lambda")) return "lambda";
  // A type may be given with its fields, as in "PojoType<a.B, fields = [".
  name = name.substr(0, name.find_first_of(",>("));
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
  if (trace.line > 0) {
    diagnostic.notes.push_back({Message(
        "trace.frame", {{"file", trace.frameFile}, {"line", static_cast<int64_t>(trace.line)}})});
  }
  return diagnostic;
}

}  // namespace joblens::formats
