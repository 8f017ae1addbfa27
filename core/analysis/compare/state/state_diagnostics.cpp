#include <algorithm>

#include "analysis/compare/comparison.h"
#include "base/text.h"
#include "types/state/snapshot_text.h"

namespace joblens::analysis {
namespace {

using types::Consequence;

// What to do, by the reason for a finding.
constexpr std::pair<std::string_view, const char*> kStateAdvice[] = {
    {"state.why.ttl-on", "state.advice.ttl"},
    {"state.why.ttl-off", "state.advice.ttl"},
    {"state.why.ttl-backend", "state.advice.ttl"},
    {"state.why.constant", "state.advice.constant"},
    {"state.why.class-gone", "state.advice.class"},
    {"state.why.class-unseen", "state.advice.class"},
    {"state.why.field-type", "state.advice.field-type"},
    {"state.why.transient", "state.advice.transient"},
    {"state.why.field-gone", "state.advice.field"},
    {"state.why.kryo-layout", "state.advice.kryo"},
    {"state.why.kryo-object", "state.advice.kryo"},
    {"state.why.kryo-portable", "state.advice.kryo"},
    {"state.why.kryo-release", "state.advice.kryo"},
    {"state.why.schema", "state.advice.schema"},
    {"state.why.custom", "state.advice.answer"},
    {"state.why.doubts", "state.advice.answer"},
};

Message adviceFor(const types::Difference& difference, const char* otherwise) {
  const auto* row = std::ranges::find(kStateAdvice, difference.why.code,
                                      [](const auto& each) { return each.first; });
  return Message(row != std::end(kStateAdvice) ? row->second : otherwise);
}

bool isTimers(const StateChange& change) {
  return change.saved != nullptr && change.saved->kind == types::StateKind::Timers;
}

// Words the changes of one operator's states.
class StateReporter {
 public:
  StateReporter(const Versions& versions, chaining::NodeId old, Comparison& comparison)
      : before_(versions.before),
        old_(old),
        was_(versions.before.graph[old]),
        node_(versions.after.graph[versions.newOf(old)]),
        comparison_(comparison) {}

  void report(const StateChange& change) {
    if (change.fate == StateFate::Dropped) return reportDropped(change);
    if (change.fate <= StateFate::Restored) return;
    const types::Difference& worst = change.differences.front();
    const MessageArgument why{"why", worst.why};
    switch (change.fate) {
      case StateFate::Refused:
        add(Severity::Error,
            change.isKey ? Message("state.key-changed", {why}) : Message("state.refused", {why}),
            change, &worst)
            .advice =
            change.isKey ? Message("state.advice.key") : adviceFor(worst, "state.advice.new-name");
        return;
      case StateFate::Misread:
        add(Severity::Error, Message("state.misread", {why}), change, &worst).advice =
            adviceFor(worst, "state.advice.new-name");
        return;
      case StateFate::Unchecked:
        add(Severity::Warning, Message("state.unchecked", {why}), change, &worst).advice =
            adviceFor(worst, "state.advice.try");
        break;
      case StateFate::Migrated:
        add(Severity::Note, Message("state.migrated", {why}), change, &worst);
        break;
      default:
        break;
    }
    for (const types::Difference& difference : change.differences) {
      if (difference.consequence != Consequence::FieldDropped) continue;
      add(Severity::Warning, Message("state.field-dropped", {{"why", difference.why}}), change,
          &difference)
          .advice = Message("state.advice.field");
    }
  }

 private:
  void reportDropped(const StateChange& change) {
    if (isTimers(change)) {
      add(Severity::Warning, Message("state.timers-dropped"), change).advice =
          Message("state.advice.timers");
      return;
    }
    const bool isSource = was_.source != node_.source;
    Diagnostic& diagnostic = add(Severity::Error, Message("state.dropped"), change);
    diagnostic.advice = isSource ? Message("state.advice.source") : Message("state.advice.dropped");
    if (!node_.states) return;
    // One of these is likely the same state under a new name.
    for (const types::NamedState& state : node_.states->states) {
      const bool isNew = !was_.states || std::ranges::count(was_.states->states, state.name,
                                                            &types::NamedState::name) == 0;
      if (isNew && state.kind != types::StateKind::Timers)
        diagnostic.notes.push_back(
            {Message("state.note.new", {declaration(state)}), state.location});
    }
  }

