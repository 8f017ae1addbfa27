/** Generated jobs of any size, in the shapes that tend to turn quadratic. */

import type { SourceFile } from "../../wasm/src/report.ts";

const IMPORTS = `import java.io.Serializable;
import java.util.*;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
`;

const CLASSES = `
    static class Add implements MapFunction<Long, Long> {
        final Object held;
        Add(Object held) { this.held = held; }
        @Override public Long map(Long value) { return value + 1; }
    }

    static class Node implements Serializable {
        Object next;
        Node(Object next) { this.next = next; }
    }`;

export function repeat(count: number, line: (index: number) => string, separator = "\n"): string {
  return Array.from({ length: count }, (_, index) => line(index)).join(separator);
}

/** A job whose `body` works on `stream`, which has a source before it and a sink after it. */
export function job(body: string, members = ""): SourceFile[] {
  const text = `${IMPORTS}
public class Job {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        DataStream<Long> stream = env.fromSequence(1, 100);
${body}
        stream.print();
        env.execute("job");
    }
${CLASSES}
${members}
}
`;
  return [{ name: "Job.java", text }];
}

const loop = (count: number, body: string) => `for (int i = 0; i < ${count}; i++) { ${body} }`;

const ofOneClass = (index: number) => `new Add("${index}")`;

/** Lambdas are not among them: javac finds a class with 1,000 serializable ones too large. */
export const functionStyles: Record<string, (index: number) => string> = {
  "objects of one class": ofOneClass,
  "anonymous classes": (index) =>
    `new MapFunction<Long, Long>() { public Long map(Long x) { return x + ${index}; } }`,
};

/** Ten operators to a chain. */
export function oneToALine(operators: number, write = ofOneClass): SourceFile[] {
  const line = (index: number) =>
    `stream = stream${index % 10 === 9 ? ".rebalance()" : ""}.map(${write(index)});`;
  return job(repeat(operators, line));
}

/** The shape on which Flink is fastest: its time grows with the square of a graph's depth. */
export function fanOut(operators: number): SourceFile[] {
  return job(loop(operators / 2, 'stream.map(new Add("x")).print();'));
}

export function fluentChain(calls: number): SourceFile[] {
  return job(`stream = stream\n${repeat(calls, () => '.map(new Add("x"))')};`);
}

export function linkedList(objects: number, last = "null"): SourceFile[] {
  const build = `Node head = new Node(${last}); ${loop(objects, "head = new Node(head);")}`;
  return job(`${build}\nstream = stream.map(new Add(head));`);
}

/** Each file has a function of its own, which the job uses. */
export function project(files: number): SourceFile[] {
  const step = (index: number) => ({
    name: `Step${index}.java`,
    text: `${IMPORTS}
public class Step${index} implements MapFunction<Long, Long> {
    private final List<String> names = new ArrayList<>();
    public Step${index}(String name) { names.add(name); }
    @Override public Long map(Long value) { return value + names.size(); }
}
`,
  });
  const main = job(repeat(files, (index) => `stream = stream.map(new Step${index}("x"));`));
  return [...main, ...Array.from({ length: files }, (_, index) => step(index))];
}

/** Like a hand-written job: a stage is 30 lines, most of them code that runs for each record. */
export function ordinaryJob(lines: number): SourceFile[] {
  const stages = Math.max(1, Math.round((lines - 25) / 30));
  const use = (index: number) => `        stream = stream
                .filter(value -> value % ${index + 2} != 0)
                .keyBy(value -> value % 16)
                .map(new Stage${index}("stage-" + ${index}, ${index + 1}))
                .name("Stage ${index}")
                .uid("stage-${index}");`;
  const declare = (index: number) => `
    /** Scales each value by how often its key was seen. */
    static class Stage${index} implements MapFunction<Long, Long> {
        private final String label;
        private final int factor;
        private final Map<String, Long> seen = new HashMap<>();

        Stage${index}(String label, int factor) {
            this.label = label;
            this.factor = factor;
        }

        @Override
        public Long map(Long value) {
            String key = label + ":" + (value % 16);
            long count = seen.getOrDefault(key, 0L) + 1;
            seen.put(key, count);
            if (count > 1000) {
                seen.clear();
                return value;
            }
            return value * factor + count;
        }
    }`;
  return job(repeat(stages, use), repeat(stages, declare));
}

function description(operators: number): SourceFile[] {
  const operator = (index: number) =>
    index === 0
      ? { id: "n0", name: "Source", source: "flip27" }
      : { id: `n${index}`, name: "Map", inputs: [`n${index - 1}`] };
  const all = Array.from({ length: operators }, (_, index) => operator(index));
  return [{ name: "job.json", text: JSON.stringify({ joblens: 1, operators: all }, null, 1) }];
}

function operatorPlan(operators: number): SourceFile[] {
  const nodes = Array.from({ length: operators }, (_, index) => ({
    id: index + 1,
    type: "Map",
    pact: index === 0 ? "Data Source" : "Operator",
    contents: "Map",
    parallelism: 4,
    predecessors:
      index === 0 ? undefined : [{ id: index, ship_strategy: "FORWARD", side: "second" }],
  }));
  return [{ name: "plan.json", text: JSON.stringify({ nodes }, null, 1) }];
}

export const shapes: Record<string, (size: number) => SourceFile[]> = {
  "operators, one to a line": oneToALine,
  "operators in one long chain": (size) => job(loop(size, 'stream = stream.map(new Add("x"));')),
  "operators in a wide fan-out": fanOut,
  "operators in a wide union": (size) =>
    job(`DataStream<Long>[] parts = new DataStream[${size}];
${loop(size, 'parts[i] = stream.map(new Add("x"));')}
stream = stream.union(parts);`),
  "breaks that each have a fix": (size) =>
    job(
      repeat(
        size,
        (index) => `stream = stream.map(new Add("x")).setParallelism(${2 + (index % 2)});`,
      ),
    ),
  "functions that each fail": (size) =>
    job(repeat(size, () => "stream = stream.map(new Add(new Object()));")),
  "objects in a deep list": linkedList,
  "objects in a wide list": (size) =>
    job(`List<Node> nodes = new ArrayList<>(); ${loop(size, "nodes.add(new Node(null));")}
stream = stream.map(new Add(nodes));`),
  "fields, methods and classes in one class": (size) =>
    job(
      `${repeat(size, (n) => `use${n}();`)} stream = stream.map(new Add("x"));`,
      repeat(
        size,
        (n) =>
          `static int v${n} = ${n}; static class K${n} {} static void use${n}() { v${n}++; new K${n}(); }`,
      ),
    ),
  "fields of one object": (size) =>
    job(
      "stream = stream.map(new Wide());",
      `static class Wide implements MapFunction<Long, Long> {
${repeat(size, (n) => `String f${n} = "x";`)}
public Long map(Long value) { return value; } }`,
    ),
  "constants of one enum": (size) =>
    job(
      "for (Kind kind : Kind.values()) Kind.valueOf(kind.name()); stream = stream.map(new Add(Kind.K1));",
      `enum Kind { ${repeat(size, (n) => `K${n}`, ",\n")} }`,
    ),
  "overloads of one method, each called": (size) =>
    job(
      `${repeat(size, (n) => `use(new K${n}());`)} stream = stream.map(new Add("x"));`,
      repeat(size, (n) => `static class K${n} {} static void use(K${n} value) {}`),
    ),
  files: project,
  lines: (size) => ordinaryJob(size * 10),
  "operators in a description": description,
  "operators in a plan": operatorPlan,
};
