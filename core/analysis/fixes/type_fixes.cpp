// Fixes for record types: a stated type for an erased lambda, what a class lacks to be a POJO, and
// a key's hashCode().
#include <algorithm>

#include "analysis/fixes/fixes.h"
#include "base/text.h"
#include "frontend/java/edits/records/record_edits.h"
#include "frontend/java/edits/source_classes.h"

namespace joblens::analysis {
namespace {

// Each candidate costs an analysis.
constexpr size_t kMostTypeFixesTried = 8;

const Note* noteWith(const Diagnostic& diagnostic, std::string_view code) {
  const auto found = std::ranges::find_if(
      diagnostic.notes, [&](const Note& note) { return note.message.code == code; });
  return found != diagnostic.notes.end() ? &*found : nullptr;
}

bool mentions(const Diagnostic& diagnostic, Location place) {
  return std::ranges::count(diagnostic.locations, place) > 0 ||
         std::ranges::count(diagnostic.notes, place, &Note::location) > 0;
}

const types::TypeInfo* findPart(const types::TypeRef& type, const auto& test) {
  if (!type) return nullptr;
  if (test(*type)) return type.get();
  for (const types::Component& component : type->components) {
    if (const types::TypeInfo* found = findPart(component.type, test)) return found;
  }
  return nullptr;
}

// Among all the types of a job, at any depth.
const types::TypeInfo* findType(const flink::Job& job, const auto& test) {
  std::vector<types::TypeRef> all;
  for (const chaining::StreamNode& node : job.streamGraph.nodes) {
    all.insert(all.end(), {node.outputType, node.keyType});
    all.insert(all.end(), node.stateTypes.begin(), node.stateTypes.end());
  }
  for (const chaining::StreamEdge& edge : job.streamGraph.edges) all.push_back(edge.sideOutputType);
  for (const types::TypeRef& type : all) {
    if (const types::TypeInfo* found = findPart(type, test)) return found;
  }
  return nullptr;
}

size_t countErrors(const Analysis& analysis, std::string_view entry) {
  return static_cast<size_t>(
      std::ranges::count_if(analysis.findings.diagnostics.all(), [&](const Diagnostic& each) {
        return each.severity == Severity::Error &&
               (!each.job || analysis.findings.jobs[*each.job].entry == entry);
      }));
}

class TypeFixer {
 public:
  TypeFixer(Cache& cache, const Analysis& analysis)
      : cache_(cache),
        analysis_(analysis),
        classes_(analysis.request.sources, [&cache](const std::string& text) {
          size_t parsed = 0;
          return cache.syntaxOf(text, parsed);
        }) {}

  std::optional<Fix> fixFor(const Diagnostic& diagnostic) {
    if (tried_ >= kMostTypeFixesTried) return std::nullopt;
    const std::string_view code = diagnostic.message.code;
    std::optional<Fix> fix;
    if (const Note* full = noteWith(diagnostic, "types.full-type")) {
      fix = stateType(diagnostic, *full);
    } else if (const Note* declared = noteWith(diagnostic, "types.declared")) {
      fix = mendKey(diagnostic, declared->location);
    } else if (isOneOf(code, {"types.kryo-network", "types.kryo-state", "types.kryo-copy",
                              "types.generic-disabled"})) {
      fix = mendClass(diagnostic);
    }
    return fix;
  }

 private:
  const flink::Job& jobOf(const Diagnostic& diagnostic) const {
    return analysis_.findings.jobs[*diagnostic.job];
  }

  java::Trail trailTo(java::Syntax kind, Location location) {
    const java::Trail root = location ? classes_.rootOf(location.file) : java::Trail();
    return root ? root.downTo(kind, location) : root;
  }

  Analysis tryEdits(const Diagnostic& diagnostic, std::vector<TextEdit> edits) {
    ++tried_;
    return runEdited(cache_, analysis_, *diagnostic.job, std::move(edits));
  }

  // It must take an error away, or where it is for a warning, add none.
  bool helps(const Diagnostic& diagnostic, const Analysis& edited) const {
    const std::string& entry = jobOf(diagnostic).entry;
    return !edited.partial && !edited.findings.jobs.empty() &&
           countErrors(edited, entry) + (diagnostic.severity == Severity::Error ? 1 : 0) <=
               countErrors(analysis_, entry);
  }

