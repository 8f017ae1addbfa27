#include <algorithm>
#include <map>

#include "analysis/fixes/fixes.h"
#include "base/text.h"
#include "closure/explain.h"
#include "frontend/java/edits/closure_edits.h"

namespace joblens::analysis {
namespace {

using jvm::GraphId;

// Each candidate costs an analysis. A request's focus reaches the functions beyond these.
constexpr size_t kMostFunctionsFixed = 8;
constexpr size_t kMostInnerObjects = 8;
// A fix can have an edit for each complaint, so a copy beside each would grow with their square.
constexpr size_t kMostCopiesOfAFix = 20;

struct FunctionPlace {
  size_t job = 0;
  size_t function = 0;

  auto operator<=>(const FunctionPlace&) const = default;
};

bool isComplaint(const Diagnostic& diagnostic) {
  return diagnostic.severity != Severity::Note && diagnostic.job && diagnostic.function &&
         diagnostic.message.code.starts_with("closure.");
}

bool haveOverlap(std::vector<TextEdit> edits) {
  std::ranges::stable_sort(edits, {}, &TextEdit::location);
  return std::ranges::adjacent_find(edits, [](const TextEdit& left, const TextEdit& right) {
           return left.location.file == right.location.file &&
                  (left.location.end > right.location.begin || left.location == right.location);
         }) != edits.end();
}

// The candidates for one function. Each must mend all that is wrong with it.
class ClosureFixer {
 public:
  ClosureFixer(Cache& cache, const Analysis& analysis, FunctionPlace place,
               const std::vector<Diagnostic*>& complaints)
      : cache_(cache),
        analysis_(analysis),
        place_(place),
        function_(analysis.findings.jobs[place.job].functions[place.function]),
        graph_(function_.graph),
        complaints_(complaints) {}

  std::vector<Fix> findFixes() {
    findCulprits();
    const std::optional<Fix> open = openFix();
    if (open) offer(*open);
    if (inner_.empty() || inner_.size() > kMostInnerObjects || !fixes_.empty())
      return std::move(fixes_);
    const std::string_view name = closure::shortName(graph_[inner_[0]].type->name);
    const bool isAnonymous = parseInteger(afterLast(name, "$")).has_value();
    const Message makeStatic = isAnonymous ? Message("closure.fix-static-method", {{"class", name}})
                                           : Message("closure.fix-static", {{"class", name}});
    for (std::optional<Fix> fix : {outerFix(java::copyOuterFields, Message("closure.fix-copy")),
                                   outerFix(java::makeClassStatic, makeStatic)}) {
      if (!fix || offer(*fix) || !open) continue;
      fix->edits.insert(fix->edits.end(), open->edits.begin(), open->edits.end());
      fix->effects.push_back({open->title});
      offer(*fix);
    }
    return std::move(fixes_);
  }

 private:
  void findCulprits() {
    for (const jvm::LinkPath& path : function_.at(function_.level).paths) {
      const auto hidden = std::ranges::find_if(path, [&](jvm::LinkRef at) {
        return graph_[at].kind == jvm::LinkKind::Outer || graph_[at].sourceName == "this";
      });
      if (hidden != path.end()) {
        addInner(hidden->object);
      } else if (!path.empty()) {
        addField(graph_[path[0]].name);
      }
    }
    for (const Diagnostic* complaint : complaints_) {
      const Message& message = complaint->message;
      if (message.code == "closure.nulled-outer-used") addInner(jvm::ObjectGraph::kRoot);
      if (message.code == "closure.transient-not-rebuilt") addField(message.arguments.back().text);
    }
  }

  void addInner(GraphId id) {
    const bool isKnown = std::ranges::any_of(
        inner_, [&](GraphId other) { return graph_[other].type == graph_[id].type; });
    if (!isKnown) inner_.push_back(id);
  }

  void addField(const std::string& name) {
    if (std::ranges::count(fields_, name) == 0) fields_.push_back(name);
  }

  java::Edits edit(GraphId id, const auto& make) {
    const Location location = graph_[id].type->location;
    if (!location || graph_[id].type->origin != jvm::Origin::User) return std::nullopt;
    const Sources& sources = analysis_.request.sources;
    size_t parsed = 0;
    const auto tree = cache_.syntaxOf(sources[location.file].text(), parsed);
    if (!tree->errors.empty()) return std::nullopt;
    return make(java::EditedObject{graph_[id], sources, *tree});
  }

