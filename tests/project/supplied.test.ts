import { expect, test } from "vitest";
import { job } from "../java/support.ts";
import { folderWith, runCommand } from "../package/support.ts";

const ID = "file:/etc/orders/uid.txt";
const JOB = `import java.nio.file.*;\n${job(`
  String uid = Files.readString(Path.of("/etc/orders/uid.txt"));
  env.fromSequence(1, 2).keyBy(x -> x).reduce((a, b) -> a).uid(uid).print();`)}`;
const FILES = { "app/Job.java": JOB, "app/docs/old.txt": "old", "new.txt": "new" };

const run = (cwd, ...args) => runCommand([...args, "--parallelism", "2"], { cwd });
const jobOf = (cwd, ...options) =>
  JSON.parse(run(cwd, "analyze", "app", "--format", "json", ...options).stdout).jobs[0];

test("a file that the job lacks is named, and is read from where the answer says", () => {
  const folder = folderWith(FILES);
  expect(run(folder, "analyze", "app").stdout).toContain(`--assume ${ID}=FILE`);
  expect(jobOf(folder, "--assume", `${ID}=./app/docs/old.txt`)).toMatchObject({
    certain: true,
    operators: [{}, { uid: "old" }, {}],
  });
});

test("each side of a comparison gets its own file", () => {
  const answers = ["--old-assume", `${ID}=app/docs/old.txt`, "--new-assume", `${ID}=new.txt`];
  const { stdout } = run(folderWith(FILES), "compare", "app", "app", ...answers, "--format=json");
  const sides = JSON.parse(stdout);
  expect([sides.old, sides.new].map(({ jobs }) => jobs[0].operators[1].uid)).toEqual([
    "old",
    "new",
  ]);
  expect(sides.status).toBe(1);
});

test.each([
  ["gone.txt", /"gone.txt" cannot be the value of file:/],
  ["app", /takes a text file, which app is not/],
])("the answer %s is refused", (answer, message) => {
  const { status, stderr } = run(folderWith(FILES), "analyze", "app", `--assume=${ID}=${answer}`);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});
