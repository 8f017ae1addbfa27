/** Small files, each with what real Flink or the JDK read from it. */

/** `pipeline.name` as GlobalConfiguration of Flink 1.20.1 gives it. Null where it throws. */
export const CONFIGURATIONS: [file: string, text: string, name: string | null | undefined][] = [
  ["config.yaml", "pipeline:\r\n  name: 'a: b' # c\r\n", "a: b"],
  ["config.yaml", "pipeline: {jars: [file:///a.jar], name: host:9092}", "host:9092"],
  ["config.yaml", "pipeline.name: >-\n  a\n  b\n", "a b"],
  ["config.yaml", "env.java.opts: |\n  pipeline.name: a\n", undefined],
  ["config.yaml", "rest.address: &a b\npipeline.name: *a", "b"],
  ["config.yaml", "rest: &a {name: b}\npipeline: *a", "b"],
  ["config.yaml", "rest: &a {name: b}\npipeline:\n  <<: *a", undefined],
  ["config.yaml", "pipeline.name: a#b", "a#b"],
  ["config.yaml", "pipeline.name: 010", "10"],
  ["config.yaml", "pipeline.name: 0x1F", "31"],
  ["config.yaml", "pipeline.name: True", "true"],
  ["config.yaml", "pipeline.name: off", "off"],
  ["config.yaml", "\uFEFF---\npipeline.name: a", "a"],
  ["config.yaml", "pipeline.name: a\npipeline.name: b", null],
  ["config.yaml", "pipeline.name: a\nrest.port:", null],
  ["config.yaml", "pipeline.name: a\n---\nrest.port: 1", null],
  ["config.yaml", "pipeline.name: a: b", null],
  ["flink-conf.yaml", "pipeline:\n  name: a", undefined],
  ["flink-conf.yaml", "rest:\n  pipeline.name: a", "a"],
  ["flink-conf.yaml", "pipeline.name: 'a: b'", "'a: b'"],
  ["flink-conf.yaml", "pipeline.name: a#b", "a"],
  ["flink-conf.yaml", "pipeline.name:a", undefined],
  ["flink-conf.yaml", "pipeline.name: a\rpipeline.name: b\r", "b"],
  ["flink-conf.yaml", "\uFEFFpipeline.name: a", undefined],
];

/** The file's bytes as one character each, and the key `k` after `load` on JDK 17. */
export const PROPERTIES: [bytes: string, reader: string, value: string][] = [
  ["k=z\xe4hler", "in", "zähler"],
  ["k=z\xc3\xa4hler", "in", "zÃ¤hler"],
  ["k=z\xc3\xa4hler", "new InputStreamReader(in, StandardCharsets.UTF_8)", "zähler"],
  ["k=z\xe4hler", 'new BufferedReader(new InputStreamReader(in, "ISO-8859-1"), 64)', "zähler"],
  ["k=\\u72b6\\uD83D\\uDE00\\q\\t", "in", "状😀q\t"],
  ["a=1\rk = b \\\r\n   c\rd=2", "in", "b c"],
  ["# a \\\nk:a\\\\\nb", "in", "a\\"],
  ["k a=b\\\n\nc", "in", "a=b"],
  ["k=a\\\n  #b\\", "in", "a#b"],
  ["\xef\xbb\xbfk=a", "in", "null"],
];
