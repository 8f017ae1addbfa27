/** Inputs that go past a limit, by what they are. */

import type { SourceFile } from "../../wasm/src/report.ts";
import { job, repeat } from "./jobs.ts";

const BRACKETS = 100_000;
const nested = (open: string, middle: string, close: string) =>
  open.repeat(BRACKETS) + middle + close.repeat(BRACKETS);
const json = (text: string) => [{ name: "job.json", text }];

export const refused: Record<string, { limit: RegExp; files: () => SourceFile[] }> = {
  "an endless loop": {
    limit: /steps/,
    files: () => job("long n = 0; while (n >= 0) { n = n % 7 + 1; }"),
  },
  "endless recursion": {
    limit: /depth/,
    files: () => job("deeper(0);", "static int deeper(int n) { return deeper(n + 1) + 1; }"),
  },
  "endless recursion in nested code": {
    limit: /depth|nesting/,
    files: () =>
      job(
        "deeper(0);",
        `static int deeper(int n) { ${"if (n >= 0) { ".repeat(30)}
        return ${"(1 + ".repeat(30)}deeper(n + 1)${")".repeat(30)}; ${"}".repeat(30)} return 0; }`,
      ),
  },
  "a constructor that calls itself": {
    limit: /depth/,
    files: () => job("new Link();", "static class Link { Link next = new Link(); }"),
  },
  "recursion through a library call": {
    limit: /depth|nesting/,
    files: () =>
      job(
        "deeper(0);",
        "static Object deeper(Object n) { return Optional.of(n).map(Job::deeper); }",
      ),
  },
  "recursion through the cleaner": {
    limit: /depth/,
    files: () =>
      job(
        "stream.map(new Again());",
        `static class Again implements MapFunction<Long, Long> {
          public Long map(Long n) { return n; }
          private void writeObject(java.io.ObjectOutputStream out) throws Exception { main(null); }
        }`,
      ),
  },
  "a string that doubles": {
    limit: /string/,
    files: () => job('String text = "ab"; for (int i = 0; i < 99; i++) text += text;'),
  },
  "a string that grows by one": {
    limit: /string|steps/,
    files: () => job('String text = ""; for (int i = 0; i >= 0; i++) text += "x";'),
  },
  "a StringBuilder that doubles": {
    limit: /string/,
    files: () =>
      job(
        'StringBuilder text = new StringBuilder("ab"); for (int i = 0; i < 99; i++) text.append(text);',
      ),
  },
  "a list that doubles": {
    limit: /elements/,
    files: () =>
      job(
        'List<String> all = new ArrayList<>(List.of("a")); for (int i = 0; i < 99; i++) all.addAll(all);',
      ),
  },
  "a list searched as it grows": {
    limit: /steps/,
    files: () =>
      job(
        "List<Integer> all = new ArrayList<>(); for (int i = 0; !all.contains(-1); i++) all.add(i);",
      ),
  },
  "a map that grows without end": {
    limit: /steps|elements|objects/,
    files: () =>
      job(
        "Map<Integer, Integer> all = new HashMap<>(); for (int i = 0; i >= 0; i++) all.put(i, i);",
      ),
  },
  "a huge array": {
    limit: /elements|objects/,
    files: () => job("Object cells = new long[100000][100000][100000];"),
  },
  "objects without end": {
    limit: /objects|steps/,
    files: () => job("Node head = null; for (int i = 0; i >= 0; i++) head = new Node(head);"),
  },
  "operators without end": {
    limit: /operators/,
    files: () => job('for (int i = 0; i >= 0; i++) stream = stream.map(new Add("x"));'),
  },
  "a union that doubles": {
    limit: /edges|operators/,
    files: () => job("for (int i = 0; i < 40; i++) stream = stream.union(stream);"),
  },
  "a large object given to operators without end": {
    limit: /steps|operators/,
    files: () =>
      job(`List<Node> nodes = new ArrayList<>(); for (int i = 0; i < 50000; i++) nodes.add(new Node(null));
        for (int i = 0; i >= 0; i++) stream = stream.map(new Add(nodes));`),
  },
  "jobs without end": {
    limit: /jobs/,
    files: () =>
      job("for (int i = 0; i >= 0; i++) { env.fromSequence(1, 2).print(); env.execute(); }"),
  },
  "100,000 nested parentheses": {
    limit: /nesting/,
    files: () => job(`int n = ${nested("(", "1", ")")};`),
  },
  "100,000 nested blocks": { limit: /nesting/, files: () => job(nested("{", "", "}")) },
  "100,000 nested type arguments": {
    limit: /nesting/,
    files: () => job(`${nested("List<", "String", ">")} all = null;`),
  },
  "100,000 open brackets": { limit: /nesting/, files: () => job("f([{".repeat(BRACKETS / 3)) },
  "100,000 negations": {
    limit: /nesting/,
    files: () => job(`boolean b = ${"!".repeat(BRACKETS)}true;`),
  },
  "100,000 nested arrays in JSON": {
    limit: /nesting/,
    files: () => json(`{"joblens": 1, "operators": ${nested("[", "", "]")}}`),
  },
  "100,000 nested objects in a plan": {
    limit: /nesting/,
    files: () =>
      json(`{"nodes": [{"id": 1, "parallelism": 1, "contents": ${nested('{"a":', "1", "}")}}]}`),
  },
  "a file of two million tokens": {
    limit: /file-tokens/,
    files: () => job(`int n = ${"1+".repeat(1e6)}1;`),
  },
  "many files that are dense with tokens": {
    limit: /input-tokens/,
    files: () =>
      Array.from({ length: 20 }, (_, index) => ({
        name: `C${index}.java`,
        text: `class C${index} { int[] all = {${"1,".repeat(400_000)}}; }`,
      })),
  },
  "half a megabyte of symbols": {
    limit: /broken-tokens/,
    files: () => job(repeat(250_000, (index) => "<>?:.,=@".charAt(((index * 2) % 13) % 8), " ")),
  },
  "many files of words": {
    limit: /all-broken-tokens/,
    files: () =>
      Array.from({ length: 500 }, (_, index) => ({
        name: `C${index}.java`,
        text: `class C${index} { void f() { ${"a ".repeat(4000)} } }`,
      })),
  },
  "a long switch in a long loop": {
    limit: /steps/,
    files: () =>
      job(
        `for (int i = 0; i < 50000; i++) switch (i) { ${repeat(50_000, (n) => `case ${n}: break;`)} }`,
      ),
  },
  "10,000 names and as many wildcard imports": {
    limit: /steps/,
    files: () =>
      job(repeat(10_000, (n) => `K${n} k${n} = null;`)).map(({ name, text }) => ({
        name,
        text: `${repeat(10_000, (n) => `import p${n}.*;`)}\n${text}`,
      })),
  },
  "a large graph that is built again and again": {
    limit: /all-graph-parts/,
    files: () =>
      job(`for (int i = 0; i < 5000; i++) stream = stream.map(new Add("x"));
        for (int i = 0; i < 900; i++) env.getStreamGraph(false);`),
  },
  "a long name given to many operators": {
    limit: /memory/,
    files: () =>
      job(`String name = "x".repeat(1000000);
        for (int i = 0; i < 5000; i++) stream = stream.map(new Add("x")).name(name);`),
  },
  "a string repeated two billion times": {
    limit: /string-bytes/,
    files: () => job('String text = "abc".repeat(2000000000);'),
  },
  "two billion copies": {
    limit: /elements/,
    files: () => job("Object all = Arrays.copyOf(new int[1], 2000000000);"),
  },
  "a 100 MB file": { limit: /size|bytes/, files: () => job(`// ${"x".repeat(100e6)}`) },
  "20,000 files": {
    limit: /files|file count/,
    files: () =>
      repeat(20_000, (index) => `C${index}`)
        .split("\n")
        .map((name) => ({ name: `${name}.java`, text: `class ${name} {}` })),
  },
};
