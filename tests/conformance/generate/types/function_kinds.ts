/** The kinds of function beyond map and flatMap, each as a class and, where Java allows, a lambda. */

import type { Random } from "../random.ts";
import { type JavaType, valueFor } from "./records.ts";

const FUNCTIONS = "org.apache.flink.streaming.api.functions";
const WINDOWS = "org.apache.flink.streaming.api.windowing.windows";
const KEYED = ".keyBy(v -> v.toString())";
const LONGS = "env.fromSequence(1, 2)";

/** Calls that make a stream of `result` from one of `input`. */
export function functionOfAnyKind(random: Random, input: JavaType, result: JavaType): string {
  const [from, to] = [input.text, result.text];
  const out = `Collector<${to}> out`;
  const window = `${WINDOWS}.GlobalWindow`;
  const windowed = `.window(org.apache.flink.streaming.api.windowing.assigners.GlobalWindows.create())`;
  const both = `(${LONGS}).where(v -> v.toString()).equalTo(n -> "k")`;
  const hint = `new TypeHint<${to}>() {}`;
  const stated = random.chance(0.7) ? `, TypeInformation.of(${hint})` : "";
  const windowFunction = `new ${FUNCTIONS}.windowing.ProcessWindowFunction<${from}, ${to}, String, ${window}>() {
          public void process(String k, Context c, Iterable<${from}> all, ${out}) {} }`;
  const rules = `new org.apache.flink.api.common.state.MapStateDescriptor<>("rules", Types.STRING, Types.LONG)`;
  return random.pick([
    `${KEYED}.process(new ${FUNCTIONS}.KeyedProcessFunction<String, ${from}, ${to}>() {
          public void processElement(${from} v, Context c, ${out}) {} })`,
    `${KEYED}.countWindow(5).process(${windowFunction})`,
    `${KEYED}.countWindow(5).reduce((a, b) -> a, ${windowFunction})`,
    `${KEYED}.countWindow(5).apply(new ${FUNCTIONS}.windowing.WindowFunction<${from}, ${to}, String, ${window}>() {
          public void apply(String k, ${window} w, Iterable<${from}> all, ${out}) {} })`,
    `${KEYED}.countWindow(5).apply((String k, ${window} w, Iterable<${from}> all, ${out}) -> {}${stated})`,
    `.countWindowAll(5).process(new ${FUNCTIONS}.windowing.ProcessAllWindowFunction<${from}, ${to}, ${window}>() {
          public void process(Context c, Iterable<${from}> all, ${out}) {} })`,
    `.countWindowAll(5).apply((${window} w, Iterable<${from}> all, ${out}) -> {}${stated})`,
    `.join${both}${windowed}
        .apply((JoinFunction<${from}, Long, ${to}>) (v, n) -> ${valueFor(result)}${stated})`,
    `.join${both}${windowed}
        .apply(new FlatJoinFunction<${from}, Long, ${to}>() { public void join(${from} v, Long n, ${out}) {} })`,
    `.coGroup${both}${windowed}
        .apply(new CoGroupFunction<${from}, Long, ${to}>() { public void coGroup(Iterable<${from}> v, Iterable<Long> n, ${out}) {} })`,
    `${KEYED}.connect(${LONGS}.keyBy(n -> "k"))
        .process(new ${FUNCTIONS}.co.KeyedCoProcessFunction<String, ${from}, Long, ${to}>() {
          public void processElement1(${from} v, Context c, ${out}) {} public void processElement2(Long n, Context c, ${out}) {} })`,
    `.connect(${LONGS}).flatMap(new ${FUNCTIONS}.co.CoFlatMapFunction<${from}, Long, ${to}>() {
          public void flatMap1(${from} v, ${out}) {} public void flatMap2(Long n, ${out}) {} })`,
    `.connect(${LONGS}.broadcast(${rules}))
        .process(new ${FUNCTIONS}.co.BroadcastProcessFunction<${from}, Long, ${to}>() {
          public void processElement(${from} v, ReadOnlyContext c, ${out}) {} public void processBroadcastElement(Long n, Context c, ${out}) {} })`,
    `.map((MapFunction<${from}, ${to}>) v -> null, TypeInformation.of(${hint}))`,
  ]);
}
