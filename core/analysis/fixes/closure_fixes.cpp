#include <algorithm>
#include <map>

#include "analysis/fixes/edit_lists.h"
#include "analysis/fixes/fixes.h"
#include "analysis/fixes/handed_values.h"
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

std::map<FunctionPlace, std::vector<Diagnostic*>> complaintsIn(Analysis& analysis) {
  std::map<FunctionPlace, std::vector<Diagnostic*>> complaints;
  for (Diagnostic& diagnostic : analysis.findings.diagnostics.all()) {
    if (isComplaint(diagnostic))
      complaints[{diagnostic.job.value_or(0), diagnostic.function.value_or(0)}].push_back(
          &diagnostic);
  }
  return complaints;
}

bool isAboutOuter(const Diagnostic& diagnostic) {
  return isOneOf(diagnostic.message.code, {"closure.outer-kept", "closure.outer-not-cleaned",
                                           "closure.captures-this", "closure.nulled-outer-used"});
}

template <typename T>
void append(std::vector<T>& all, const std::vector<T>& more) {
  all.insert(all.end(), more.begin(), more.end());
}

std::optional<java::OuterEdit> moveToStaticCode(const java::EditedObject& inner) {
  if (inner.object.type->kind == jvm::ClassKind::Lambda) return java::copyOuterValues(inner);
  std::optional<java::OuterEdit> edit = java::createInStaticMethod(inner);
  return edit ? edit : java::makeClassStatic(inner);
}

Message copyTitle(const java::OuterEdit& edit) {
  if (!edit.replacedField.empty())
    return Message("closure.fix-method", {{"field", edit.replacedField}});
  if (!edit.values.empty()) return Message("closure.fix-copy");
  return Message("closure.fix-static", {{"class", join(edit.staticNames, ", ")}});
}

// A function that is pasted alone is a job only for as long as it fails.
bool isSoundAlone(const Analysis& edited) {
  return std::ranges::all_of(edited.findings.diagnostics.all(), [](const Diagnostic& found) {
    return found.severity == Severity::Note || found.message.code == "java.no-job";
  });
}

Fix fixOf(Message title, const java::OuterEdit& edit) {
  Fix fix{std::move(title), edit.edits};
  if (!edit.values.empty()) fix.effects.push_back({Message("closure.effect-copy")});
  if (!edit.staticNames.empty())
    fix.effects.push_back(
        {Message("closure.effect-static", {{"names", join(edit.staticNames, ", ")}})});
  return fix;
}

// The candidates for one function. Each must mend all that is wrong with it.
class ClosureFixer {
 public:
  ClosureFixer(Cache& cache, const Analysis& analysis, FunctionPlace place,
               const std::vector<Diagnostic*>& complaints)
      : cache_(cache),
        classes_(analysis.request.sources,
                 [&cache](const std::string& text) {
                   size_t parsed = 0;
                   return cache.syntaxOf(text, parsed);
                 }),
        analysis_(analysis),
        place_(place),
        function_(analysis.findings.jobs[place.job].functions[place.function]),
        graph_(function_.graph),
        complaints_(complaints) {}

  std::vector<Fix> findFixes() {
    findCulprits();
    const std::optional<Fix> open = openFix();
    if (open && offer(*open, {})) return std::move(fixes_);
    offerOuterFixes();
    if (open && fixes_.empty() && !inner_.empty()) offerAfter(*open);
    return std::move(fixes_);
  }

  // The first reason that was met for not cutting the function loose from its enclosing object.
  std::optional<Message> advice;

 private:
  void offerOuterFixes() {
    if (inner_.empty() || inner_.size() > kMostInnerObjects) return;
    if (const auto edit = editEach(java::copyOuterValues)) offerOuter(copyTitle(*edit), *edit);
    const auto named = std::ranges::find_if(
        inner_, [&](GraphId id) { return graph_[id].type->kind != jvm::ClassKind::Lambda; });
    if (const auto edit = named != inner_.end() ? editEach(moveToStaticCode) : std::nullopt) {
      const std::string_view name = closure::shortName(graph_[*named].type->name);
      const bool isAnonymous = parseInteger(afterLast(name, "$")).has_value();
      offerOuter(isAnonymous ? Message("closure.fix-static-method", {{"class", name}})
                             : Message("closure.fix-static", {{"class", name}}),
                 *edit);
    }
  }

  // What is built in open() may read the enclosing object, so the two edits are made in turn.
  void offerAfter(Fix open) {
    if (!reconcile(open.edits)) return;
    Analysis opened = runEdited(cache_, analysis_, place_.job, open.edits);
    const FunctionPlace place{indexInEntry(), place_.function};
    const std::vector<Diagnostic*> complaints = complaintsIn(opened)[place];
    if (opened.partial || complaints.empty()) return;
    ClosureFixer rest(cache_, opened, place, complaints);
    rest.findCulprits();
    rest.offerOuterFixes();
    isHindered(rest.advice);
    for (Fix& fix : rest.fixes_) {
      std::optional<std::vector<TextEdit>> both = compose(open.edits, fix.edits);
      if (!both) continue;
      fix.edits = std::move(*both);
      fix.effects.push_back({open.title});
      offer(std::move(fix), {});
    }
  }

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

