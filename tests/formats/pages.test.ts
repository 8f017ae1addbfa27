import { expect, test } from "vitest";
import { joblens, onlyJob } from "./support.ts";

const analyze = (text) => joblens.analyze({ files: [{ name: "Job.java", text }], flink: "1.20" });
const chainsOf = (text) => onlyJob(analyze(text)).vertices.map(({ id, name }) => [id, name]);

const SPLITTER = `public class Splitter implements FlatMapFunction<String, Tuple2<String, Integer>> {
    /** It's one pair for each word of the line. */
    @Override
    public void flatMap(String line, Collector<Tuple2<String, Integer>> out) {
        for (String word : line.split(" ")) out.collect(Tuple2.of(word, 1));
    }
}`;
const START =
  "StreamExecutionEnvironment env =\n  StreamExecutionEnvironment.getExecutionEnvironment();";
const STEPS = `env.socketTextStream("localhost", 9999)
    // one record for each of the words
    .flatMap(new Splitter())
    .keyBy(pair -> pair.f0)
    .sum(1)
    .print();`;
const job = (between = "") => `import org.apache.flink.util.Collector;

public class WordCount
{
  public static void main(String[] args) throws Exception {
    ${START}
${between}
    ${STEPS}
    env.execute("Counts the words of a socket");
  }
}`;

const ENGLISH = `Home | Archive | About
Counting words with Flink (part 1
Posted on 3 May by O'Neill · 5 min read
In this post we'll build a job; it reads from a socket {and prints}. First add the dependency:
<dependency>
  <artifactId>flink-streaming-java</artifactId>
</dependency>
dependencies {
  implementation 'org.apache.flink:flink-clients:1.20.1'
}
Java
Copy
${SPLITTER}
The class above is public, and Flink may throw NotSerializableException otherwise.
${job()}
Run it:
$ nc -lk 9999
cp target/*.jar lib/
3> (hello,1)
The same in SQL looks like this.
SELECT word, COUNT(*) FROM words GROUP BY word;
CREATE TABLE words (
  word STRING
) WITH ('connector' = 'datagen');
© 2024 All rights reserved.`;

const CHINESE = `Flink 入门：单词计数（一）
首先，定义一个切分函数；它会把每行拆成单词。
${SPLITTER}
1
2
3
二、编写主程序
${job()}
点赞 12 收藏 30`;

test.each([
  ["in English", ENGLISH],
  ["with Windows line ends", ENGLISH.replaceAll("\n", "\r\n")],
  ["in Chinese", CHINESE],
  [
    "with a paragraph inside a method",
    `${SPLITTER}\nNow for the job itself.\n${job("Then we read the socket and count.")}`,
  ],
  [
    "of statements alone",
    `We start with an environment.\n${START}\nNext comes the function:\n${SPLITTER}\nLast, wire it all up:\n${STEPS}\nenv.execute();`,
  ],
  [
    "of a great length",
    `${"Flink runs each of them (as it must), and so on.\n".repeat(2000)}${ENGLISH}`,
  ],
])("a page %s yields its job", (_, page) => {
  expect(chainsOf(page)).toEqual(chainsOf(`${job()}\n${SPLITTER}`));
  const { partial, traces } = analyze(page);
  expect([partial, traces]).toEqual([false, undefined]);
});

test("places are those of the page", () => {
  const [source] = onlyJob(analyze(ENGLISH)).operators;
  expect(ENGLISH.split("\n")[source.span.line - 1]).toContain("socketTextStream");
});

test("a slip in the page's job is reported, and nothing in its prose", () => {
  const page = ENGLISH.replace(".sum(1)", ".sum(1 2)");
  const errors = analyze(page).diagnostics.filter(({ severity }) => severity === "error");
  expect(errors.map(({ spans }) => page.split("\n")[spans[0].line - 1].trim())).toEqual([
    ".sum(1 2)",
  ]);
});
