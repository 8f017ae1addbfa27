/** Random class nestings, captures and field graphs, handed to Flink in a short pipeline. */

import { anyValue, classBody, implement } from "./closures-classes.ts";
import {
  type Contract,
  FILTER,
  KEY,
  MAP,
  PROCESS,
  REDUCE,
  RICH_MAP,
  SOURCE_TIMESTAMPS,
  TIMESTAMPS,
} from "./closures-contracts.ts";
import { braces, Program, type Scope, touch } from "./closures-scope.ts";
import type { Generator } from "./generator.ts";

const LEVELS = ["NONE", "TOP_LEVEL", "RECURSIVE"];

const IMPORTS = [
  "java.io.*",
  "java.nio.charset.StandardCharsets",
  "java.text.SimpleDateFormat",
  "java.time.Duration",
  "java.time.format.DateTimeFormatter",
  "java.util.*",
  "java.util.concurrent.TimeUnit",
  "java.util.concurrent.atomic.*",
  "java.util.regex.Pattern",
  "org.apache.flink.api.common.ExecutionConfig.ClosureCleanerLevel",
  "org.apache.flink.api.common.eventtime.*",
  "org.apache.flink.api.common.functions.*",
  "org.apache.flink.api.common.state.ValueStateDescriptor",
  "org.apache.flink.api.connector.source.lib.NumberSequenceSource",
  "org.apache.flink.api.java.ClosureCleaner",
  "org.apache.flink.api.java.functions.KeySelector",
  "org.apache.flink.api.java.tuple.Tuple2",
  "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment",
  "org.apache.flink.streaming.api.functions.ProcessFunction",
  "org.apache.flink.util.Collector",
];

const SHARED_MEMBERS = [
  "interface Part extends Serializable { String text(String in) throws Exception; }",
  "interface Plain { String text(String in) throws Exception; }",
  "static class Cell implements Serializable { Object held; Cell(Object held) { this.held = held; } }",
  "static <T> T same(T value) { return value; }",
];

type Block = Scope & { block: string[] };

export const generate: Generator = (random, target) => {
  const program = new Program(random, target);
  const options = program.called ? ["--call-functions"] : [];
  const main = [
    "StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();",
  ];
  addStatics(program, main);
  const level = random.pick(LEVELS);
  if (random.chance(0.1)) options.push(`--set pipeline.closure-cleaner-level=${level}`);
  else if (random.chance(0.2))
    main.push(`env.getConfig().setClosureCleanerLevel(ClosureCleanerLevel.${level});`);

  const holdsHelpers = !program.called;
  const job = classBody(
    program,
    { reads: program.statics, depth: 0 },
    { name: target.name, holdsHelpers },
  );
  const place = random.weighted([
    [3, "static"],
    [5, "instance"],
    [1, "constructor"],
    [2, "inner"],
  ]);
  if (place === "static") {
    program.members.push(build(program, { reads: program.statics, depth: 0 }, "static void build"));
    main.push("build(env);");
  } else if (place === "instance") {
    job.members.push(build(program, job.scope, "void build"));
    main.push(`new ${target.name}().build(env);`);
  } else if (place === "constructor") {
    job.members.push(build(program, job.scope, target.name));
    main.push(`new ${target.name}(env);`);
  } else {
    const stage = classBody(program, job.scope, { name: "Stage", holdsHelpers });
    stage.members.push(build(program, stage.scope, "void build"));
    job.members.push(braces(`class Stage${maybeSerializable(program)}`, stage.members));
    main.push(`new ${target.name}().new Stage().build(env);`);
  }
  main.push("env.execute();");
  const members = [
    ...SHARED_MEMBERS,
    ...program.members,
    ...job.members,
    braces("public static void main(String[] args) throws Exception", main),
  ];
  return [
    ...(options.length > 0 ? [`// options: ${options.join(" ")}`] : []),
    ...IMPORTS.map((name) => `import ${name};`),
    braces(`public class ${target.name}${maybeSerializable(program)}`, members),
    ...program.topLevel,
    "",
  ].join("\n");
};

function maybeSerializable(program: Program): string {
  return program.random.chance(program.called ? 0.7 : 0.45) ? " implements Serializable" : "";
}