  static MessageArgument declaration(const types::NamedState& state) {
    const MessageArgument text{
        "text", concat({declarationText(state), " \"", state.name.value_or("…"), "\""})};
    if (hasPart(*state.serializer, types::Encoding::TimeToLive))
      return {"declaration", Message("state.note.with-ttl", {text})};
    return {"declaration", text.text};
  }

  static Message subjectOf(const StateChange& change, const MessageArgument& name) {
    if (change.isKey) return Message("state.subject.key", {name});
    if (change.saved == nullptr) return Message("state.subject.all", {name});
    return Message("state.subject.one", {name, {"state", change.saved->name.value_or("…")}});
  }

  // A note's location would be in the new files, so the old one's is in its text.
  Note oldNote(const MessageArgument& text, Location location) const {
    if (!location) return {Message("state.note.old", {text})};
    const Sources& sources = before_.analysis.request.sources;
    return {Message("state.note.old-at", {text,
                                          {"file", baseName(sources[location.file].name())},
                                          {"line", static_cast<int64_t>(sources.line(location))}})};
  }

  Diagnostic& add(Severity severity, Message message, const StateChange& change,
                  const types::Difference* difference = nullptr) {
    const MessageArgument name{"name", node_.name};
    message.add({{"subject", subjectOf(change, name)}, name, {"id", before_.id(old_)}});
    if (change.saved != nullptr) message.add({{"state", change.saved->name.value_or("")}});
    const Location declared = change.declared != nullptr ? change.declared->location : Location();
    const Location part = difference != nullptr ? difference->declared : Location();
    const Location oldPart = difference != nullptr ? difference->saved : Location();
    Diagnostic& diagnostic = comparison_.report(Side::New, severity, std::move(message),
                                                part       ? part
                                                : declared ? declared
                                                           : node_.location);
    std::vector<Note>& notes = diagnostic.notes;
    if (change.isKey) {
      notes.push_back(oldNote({"declaration", typeText(*was_.states->key)}, was_.location));
      notes.push_back({Message("state.note.new", {{"declaration", typeText(*node_.states->key)}}),
                       node_.location});
    } else if (change.saved != nullptr) {
      notes.push_back(
          oldNote(declaration(*change.saved), oldPart ? oldPart : change.saved->location));
    } else if (was_.states && !was_.states->connector.empty()) {
      notes.push_back(oldNote({"declaration", was_.states->connector}, was_.location));
    }
    if (change.declared != nullptr) {
      notes.push_back({Message("state.note.new", {declaration(*change.declared)}), declared});
      if (change.declared->isLazy && change.fate == StateFate::Refused)
        notes.push_back({Message("state.note.lazy")});
    }
    return diagnostic;
  }

  const Version& before_;
  chaining::NodeId old_;
  const chaining::StreamNode& was_;
  const chaining::StreamNode& node_;
  Comparison& comparison_;
};

}  // namespace

void reportStates(const JobComparison& job, Comparison& comparison) {
  if (!job.versions) return;
  for (size_t index = 0; index < job.states.size(); ++index) {
    const std::vector<StateChange>& changes = job.states[index];
    if (changes.empty()) continue;
    StateReporter reporter(*job.versions, chaining::NodeId(index), comparison);
    // Timers are made of the key and the namespace, so another finding mostly covers them.
    bool coversTimers = false;
    for (const StateChange& change : changes) {
      if (isTimers(change)) continue;
      reporter.report(change);
      coversTimers = coversTimers || change.fate >= StateFate::Unchecked;
    }
    const auto timers = std::ranges::find_if(changes, [](const StateChange& change) {
      return isTimers(change) && change.fate >= StateFate::Unchecked;
    });
    const bool isDropped = timers != changes.end() && timers->fate == StateFate::Dropped;
    if (timers != changes.end() && (!coversTimers || isDropped)) reporter.report(*timers);
  }
}

}  // namespace joblens::analysis
