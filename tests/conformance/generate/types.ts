/** Programs about record types: classes, functions, keys, and what Flink rejects over them. */

import type { Generator } from "./generator.ts";
import { Pipeline } from "./types/pipeline.ts";
import { Records } from "./types/records.ts";

const IMPORTS = [
  "java.util.*",
  "org.apache.flink.api.common.functions.*",
  "org.apache.flink.api.common.typeinfo.*",
  "org.apache.flink.api.java.functions.KeySelector",
  "org.apache.flink.api.java.tuple.*",
  "org.apache.flink.api.java.typeutils.ResultTypeQueryable",
  "org.apache.flink.streaming.api.datastream.DataStream",
  "org.apache.flink.streaming.api.environment.StreamExecutionEnvironment",
  "org.apache.flink.streaming.api.functions.ProcessFunction",
  "org.apache.flink.streaming.api.functions.co.CoMapFunction",
  "org.apache.flink.types.Either",
  "org.apache.flink.types.Row",
  "org.apache.flink.util.Collector",
  "org.apache.flink.util.OutputTag",
];

export const generate: Generator = (random, target) => {
  const records = new Records(random, target);
  const pipeline = new Pipeline(random, target, records);
  const options = random.weighted([
    [20, ""],
    [3, "--set pipeline.generic-types=false"],
    [1, "--set pipeline.generic-types=false --set pipeline.force-kryo=true"],
  ]);
  const imports = records.usesLombok ? [...IMPORTS, "lombok.*"] : IMPORTS;
  return `// options: ${options}
${imports.map((name) => `import ${name};`).join("\n")}

public class ${target.name} {
  ${[...records.declarations, ...pipeline.members].join("\n  ")}
  static <T> T first(T value) { return value; }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    ${pipeline.statements.join("\n    ")}
    env.execute();
  }
}
`;
};
