import { basename } from "node:path";
import { caseNames, readCase } from "../support/cases.ts";
import { labelOf, type Recording, readRecordings, writeRecordings } from "../support/recordings.ts";
import { patchOf } from "../support/releases.ts";
import type { Options } from "./options.ts";
import { askFlink, type Target, targetOf } from "./probe.ts";

const FIRST_RELEASES = ["1.15", "1.20", "2.3"].map(patchOf);

const isOn = (target: Target) => (recording: Recording) =>
  recording.flink === target.flink && recording.java === target.java;

/** Those asked for, else those that the folder already has. */
function targetsOf(recordings: Recording[], options: Options): Target[] {
  const recorded = recordings.length > 0 ? recordings.map(({ flink }) => flink) : FIRST_RELEASES;
  const targets: Target[] =
    options.flink || options.java || recordings.length === 0
      ? (options.flink ?? recorded).map((flink) => targetOf(flink, options.java))
      : recordings.map(({ flink, java }) => targetOf(flink, java));
  return [...new Map(targets.map((target) => [JSON.stringify(target), target])).values()];
}

export async function record(options: Options): Promise<boolean> {
  let complete = true;
  for (const folder of options.folders) {
    const names = caseNames(folder);
    const programs = names
      .filter((name) => options.case.test(name))
      .map((name) => readCase(folder, name));
    let recordings = readRecordings(folder).filter((old) => names.includes(old.case));
    for (const target of targetsOf(recordings, options)) {
      recordings = recordings.filter((old) => !(isOn(target)(old) && options.case.test(old.case)));
      for (const answer of (await askFlink(programs, target)).values()) {
        if ("case" in answer) recordings.push(answer);
        else console.log(`not on ${target.flink}: ${answer.compileError.replace(/\s+/g, " ")}`);
      }
      writeRecordings(folder, recordings);
    }
    const unrecorded = names.filter((name) => !recordings.some((one) => one.case === name));
    console.log(`${basename(folder)}: ${recordings.length} recordings`);
    if (unrecorded.length > 0) console.log(`No recording for ${unrecorded.join(", ")}`);
    complete &&= unrecorded.length === 0;
  }
  return complete;
}

export function selectRecordings(options: Options): { folder: string; recording: Recording }[] {
  return options.folders.flatMap((folder) =>
    readRecordings(folder)
      .filter((one) => options.case.test(one.case) && (options.flink?.includes(one.flink) ?? true))
      .filter((one) => !options.java || one.java === targetOf(one.flink, options.java).java)
      .map((recording) => ({ folder, recording })),
  );
}

/** The chosen recordings with their programs, for each release and JDK. */
export function recordedCases(options: Options) {
  const selected = selectRecordings(options);
  if (selected.length === 0) throw new Error("No recording matches these options.");
  const recordings = selected.map(({ recording }) => recording);
  return targetsOf(recordings, options).map((target) => ({
    target,
    cases: selected
      .filter(({ recording }) => isOn(target)(recording))
      .map(({ folder, recording }) => ({ recording, program: readCase(folder, recording.case) })),
  }));
}

export async function checkRecordings(options: Options): Promise<boolean> {
  let allHold = true;
  for (const { target, cases } of recordedCases(options)) {
    const answers = await askFlink(
      cases.map(({ program }) => program),
      target,
    );
    let holding = 0;
    for (const { program, recording } of cases) {
      const recorded = JSON.stringify(recording);
      const live = JSON.stringify(answers.get(program));
      if (recorded === live) holding++;
      else console.log(`${labelOf(recording)}\n  recorded: ${recorded}\n  live:     ${live}`);
    }
    console.log(`Flink ${target.flink}: ${holding} of ${cases.length} recordings hold`);
    allHold &&= holding === cases.length;
  }
  return allHold;
}