function addStatics(program: Program, main: string[]): void {
  program.members.push('static final String LABEL = "job";', "static Object lock = new Object();");
  program.statics.push({ text: "LABEL", simple: true }, touch("lock"));
  if (program.random.chance(0.15)) {
    program.members.push("static String region;");
    program.statics.push(touch("region"));
    main.push('region = "west";');
  }
}

function build(program: Program, outside: Scope, head: string): string {
  const { random } = program;
  const scope: Block = { ...outside, reads: [...outside.reads], block: [] };
  const late: string[] = [];
  for (let count = random.int(0, 3); count > 0; count--) addLocal(program, scope);
  const cell = !program.called && random.chance(0.25);
  if (cell) {
    scope.block.push("Cell cell = new Cell(null);");
    scope.reads.push(touch("cell"), touch("cell"));
    if (random.chance(0.5)) late.push(`cell.held = ${cast(anyValue(program, scope))};`);
  }
  const start = source(program, scope);
  const calls = Array.from({ length: random.int(1, 3) }, () => operator(program, scope, cell));
  const pipeline = [start, ...calls, ".print();"].join("\n    ");
  return braces(`${head}(StreamExecutionEnvironment env) throws Exception`, [
    ...scope.block,
    pipeline,
    ...late,
  ]);
}

function cast({ type, text }: { type: string; text: string }): string {
  return `(${type}) ${text}`;
}

function addLocal(program: Program, scope: Block): void {
  const name = program.variable();
  if (program.random.chance(0.3)) {
    scope.block.push(`${program.random.pick(["final ", ""])}String ${name} = "local";`);
    scope.reads.push({ text: name, simple: true });
    return;
  }
  const value = anyValue(program, scope);
  scope.block.push(`${value.type} ${name} = ${value.text};`);
  scope.reads.push(value.read(name));
}

// A source's watermark strategy is never cleaned.
function source(program: Program, scope: Block): string {
  if (program.called || !program.random.chance(0.08)) return 'env.fromElements("a", "b")';
  const assigner = argument(program, scope, SOURCE_TIMESTAMPS, false);
  const strategy = `WatermarkStrategy.<Long>noWatermarks().withTimestampAssigner(${assigner})`;
  return `env.fromSource(new NumberSequenceSource(1, 2), ${strategy}, "numbers").map(number -> "a")`;
}

function operator(program: Program, scope: Block, hasCell: boolean): string {
  const take = (contract: Contract) => argument(program, scope, contract, hasCell);
  const strategy = "WatermarkStrategy.<String>forMonotonousTimestamps().withTimestampAssigner";
  return program.random.weighted([
    [4, () => `.map(${take(MAP)})`],
    [2, () => `.map(${take(RICH_MAP)})`],
    [2, () => `.filter(${take(FILTER)})`],
    [1, () => `.process(${take(PROCESS)})`],
    [1, () => `.keyBy(${take(KEY)})\n    .reduce(${take(REDUCE)})`],
    [
      program.called ? 0 : 1,
      () => `.assignTimestampsAndWatermarks(${strategy}(${take(TIMESTAMPS)}))`,
    ],
  ])();
}

/** The function in place, or in a variable to which more is done first. */
function argument(program: Program, scope: Block, contract: Contract, hasCell: boolean): string {
  const { random } = program;
  const text = implement(program, scope, contract);
  const isNew = text.startsWith("new ");
  if (random.chance(0.65)) {
    if (!isNew) return random.chance(0.3) ? cast({ type: contract.type, text }) : text;
    // With a diamond, a method must be private or override one.
    const onlyOverrides = !/unused|work|write/.test(text);
    if (program.target.java >= 9 && random.chance(0.5) && onlyOverrides) {
      const diamond = text.replace(/^new FilterFunction<String>/, "new FilterFunction<>");
      if (diamond !== text) return diamond;
    }
    return random.chance(0.15) ? `same(${text})` : text;
  }
  const name = program.fresh("function");
  scope.block.push(`${contract.type} ${name} = ${text};`);
  if (hasCell && random.chance(0.6)) scope.block.push(`cell.held = ${name};`);
  if (random.chance(0.3)) {
    scope.block.push(
      `ClosureCleaner.clean(${name}, ClosureCleanerLevel.${random.pick(LEVELS)}, ${random.chance(0.5)});`,
    );
  }
  if (random.chance(0.1)) scope.block.push(`ClosureCleaner.ensureSerializable(${name});`);
  return name;
}