  std::optional<Fix> openFix() {
    java::Edits edits = edit(jvm::ObjectGraph::kRoot, [&](const java::EditedObject& function) {
      return java::buildInOpen(function, fields_, *analysis_.settings.release);
    });
    if (!edits) return std::nullopt;
    return Fix{Message("closure.fix-open", {{"fields", join(fields_, ", ")}}),
               std::move(*edits),
               {{Message("closure.effect-open")}}};
  }

  std::optional<Fix> outerFix(java::Edits (*make)(const java::EditedObject&), Message title) {
    Fix fix{std::move(title)};
    for (const GraphId id : inner_) {
      const java::Edits edits = edit(id, make);
      if (!edits) return std::nullopt;
      fix.edits.insert(fix.edits.end(), edits->begin(), edits->end());
      const jvm::GraphClass& type = *graph_[id].type;
      if (fix.effects.empty() && (type.readsOuter || type.kind == jvm::ClassKind::Lambda))
        fix.effects.push_back({Message("closure.effect-copy")});
    }
    return fix;
  }

  bool offer(const Fix& fix) {
    if (haveOverlap(fix.edits) || !works(runEdited(cache_, analysis_, place_.job, fix.edits)))
      return false;
    fixes_.push_back(fix);
    return true;
  }

  // The edited analysis has only the jobs of this job's entry.
  bool works(const Analysis& edited) const {
    const std::vector<flink::Job>& jobs = analysis_.findings.jobs;
    const flink::Job& before = jobs[place_.job];
    const auto index = static_cast<size_t>(std::count_if(
        jobs.data(), &before, [&](const flink::Job& job) { return job.entry == before.entry; }));
    if (edited.partial || index >= edited.findings.jobs.size()) return false;
    const flink::Job& after = edited.findings.jobs[index];
    // Where the program caught the failure, other code runs after the function now.
    const bool isSameFunction = place_.function < after.functions.size() &&
                                after.functions[place_.function].call == function_.call;
    if (!isSameFunction || (before.certain && !after.certain) ||
        after.functions[place_.function].at(function_.level).outcome == closure::Outcome::Fails)
      return false;
    // Complaints by code: those that may remain, less those that do.
    std::map<std::string_view, int> allowed;
    const bool fails = function_.failure().has_value();
    for (const Diagnostic& diagnostic : analysis_.findings.diagnostics.all()) {
      const bool isOurs = std::ranges::count(complaints_, &diagnostic) > 0;
      if (diagnostic.job.value_or(place_.job) == place_.job &&
          (!isOurs || (fails && diagnostic.severity == Severity::Warning)))
        ++allowed[diagnostic.message.code];
    }
    return std::ranges::all_of(edited.findings.diagnostics.all(), [&](const Diagnostic& found) {
      return found.severity == Severity::Note || found.job.value_or(index) != index ||
             allowed[found.message.code]-- > 0;
    });
  }

  Cache& cache_;
  const Analysis& analysis_;
  FunctionPlace place_;
  const closure::Function& function_;
  const jvm::ObjectGraph& graph_;
  const std::vector<Diagnostic*>& complaints_;
  // Objects that hold on to their enclosing object, and the function's own fields that fail.
  std::vector<GraphId> inner_;
  std::vector<std::string> fields_;
  std::vector<Fix> fixes_;
};

}  // namespace

void addClosureFixes(Cache& cache, Analysis& analysis) {
  if (analysis.input != formats::InputKind::Java || analysis.partial) return;
  std::map<FunctionPlace, std::vector<Diagnostic*>> complaints;
  for (Diagnostic& diagnostic : analysis.findings.diagnostics.all()) {
    if (isComplaint(diagnostic))
      complaints[{diagnostic.job.value_or(0), diagnostic.function.value_or(0)}].push_back(
          &diagnostic);
  }
  const std::optional<Focus>& focus = analysis.request.focus;
  size_t tried = 0;
  for (const auto& [place, diagnostics] : complaints) {
    if (!analysis.detailedFunction(place.job, place.function)) continue;
    const bool isFocus = focus && focus->job == place.job && focus->function == place.function;
    if (++tried > kMostFunctionsFixed && !isFocus) continue;
    const std::vector<Fix> fixes = ClosureFixer(cache, analysis, place, diagnostics).findFixes();
    // Where there is an error, the fixes are for that.
    size_t copies = 0;
    for (Diagnostic* diagnostic : diagnostics) {
      if (diagnostic->severity == diagnostics[0]->severity && ++copies <= kMostCopiesOfAFix)
        diagnostic->fixes = fixes;
    }
  }
}

}  // namespace joblens::analysis
