import type { GeneratorTarget } from "../generator.ts";
import type { Random } from "../random.ts";

const IMPORTS = {
  "java.io": "File Serializable",
  "java.util":
    "ArrayDeque ArrayList Arrays Collections Deque HashMap Iterator LinkedHashMap LinkedHashSet " +
    "LinkedList List Map Optional Properties Set StringJoiner TreeMap TreeSet",
  "java.util.concurrent.atomic": "AtomicInteger AtomicReference",
  "java.util.function": "Consumer Function Supplier",
  "java.util.stream": "Collectors IntStream Stream",
  "org.apache.flink.api.common.functions": "MapFunction",
  "org.apache.flink.api.java.tuple": "Tuple2",
  "org.apache.flink.configuration": "Configuration",
  "org.apache.flink.streaming.api.datastream": "DataStream SingleOutputStreamOperator",
  "org.apache.flink.streaming.api.environment": "StreamExecutionEnvironment",
};

/** The file being written: the statements of main, which has `env` and `stream`, and the members. */
export class Program {
  /** The words of its `// options:` line. */
  readonly options = new Set<string>();
  private readonly statements: string[] = [];
  private readonly members = new Set<string>();
  private names = 0;

  constructor(
    readonly random: Random,
    readonly target: GeneratorTarget,
  ) {}

  fresh(stem: string): string {
    return `${stem}${++this.names}`;
  }

  add(statements: string): void {
    this.statements.push(...statements.split("\n"));
  }

  /** Adding the same text again has no effect. */
  member(text: string): void {
    this.members.add(text);
  }

  /** Declares a local that is never assigned again, and gives its name. */
  local(type: string, stem: string, value: string): string {
    const name = this.fresh(stem);
    this.add(`${type} ${name} = ${value};`);
    return name;
  }

  text(): string {
    const main = [
      "StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();",
      "DataStream<Long> stream = env.fromSequence(1, 9);",
      ...this.statements,
      "stream.print();",
      "env.execute();",
    ];
    const body = [
      `public class ${this.target.name} {`,
      ...[...this.members].map((member) => `  ${member}`),
      "  public static void main(String[] args) throws Exception {",
      ...main.map((statement) => `    ${statement}`),
      "  }",
      "}",
    ].join("\n");
    const imports = Object.entries(IMPORTS).flatMap(([from, names]) =>
      names
        .split(" ")
        .filter((name) => new RegExp(`\\b${name}\\b`).test(body))
        .map((name) => `import ${from}.${name};`),
    );
    return [`// options: ${[...this.options].join(" ")}`, ...imports, body, ""].join("\n");
  }
}
