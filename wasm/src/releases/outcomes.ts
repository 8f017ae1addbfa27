/** Groups the releases by what they say of one subject. */
import type { Fact, IdBasis } from "./facts.ts";
import { releaseRange } from "./range.ts";
import type { ReleaseOutcome } from "./types.ts";
import type { Words } from "./words.ts";

export interface Observation {
  release: string;
  fact: Pick<Fact, "value" | "variant" | "reason" | "severity" | "idBasis">;
}

/** A reason that names its own release then stands for all that share it. */
function sharedReason(group: Observation[], all: string[]): string | undefined {
  const range = releaseRange(
    group.map(({ release }) => release),
    all,
  );
  const reasons = group.map(({ release, fact }) => fact.reason?.replace(release, range));
  return reasons.every((each) => each === reasons[0]) ? reasons[0] : group[0]?.fact.reason;
}

function whyIdChanged(before: IdBasis, after: IdBasis, words: Words): string {
  const { uid } = after.operator;
  if (uid !== before.operator.uid) return uid ? words.hasUid(uid) : words.lostUid;
  if (after.chainsTo.length !== before.chainsTo.length) {
    const names = after.chainsTo.map(({ name }) => name).join(", ");
    return names ? words.chainsTo(names) : words.chainsToNone;
  }
  const changed = after.inputs.find(({ id }, at) => id !== before.inputs[at]?.id);
  return changed ? words.inputChanged(changed.name) : words.renumbered;
}

/** An ID has no reason of its own, but a change from the release before has. */
function idChange(before: Observation | undefined, after: Observation, words: Words) {
  const [old, current] = [before?.fact.idBasis, after.fact.idBasis];
  if (!before || !old || !current) return {};
  const why = whyIdChanged(old, current, words);
  if (old.operator.state !== "yes" || current.operator.uidHash) return { reason: why };
  return { reason: `${why} ${words.holdsState(before.release)}`, severity: "warning" as const };
}

export function outcomesOf(seen: Observation[], all: string[], words: Words): ReleaseOutcome[] {
  const groups = new Map<string, [Observation, ...Observation[]]>();
  for (const each of seen) {
    const key = `${each.fact.value}\0${each.fact.variant}`;
    const group = groups.get(key);
    if (group) group.push(each);
    else groups.set(key, [each]);
  }
  if (groups.size < 2) return [];
  return [...groups.values()].map((group) => {
    const [first] = group;
    return {
      releases: group.map(({ release }) => release),
      value: first.fact.value,
      reason: sharedReason(group, all),
      severity: first.fact.severity,
      ...idChange(seen[seen.indexOf(first) - 1], first, words),
    };
  });
}
