/** An interface or abstract class that generated code implements. */
export interface Contract {
  type: string;
  /** `extends` for a class, which no lambda, enum or record can implement. */
  keyword: "extends" | "implements";
  returns: string;
  method: string;
  /** The method may throw checked exceptions. */
  throws: boolean;
  /** The types of the parameters. */
  parameters: string[];
  /** What the method returns, given a String expression. */
  result(text: string): string;
}

const same = (text: string) => text;

function contract(type: string, method: string, rest: Partial<Contract> = {}): Contract {
  const parameters = ["String"];
  return {
    type,
    method,
    keyword: "implements",
    returns: "String",
    parameters,
    throws: true,
    result: same,
    ...rest,
  };
}

export const MAP = contract("MapFunction<String, String>", "map");
export const RICH_MAP = contract("RichMapFunction<String, String>", "map", { keyword: "extends" });
export const KEY = contract("KeySelector<String, String>", "getKey");
export const REDUCE = contract("ReduceFunction<String>", "reduce", {
  parameters: ["String", "String"],
});
export const FILTER = contract("FilterFunction<String>", "filter", {
  returns: "boolean",
  result: (text) => `(${text}).isEmpty()`,
});
export const PROCESS = contract("ProcessFunction<String, String>", "processElement", {
  keyword: "extends",
  returns: "void",
  parameters: ["String", "ProcessFunction<String, String>.Context", "Collector<String>"],
});
export const TIMESTAMPS = contract("SerializableTimestampAssigner<String>", "extractTimestamp", {
  throws: false,
  returns: "long",
  parameters: ["String", "long"],
  result: (text) => `(${text}).length()`,
});
export const SOURCE_TIMESTAMPS: Contract = {
  ...TIMESTAMPS,
  type: "SerializableTimestampAssigner<Long>",
  parameters: ["Long", "long"],
};
/** The program's own interfaces. Only the first is Serializable. */
export const PART = contract("Part", "text");
export const PLAIN = contract("Plain", "text");
