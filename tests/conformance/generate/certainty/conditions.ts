import type { Program } from "./program.ts";

/** Something outside the program, which is absent in the first run and "true" in the second. */
export interface Condition {
  /** The value of the option `--otherwise`. */
  setting: string;
  /** An expression that is "true" where it is set, and null where it is not. */
  text(): string;
  /** A boolean expression that needs no brackets around it. */
  holds(): string;
  /** A Collection<String> of unknown size, which has "audit" in some case where it is set. */
  names: string;
}

interface Origin {
  setting: string;
  text: string;
  tests: string[];
  names: string;
}

const EXISTS = 'new File("inbox/audit").exists()';

const ORIGINS: [number, Origin][] = [
  [
    4,
    {
      setting: "env:AUDIT=true",
      text: 'System.getenv("AUDIT")',
      tests: [
        'System.getenv().containsKey("AUDIT")',
        'System.getenv().getOrDefault("AUDIT", "").startsWith("t")',
      ],
      names: "System.getenv().keySet()",
    },
  ],
  [
    3,
    {
      setting: "property:audit=true",
      text: 'System.getProperty("audit")',
      tests: ['Boolean.getBoolean("audit")', '(System.getProperty("audit", "no").length() > 2)'],
      names: "System.getProperties().stringPropertyNames()",
    },
  ],
  [
    3,
    {
      setting: "file:audit",
      text: `(${EXISTS} ? "true" : null)`,
      tests: [EXISTS, EXISTS, EXISTS],
      names: 'Arrays.asList(new File("inbox").list())',
    },
  ],
];

export function chooseCondition(program: Program): Condition {
  const { random } = program;
  const { setting, text, tests, names } = random.weighted(ORIGINS);
  const test = () =>
    random.pick([
      `(${text} != null)`,
      `"true".equals(${text})`,
      `Boolean.parseBoolean(${text})`,
      ...tests,
    ]);
  const kept = (name: string) => () => name;
  const holds = random.weighted<() => () => string>([
    [4, () => test],
    [2, () => kept(program.local("boolean", "audit", test()))],
    [
      1,
      () => {
        program.member(`static final boolean AUDIT = ${test()};`);
        return kept("AUDIT");
      },
    ],
    [
      1,
      () => {
        program.member(`static boolean audit() { return ${test()}; }`);
        return kept("audit()");
      },
    ],
  ])();
  if (random.chance(0.05)) {
    const end = random.pick(["return;", "System.exit(1);", "throw new IllegalStateException();"]);
    program.add(`if (System.getenv("HELP") != null) { System.err.println("usage"); ${end} }`);
  }
  return { setting, text: () => text, holds, names };
}
