/** The only parts of Flink's texts that are not compared. docs/accuracy.md lists the same. */

/** The printed object in a message of the closure cleaner. */
const SUBJECT = /^(Object )?(.*?)(?= is not serializable(?:\. The |$))/s;

/** Each captures the text around a name that Joblens shows as "…". */
const UNNAMED = [
  /^(The return type of function ')[^']+(' could not )/,
  /^(Checkpointing is .* InputSelectable:)\S+()$/,
  /^(class )\S+( cannot be cast to class \S+SimpleOperatorFactory ).+/,
  /^(class \S+ cannot be cast to class [\w.$]+)(?:…| \(.+\))()$/,
  /^(Iteration )(?:…|\w+\{.+\})( does not have )/,
  /^(?:…|only \w+ partition|Blocking partition does not)( support buffer timeout ).+()/s,
  /^(java.io.IOException: Serializing the source elements failed: ).+()/s,
  /^(Unrecognized field .+, not marked as ignorable).+()/s,
  /^()…?()$/,
];

/** Drops what differs from run to run: node numbers, and the objects printed in a window's name. */
export function stableName(name: string): string {
  return name
    .replace(
      /TriggerWindow\((?:[^()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))*\)/g,
      "TriggerWindow",
    )
    .replace(/(Iteration(?:Source|Sink))-\d+/g, "$1");
}

export function withoutSubject(message: string): string {
  return message.replace(SUBJECT, "$1…");
}

/** In Joblens's message, "…" may stand for the text of a `toString()`, and for nothing else. */
export function isSameMessage(flink: string, joblens: string): boolean {
  const stable = (text: string) => stableName(text).replace(/-\d+(?= parallelism: )/g, "");
  const unnamed = joblens.includes("…") && UNNAMED.find((pattern) => pattern.test(joblens));
  if (unnamed) return flink.replace(unnamed, "$1…$2") === joblens.replace(unnamed, "$1…$2");
  const subjectOf = (message: string) => SUBJECT.exec(message)?.[2] ?? "";
  const literals = subjectOf(joblens)
    .split("…")
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return (
    stable(withoutSubject(flink)) === stable(withoutSubject(joblens)) &&
    new RegExp(`^${literals.join(".*")}$`, "s").test(subjectOf(flink))
  );
}
