import { readFileSync } from "node:fs";

export function galleryFile(name: string): string {
  return readFileSync(new URL(`../../../web/gallery/${name}`, import.meta.url), "utf8");
}

export function jobWith(statements: string, name = "Job"): string {
  return `public class ${name} {
    public static void main(String[] args) throws Exception {
        StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
        ${statements}
        env.execute();
    }
}
`;
}

/** A source, maps one to a line, and a sink. A new chain starts every `chainLength` operators. */
export function longJob(operators: number, chainLength: number): string {
  const maps = Array.from({ length: operators - 2 }, (_, index) => {
    const cut = (index + 1) % chainLength === 0 ? ".startNewChain()" : "";
    return `s = s.map(n -> n + 1).name("Step ${index + 1}")${cut};`;
  });
  const lines = [
    'DataStream<Long> s = env.fromSequence(1, 9).name("Start");',
    ...maps,
    "s.print();",
  ];
  return jobWith(lines.join("\n        "));
}

/** Has state without a uid, and a password. */
export const ORDERS = jobWith(
  `String password = "hunter2";
        env.fromSequence(1, 1000).name("Payments").uid("payments")
            .keyBy(cents -> cents % 10)
            .reduce(Long::sum).name("Totals")
            .print();`,
  "Orders",
);

export const VISITS = jobWith(
  `env.socketTextStream("localhost", 9000).name("Pages")
            .filter(page -> page.endsWith(".html")).name("Documents")
            .print();`,
  "Visits",
);

/** A statement that Flink rejects, whatever else the job does. */
export const NOT_SERIALIZABLE =
  "Object lock = new Object(); env.fromSequence(1, 9).map(n -> lock.hashCode()).print();";
