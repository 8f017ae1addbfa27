/**
 * Random jobs in which a condition that the source does not show guards writes. A write goes along
 * some route to a cell, and the job is built from the live cells alone. Where every guarded write
 * goes to a dead cell the program is harmless, and Joblens must be certain.
 */

import { type Cell, cellsOf, localCells, operatorCell } from "./certainty/cells.ts";
import { buildFromUnknownNames, guardByUnknownNames } from "./certainty/collections.ts";
import { type Condition, chooseCondition } from "./certainty/conditions.ts";
import { guard } from "./certainty/guards.ts";
import { Program } from "./certainty/program.ts";
import { indirectly, routeTo } from "./certainty/routes.ts";
import type { Generator } from "./generator.ts";

/** Cells that the guarded writes may go to, and those that their values may come from. */
interface Reach {
  written: Cell[];
  read: Cell[];
}

export const generate: Generator = (random, target) => {
  const program = new Program(random, target);
  const condition = chooseCondition(program);
  const harmless = random.chance(0.4);
  const twins = [cellsOf(program), ...(random.chance(0.3) ? [cellsOf(program)] : [])];
  if (random.chance(0.1)) twins.push(localCells(program));
  const live = twins.flatMap((cells) => cells.slice(0, 1));
  const dead = twins.flatMap((cells) => cells.slice(1));
  if (!harmless && random.chance(0.1)) live.push(operatorCell(program));
  const all = [...live, ...dead];

  const guarded: Reach = { written: harmless ? dead : [...live, ...live, ...all], read: all };
  const steps = Array.from({ length: random.int(1, 2) }, () => () => {
    const cell = random.pick(guarded.written);
    const twin = guarded.written.find((other) => other !== cell && other.kind === cell.kind);
    if (twin && !cell.isLocal && random.chance(0.3)) {
      const [first, second] = random.shuffle([cell, twin]) as [Cell, Cell];
      writeThroughChosenAlias(program, first, second, guarded, condition);
    } else {
      const guarding = random.chance(0.15) ? guardByUnknownNames : guard;
      program.add(guarding(program, condition, write(program, cell, guarded), cell.isLocal));
    }
  });
  for (let left = random.int(0, 2); left > 0; left--) {
    steps.push(() => {
      const cell = random.pick(all);
      const read = harmless && live.includes(cell) ? live : all;
      program.add(write(program, cell, { written: all, read }));
    });
  }
  for (const step of random.shuffle(steps)) step();

  for (const cell of live) cell.use();
  for (const cell of dead) if (random.chance(0.6)) leak(program, cell);
  if (!harmless && random.chance(0.06)) buildFromUnknownNames(program, condition);
  program.options.add(`--otherwise ${condition.setting}`);
  if (!harmless) program.options.add("--may-doubt");
  return program.text();
};

/** Statements that write to the cell. What they need is declared at once, outside any guard. */
function write(program: Program, cell: Cell, reach: Reach, through = cell.name): string {
  const { random } = program;
  const sources = reach.read.filter((other) => other.read && !other.isLocal);
  const source = sources.length > 0 && random.chance(0.25) ? random.pick(sources) : undefined;
  const value = source?.read?.(source.name) ?? `${random.int(2, 9)}`;
  if (cell.isLocal) return `${cell.write(through, value)};`;
  let reference = through;
  for (let left = random.int(0, 2); left > 0; left--) {
    reference = routeTo(program, cell.type, reference, left === 1);
  }
  return indirectly(program, `${cell.write(reference, value)};`);
}

/** The condition decides only which cell is meant. The write itself always happens. */
function writeThroughChosenAlias(
  program: Program,
  usual: Cell,
  other: Cell,
  reach: Reach,
  condition: Condition,
): void {
  const { type } = usual;
  const chosen = program.fresh("chosen");
  const either = `${condition.holds()} ? ${other.name} : ${usual.name}`;
  const choose = program.random.pick([
    () => `${type} ${chosen} = ${either};`,
    () => {
      const picked = program.fresh("picked");
      program.add(`${type} ${picked} = ${usual.name};`);
      program.add(guard(program, condition, `${picked} = ${other.name};`, true));
      return `${type} ${chosen} = ${picked};`;
    },
    () => {
      const slot = program.fresh("slot");
      program.add(`AtomicReference<${type}> ${slot} = new AtomicReference<>(${usual.name});`);
      program.add(guard(program, condition, `${slot}.set(${other.name});`, false));
      return `${type} ${chosen} = ${slot}.get();`;
    },
    () =>
      `${type} ${chosen} = Arrays.asList(${usual.name}, ${other.name}).get(${condition.holds()} ? 1 : 0);`,
    () => {
      const byKey = program.fresh("byKey");
      program.add(`Map<String, ${type}> ${byKey} = new HashMap<>();`);
      program.add(`${byKey}.put("true", ${other.name});`);
      return `${type} ${chosen} = ${byKey}.getOrDefault(${condition.text()}, ${usual.name});`;
    },
    () => {
      const pick = program.fresh("pick");
      program.member(
        `static <T> T ${pick}(boolean first, T a, T b) { if (first) return a; return b; }`,
      );
      return `${type} ${chosen} = ${pick}(${condition.holds()}, ${other.name}, ${usual.name});`;
    },
    () =>
      `${type} ${chosen} = Optional.ofNullable(${condition.text()}).map(text -> ${other.name}).orElse(${usual.name});`,
  ]);
  program.add(choose());
  program.add(write(program, usual, reach, chosen));
}

/** Uses a dead cell in a way that changes neither the graph nor a verdict. */
function leak(program: Program, cell: Cell): void {
  const value = cell.read?.(cell.name);
  if (!value) return;
  const copy = program.fresh("copy");
  program.add(
    program.random.pick([
      `System.out.println("seen " + ${value});`,
      `if (${value} > 3) System.out.println("large");`,
      `env.socketTextStream("host" + ${value}, 9999).print();`,
      `long ${copy} = ${value};\nstream = stream.map(n -> n + ${copy});`,
    ]),
  );
}
