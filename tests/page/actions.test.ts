/** Plays random actions against the page's state, and against a plain account of what is expected. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { completeLeftSaves, listDrafts, loadDraft } from "../../web/src/state/drafts.ts";
import { pack, unpack } from "../../web/src/state/link.ts";
import { published, workspaceOf } from "../../web/src/state/workspace.ts";
import { Random } from "../conformance/generate/random.ts";
import { SEED } from "../property/samples.ts";
import { emptyStorage } from "./browser-storage.ts";
import { Tab } from "./tab.ts";

const [GAMES, MOVES] = [60, 60];
/** Two of the jobs share a name. Every word that is a job's own begins with its mark. */
const CLASSES = { red: "Orders", green: "Main", blue: "Main", grey: "Clicks" };
const MARKS = Object.keys(CLASSES);

function sourceOf(mark) {
  return `public class ${CLASSES[mark]} {
  public static void main(String[] args) throws Exception {
    var env = StreamExecutionEnvironment.getExecutionEnvironment();
    String ${mark}Password = "${mark}1 ${mark}2 ${mark}3 ${mark}4 ${mark}5 ${mark}6";
    ${Array.from({ length: 30 }, (_, n) => `int ${mark}Field${n};`).join(" ")}
    env.fromSequence(1, 9).name("${mark}Source")
      .map(n -> n).name("${mark}Last").setParallelism(2)
      .print();
    env.execute();
  }
}`;
}

const jobOf = (mark) => ({ mark, text: sourceOf(mark), isDraft: true });

class Game {
  tab = new Tab();
  disk = emptyStorage();
  /** Every job that should have a draft, and the open one. */
  jobs = new Set();
  job = { ...jobOf("red"), isDraft: false };
  history = { undo: [], redo: [] };
  /** The names at the ends of the edge that the user opened, if nothing has closed it since. */
  edge;
  edits = 0;

  constructor(random) {
    this.random = random;
    const example = workspaceOf([{ name: "Orders.java", text: this.job.text }]);
    this.session.open(example, { kind: "example", given: example.options });
  }

  get session() {
    return this.tab.session;
  }

  edited(fields) {
    Object.assign(this.job, fields, { isDraft: true });
    this.jobs.add(this.job);
  }

  /** A change that can be undone, with so many presses of the key. */
  step(fields, presses = 1) {
    const before = Object.fromEntries(Object.keys(fields).map((name) => [name, this.job[name]]));
    this.history = { undo: [...this.history.undo, { fields: before, presses }], redo: [] };
    this.edited(fields);
  }

  arrived(mark, presses = 1) {
    this.history = { undo: [...this.history.undo, { job: this.job, presses }], redo: [] };
    this.job = jobOf(mark);
    this.jobs.add(this.job);
    this.edge = undefined;
  }

  travel(direction) {
    const step = this.history[direction].pop();
    for (let left = step?.presses ?? 1; left > 0; left--) this.session.travel(direction);
    if (!step) return;
    const { job, fields = {}, presses } = step;
    const before = Object.fromEntries(Object.keys(fields).map((name) => [name, this.job[name]]));
    this.history[direction === "undo" ? "redo" : "undo"].push({
      fields: before,
      job: job && this.job,
      presses,
    });
    this.edge = undefined;
    if (!job) return this.edited(fields);
    if (direction === "undo") this.jobs.delete(this.job);
    else this.jobs.add(job);
    this.job = job;
  }

  otherMark() {
    return this.random.pick(MARKS.filter((mark) => mark !== this.job.mark));
  }

  /** The text with an operator more, right behind the source. */
  grown() {
    const { mark, text } = this.job;
    const source = `.name("${mark}Source")`;
    const operator = `\n      .map(n -> n + ${++this.edits}).name("${mark}Step${this.edits}")`;
    if (this.edge?.[0].endsWith("Source")) this.edge = undefined;
    return { source, operator, text: text.replace(source, source + operator) };
  }
}