  // Behind returns(), the call has no target any more. The lambda alone must then give the type.
  bool standsAlone(const Diagnostic& diagnostic, const java::Trail& call, const Note& full) {
    const Analysis probe =
        tryEdits(diagnostic, {call.insert(call.last().end, ".setBufferTimeout(1)")});
    return std::ranges::any_of(probe.findings.diagnostics.all(), [&](const Diagnostic& found) {
      const Note* own = noteWith(found, full.message.code);
      return own != nullptr && own->location == full.location &&
             own->message.arguments[0].text == full.message.arguments[0].text;
    });
  }

  std::optional<Fix> stateType(const Diagnostic& diagnostic, const Note& full) {
    const java::Trail call = trailTo(java::Syntax::Call, full.location);
    if (!call || call.last().size() == 0) return std::nullopt;
    const std::string& type = full.message.arguments[0].text;
    const bool awaitsReturns = diagnostic.message.code == "graph.erased-type";
    Fix fix;
    if (awaitsReturns && standsAlone(diagnostic, call, full)) {
      fix = {Message("types.fix-returns"), addReturns(call, type)};
    } else if (call.last().size() == 1) {
      fix = {Message("types.fix-argument", {{"call", call.last().text}}),
             addTypeArgument(call, type)};
    }
    if (fix.edits.empty() || !helps(diagnostic, tryEdits(diagnostic, fix.edits)))
      return std::nullopt;
    return fix;
  }

  std::optional<Fix> mendKey(const Diagnostic& diagnostic, Location declared) {
    const types::TypeInfo* key = findType(
        jobOf(diagnostic), [&](const types::TypeInfo& type) { return type.location == declared; });
    const java::Trail trail = trailTo(java::Syntax::Class, declared);
    java::RecordEdits edits = key != nullptr && trail ? addHashCode(trail, *key) : std::nullopt;
    if (!edits || !helps(diagnostic, tryEdits(diagnostic, *edits))) return std::nullopt;
    return Fix{Message("types.fix-hash-code", {{"type", shortName(*key)}}),
               std::move(*edits),
               {{Message("types.effect-equality")}}};
  }

  std::optional<Fix> mendClass(const Diagnostic& diagnostic) {
    const types::TypeInfo* generic = findType(jobOf(diagnostic), [&](const types::TypeInfo& type) {
      const auto failed = std::ranges::find(type.rules, false, &types::RuleResult::holds);
      return failed != type.rules.end() && mentions(diagnostic, failed->location);
    });
    const java::Trail trail =
        generic != nullptr ? trailTo(java::Syntax::Class, generic->location) : java::Trail();
    java::RecordEdits edits = trail ? makePojo(trail, *generic) : std::nullopt;
    if (!edits) return std::nullopt;
    const Analysis edited = tryEdits(diagnostic, *edits);
    const auto isMended = [&](const flink::Job& job) {
      const auto isOwn = [&](const types::TypeInfo& type) {
        return type.className == generic->className;
      };
      // The types of a function's own state are listed only while they need Kryo.
      return findType(job, isOwn) == nullptr ||
             findType(job, [&](const types::TypeInfo& type) {
               return isOwn(type) && type.is(types::Category::Pojo);
             }) != nullptr;
    };
    if (!helps(diagnostic, edited) || !std::ranges::all_of(edited.findings.jobs, isMended))
      return std::nullopt;
    return Fix{Message("types.fix-pojo", {{"type", shortName(*generic)}}),
               std::move(*edits),
               {{Message("types.effect-format")}}};
  }

  Cache& cache_;
  const Analysis& analysis_;
  java::SourceClasses classes_;
  size_t tried_ = 0;
};

}  // namespace

void addTypeFixes(Cache& cache, Analysis& analysis) {
  if (analysis.input != formats::InputKind::Java || analysis.partial) return;
  TypeFixer fixer(cache, analysis);
  for (Diagnostic& diagnostic : analysis.findings.diagnostics.all()) {
    if (!diagnostic.job || !analysis.detailed(*diagnostic.job)) continue;
    if (std::optional<Fix> fix = fixer.fixFor(diagnostic)) {
      diagnostic.fixes.push_back(std::move(*fix));
      diagnostic.advice.reset();
    }
  }
}

}  // namespace joblens::analysis
