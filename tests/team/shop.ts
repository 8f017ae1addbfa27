/** A project with two jobs, for the tests of what a team does with it. */

interface Edits {
  /** What follows the source of the orders job. */
  orders?: string;
  project?: object | string;
}

export const DEDUPE = '.keyBy(n -> n).reduce((a, b) -> a).uid("dedupe")';
export const TOTALS = '.keyBy(n -> n % 2).reduce((a, b) -> a + b).uid("totals")';
export const JOBS = [
  { name: "orders", main: "com.acme.Orders", args: ["orders-in"] },
  { main: "com.acme.Refunds", args: ["refunds-in"], parallelism: 2 },
];

function job(name: string, steps: string): string {
  return `package com.acme;

import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

public class ${name} {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    env.fromSequence(1, 9).uid(args[0])
        ${steps}
        .print();
    env.execute();
  }
}
`;
}

export function shop({ orders = DEDUPE + TOTALS, project = {} }: Edits = {}, folder = "") {
  const settings = { flink: "1.20", parallelism: 8, jobs: JOBS };
  return {
    [`${folder}src/main/java/com/acme/Orders.java`]: job("Orders", orders),
    [`${folder}src/main/java/com/acme/Refunds.java`]: job("Refunds", TOTALS),
    [`${folder}joblens.json`]:
      typeof project === "string" ? project : JSON.stringify({ ...settings, ...project }, null, 2),
  };
}

export function asFiles(texts: Record<string, string>) {
  return Object.entries(texts).map(([name, text]) => ({ name, text }));
}

/** A function that holds a lock, which does not serialize. */
export const LOCKED = `.map(new org.apache.flink.api.common.functions.MapFunction<Long, Long>() {
          final Object lock = new Object();
          public Long map(Long n) { return n; }
        })`;