const ACTIONS = {
  "types an operator"(game) {
    const { source, operator, text } = game.grown();
    game.tab.replace(source, source + operator);
    game.step({ text });
  },
  "pastes a newer version"(game) {
    const { text } = game.grown();
    game.tab.paste(text);
    game.step({ text });
  },
  "cuts all and pastes it back"(game) {
    game.tab.paste("");
    game.tab.paste(game.job.text);
    game.step({ text: game.job.text }, 2);
    game.edge = undefined;
  },
  "opens a newer copy"(game) {
    if (game.session.origin.kind === "example") return;
    const { text } = game.grown();
    game.session.openFiles([{ name: "Download (1).java", text }]);
    game.step({ text });
  },
  "pastes another job"(game) {
    const mark = game.otherMark();
    game.tab.paste(sourceOf(mark));
    game.arrived(mark);
    expect(game.session.activeFile.name).toBe(`${CLASSES[mark]}.java`);
  },
  "opens another job"(game) {
    const mark = game.otherMark();
    game.session.openFiles([{ name: `${CLASSES[mark]}.java`, text: sourceOf(mark) }]);
    game.arrived(mark);
  },
  async "empties the editor, waits, and pastes another job"(game) {
    const mark = game.otherMark();
    game.tab.paste("");
    await game.tab.keeper.save();
    game.tab.paste(sourceOf(mark));
    game.arrived(mark, 2);
  },
  "deletes the file, and pastes another job"(game) {
    const mark = game.otherMark();
    game.session.edit((work) => work.deleteFile());
    game.tab.paste(sourceOf(mark));
    game.arrived(mark, 2);
  },
  "pastes a sibling of the job, and keeps both"(game) {
    const { mark, text, pin } = game.job;
    if (pin || game.session.origin.kind === "example") return;
    const sibling = text.replace(/Password\d*/, `Password${++game.edits}`);
    game.tab.paste(sibling);
    game.session.notice.action.run();
    game.arrived(mark);
    game.job.text = sibling;
  },
  "sets options"(game) {
    const { mark } = game.job;
    const own = { args: `--key ${mark}${++game.edits}`, main: CLASSES[mark] };
    const options = { ...own, assume: { "env:KEY": `${mark}Answer` } };
    game.session.setOptions(options);
    game.edited({ options });
  },
  pins(game) {
    game.session.edit((work) => work.pin());
    game.step({ pin: { text: game.job.text, options: game.job.options } });
  },
  swaps(game) {
    const { pin, text, options } = game.job;
    if (!pin) return;
    game.session.edit((work) => work.swap());
    game.step({ text: pin.text, options: pin.options, pin: { text, options } });
    game.edge = undefined;
  },
  async "double-clicks a fix"(game) {
    await game.session.settled();
    const [fix] = game.session.job.edges.flatMap(({ fixes }) => fixes ?? []);
    if (!fix) return;
    const { files } = game.session.workspace;
    await Promise.all([game.session.applyFix(fix, files), game.session.applyFix(fix, files)]);
    expect(game.session.notice.action.label).toBe("Undo");
    expect(game.tab.text).not.toBe(game.job.text);
    game.step({ text: game.tab.text });
    game.edge = undefined;
  },
  undoes: (game) => game.travel("undo"),
  "undoes again": (game) => game.travel("undo"),
  redoes: (game) => game.travel("redo"),
  "changes the view"(game) {
    game.session.show({ view: game.random.pick(["chains", "closures", "compare"]) });
  },
  async "opens an edge"(game) {
    await game.session.settled();
    const { edges, operators } = game.session.job;
    const edge = game.random.int(0, edges.length - 1);
    game.session.select({ edge });
    game.edge = [edges[edge].from, edges[edge].to].map((end) => operators[end].name);
  },
  async "fills or frees the storage"(game) {
    game.disk.isFull = !game.disk.isFull;
    await game.tab.keeper.save();
  },
  async "reopens the draft"(game) {
    if (!game.job.isDraft) return;
    await game.session.settled();
    await game.tab.openDraft(game.tab.keeper.idOf(game.session.origin));
    game.history = { undo: [], redo: [] };
  },
  async "reloads at once"(game) {
    const { keeper, session } = game.tab;
    await session.settled();
    // The browser asks first if work would be lost, and the user then stays.
    if (!game.job.isDraft || game.disk.isFull || !keeper.leave()) return;
    vi.clearAllTimers();
    await completeLeftSaves();
    game.tab = new Tab();
    await game.tab.openDraft(keeper.idOf(session.origin));
    game.history = { undo: [], redo: [] };
  },
};

function accountOf({ files, options: { args, main, assume } }) {
  expect(files).toHaveLength(1);
  return { text: files[0].text, options: args && { args, main, assume } };
}

function expectWork({ session, job }) {
  const { workspace } = session;
  expect(accountOf(workspace)).toEqual({ text: job.text, options: job.options });
  expect(workspace.pinned && accountOf(workspace.pinned)).toEqual(job.pin);

  const shared = unpack(pack(published(workspace)));
  const marks = MARKS.filter((mark) => JSON.stringify(shared).includes(mark));
  expect(marks).toEqual([job.mark]);
  expect(shared.pinned !== undefined).toBe(job.pin !== undefined && session.view === "compare");
  // Even before the analysis has caught up, no other job is on show.
  expect(session.job?.operators[0].name ?? job.mark).toContain(job.mark);
}

async function expectResults({ session, job, edge }) {
  await session.settled();
  const { operators, edges } = session.job;
  expect(operators).toHaveLength(job.text.match(/\.map\(/g).length + 2);
  const open = edges[session.selection.edge];
  if (edge) expect([operators[open?.from]?.name, operators[open?.to]?.name]).toEqual(edge);
  if (session.view !== "compare" || !job.pin) return;
  const { old, new: now } = session.shownComparison.request;
  expect([old.files[0].text, now.files[0].text]).toEqual([job.pin.text, job.text]);
}

async function expectDrafts({ tab, disk, jobs }) {
  disk.isFull = false;
  await tab.keeper.save();
  const drafts = [];
  for (const { id, title } of await listDrafts()) {
    const { workspace } = await loadDraft(id);
    drafts.push({
      title,
      ...accountOf(workspace),
      pin: workspace.pinned && accountOf(workspace.pinned),
    });
  }
  const expected = [...jobs].map(({ mark, text, options, pin }) => {
    return { title: CLASSES[mark], text, options, pin };
  });
  const sorted = (list) => list.map((each) => JSON.stringify(each)).sort();
  expect(sorted(drafts)).toEqual(sorted(expected));
}

// Drafts are saved only where a game says so, which makes each seed play the same every time.
beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

test.each(Array.from({ length: GAMES }, (_, game) => SEED * 1000 + game))(
  "with seed %i nothing is lost, leaks, or is shown for another job",
  async (seed) => {
    const game = new Game(new Random(seed));
    const played = [];
    try {
      for (let move = 0; move < MOVES; move++) {
        played.push(game.random.pick(Object.keys(ACTIONS)));
        await ACTIONS[played.at(-1)](game);
        expectWork(game);
        if (game.random.chance(0.4)) await expectResults(game);
      }
      await expectDrafts(game);
    } catch (error) {
      error.message += `\nafter the user\n  ${played.join("\n  ")}`;
      throw error;
    }
  },
);