  std::optional<Fix> openFix() {
    std::optional<std::vector<TextEdit>> edits =
        java::buildInOpen({graph_[jvm::ObjectGraph::kRoot], classes_}, fields_,
                          *analysis_.settingsOf(place_.job).release);
    if (!edits) return std::nullopt;
    return Fix{Message("closure.fix-open", {{"fields", join(fields_, ", ")}}),
               std::move(*edits),
               {{Message("closure.effect-open")}}};
  }

  std::optional<java::OuterEdit> editEach(
      std::optional<java::OuterEdit> (*make)(const java::EditedObject&)) {
    java::OuterEdit all;
    try {
      for (const GraphId id : inner_) {
        const std::optional<java::OuterEdit> edit = make({graph_[id], classes_, all.newNames});
        if (!edit) return std::nullopt;
        append(all.edits, edit->edits);
        append(all.values, edit->values);
        append(all.staticNames, edit->staticNames);
        append(all.newNames, edit->newNames);
        if (all.replacedField.empty()) all.replacedField = edit->replacedField;
      }
    } catch (const java::Obstacle& obstacle) {
      isHindered(obstacle.advice);
      return std::nullopt;
    }
    return all;
  }

  void offerOuter(Message title, const java::OuterEdit& edit) {
    // Checked alone, the edited class is given unknown values, which pass for serializable.
    if (isAlone() && isHindered(findUnfitValue(graph_, edit.values))) return;
    offer(fixOf(std::move(title), edit), edit.values);
  }

  bool isHindered(const std::optional<Message>& reason) {
    if (!advice) advice = reason;
    return reason.has_value();
  }

  bool offer(Fix fix, std::span<const java::HandedValue> values) {
    if (!reconcile(fix.edits)) return false;
    if (!works(runEdited(cache_, analysis_, place_.job, fix.edits), values)) return false;
    fixes_.push_back(std::move(fix));
    return true;
  }

  // The function was pasted without a job.
  bool isAlone() const {
    const std::string id = "alone:" + analysis_.findings.jobs[place_.job].entry;
    return std::ranges::count(analysis_.findings.assumptions, id, &Assumption::id) > 0;
  }

  // An edited analysis has only the jobs of this job's entry.
  size_t indexInEntry() const {
    const std::span<const flink::Job> jobs = analysis_.findings.jobs;
    return static_cast<size_t>(
        std::ranges::count(jobs.first(place_.job), jobs[place_.job].entry, &flink::Job::entry));
  }

  bool works(const Analysis& edited, std::span<const java::HandedValue> values) {
    const flink::Job& before = analysis_.findings.jobs[place_.job];
    const size_t index = indexInEntry();
    if (isAlone() && edited.findings.jobs.empty()) return isSoundAlone(edited);
    if (edited.partial || index >= edited.findings.jobs.size()) return false;
    const flink::Job& after = edited.findings.jobs[index];
    // Where the program caught the failure, other code runs after the function now.
    const bool isSameFunction = place_.function < after.functions.size() &&
                                after.functions[place_.function].call == function_.call;
    if (!isSameFunction) return false;
    const closure::Function& mended = after.functions[place_.function];
    if (mended.at(function_.level).outcome == closure::Outcome::Fails) {
      isHindered(findUnfitValue(mended.graph, values));
      return false;
    }
    if ((before.certain && !after.certain) ||
        isHindered(findLateValue(graph_, mended.graph, values)))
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
  java::SourceClasses classes_;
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
  const std::optional<Focus>& focus = analysis.request.focus;
  size_t tried = 0;
  for (const auto& [place, diagnostics] : complaintsIn(analysis)) {
    if (!analysis.detailedFunction(place.job, place.function)) continue;
    const bool isFocus = focus && focus->job == place.job && focus->function == place.function;
    if (++tried > kMostFunctionsFixed && !isFocus) continue;
    ClosureFixer fixer(cache, analysis, place, diagnostics);
    const std::vector<Fix> fixes = fixer.findFixes();
    // Where there is an error, the fixes are for that.
    size_t copies = 0;
    for (Diagnostic* diagnostic : diagnostics) {
      if (diagnostic->severity != diagnostics[0]->severity) continue;
      if (++copies <= kMostCopiesOfAFix) {
        diagnostic->fixes = fixes;
      } else if (!fixes.empty()) {
        diagnostic->advice = Message("advice.same-fix");
      }
      if (fixes.empty() && isAboutOuter(*diagnostic)) diagnostic->advice = fixer.advice;
    }
  }
}

}  // namespace joblens::analysis
