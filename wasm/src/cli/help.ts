const RELEASE_OPTION = `  --flink RELEASE      such as 1.20. Default: the build file's, else the newest
                       that has every API the job calls`;

const SETTINGS = `  --java RELEASE       default: 11 before Flink 1.18, and 17 from then on
  --parallelism N      the cluster's default. Assumed to be 4 unless given
  --cleaner LEVEL      the cluster's closure cleaner level: NONE, TOP_LEVEL or
                       RECURSIVE (the default)
  --main CLASS         the entry class, by simple or qualified name
  --set KEY=VALUE      a Flink configuration key; repeatable
  --assume ID=VALUE    answers an assumption that a report lists; repeatable.
                       file:PATH=FILE supplies a file that the job reads
  --project FILE       the project file. Default: a joblens.json in the input
  --encoding NAME      the encoding of the source code, such as GBK. Default: the
                       build file's, else UTF-8, else a guess
  --language en|zh     the language of messages
  -- JOB ARGUMENTS     what the job's main method receives`;

const JOB_OPTIONS = `${RELEASE_OPTION}
${SETTINGS}`;

const CI_OPTIONS = `  --fail-on LEVEL      error (the default), warning or uncertain: exit with 1
                       on that, and on the levels before it
  --sarif-level LEVEL  error, warning (the default) or note: the mildest finding
                       that SARIF lists`;

const PATHS = `A path is a file, a folder, a zip, a JAR, or - for standard input. It holds Java
source, class files, a Flink plan or a pipeline description; Joblens tells which by
content. Further JARs are the class path.`;

const EXIT_CODES = `Exit codes:
  0  analysed, and no error (there may be warnings, and it may be uncertain)
  1  Flink would reject the job; for compare, state would not be restored
  2  nothing could be analysed: bad usage, unreadable input, no job, or a limit`;

export const overview = `Joblens, for Apache Flink: which operators chain, why other edges break, and
whether each function survives closure cleaning and serialization.

Usage:
  joblens analyze PATH...     chains, closure verdicts and diagnostics
  joblens compare OLD NEW     whether NEW can restore a savepoint of OLD
  joblens releases PATH...    where the Flink releases treat the job differently
  joblens describe PATH...    the job as a pipeline description (JSON)
  joblens serve               the playground, on localhost
  joblens COMMAND --help      a command's options in full
  joblens --version

${PATHS}

Options:
  --format FORMAT      text (the default), json, mermaid, dot, sarif, markdown,
                       svg or html
${JOB_OPTIONS}

${EXIT_CODES}

Colour is used on a terminal, unless NO_COLOR is set.
`;

export const analyze = `Usage: joblens analyze PATH... [OPTIONS] [-- JOB ARGUMENTS]

Shows the job's chains with the reason for each edge, each function's verdict,
and diagnostics. For a savepoint, it lists the operators and states in it.

${PATHS}

Options:
  --format FORMAT      text (the default), json, mermaid, dot, sarif, markdown,
                       svg or html
  --job N              for the formats that draw: the Nth job, from 1
  --view VIEW          for svg and html: chains, subtasks or closures. Default:
                       the one that the playground would open on
  --theme light|dark   for svg. Default: light
  --detail LEVEL       auto (the default), full or none. auto leaves conditions,
                       objects and fixes out of the report of a very large job
${CI_OPTIONS}
${JOB_OPTIONS}

${EXIT_CODES}

Examples:
  joblens analyze WordCount.java
  joblens analyze . --main OrdersJob --flink 1.20 -- --topic orders
  joblens analyze src --format sarif > joblens.sarif
  joblens analyze src --format svg --view subtasks > subtasks.svg
  joblens analyze job.jar lib/*.jar
`;

export const compare = `Usage: joblens compare OLD NEW [OPTIONS] [-- JOB ARGUMENTS]

Shows which operator IDs change between two versions of a job, and whether the
new one can restore a savepoint of the old one. OLD may be that savepoint itself:
its folder, a zip of it, or its _metadata file.

${PATHS}

Options, for both sides:
  --format FORMAT      text (the default), json, mermaid, dot, sarif or markdown
${CI_OPTIONS}
${JOB_OPTIONS}

For one side, put old- or new- before flink, java, parallelism, cleaner, main,
set or assume. --old-arg and --new-arg each give one job argument; repeatable.

${EXIT_CODES}

Examples:
  joblens compare v1/ v2/
  joblens compare savepoint-1a2b3c-4d5e6f . --fail-on uncertain
  joblens compare Job.java Job.java --old-flink 1.18 --new-flink 2.0
  git show HEAD:Job.java | joblens compare - Job.java
`;

export const releases = `Usage: joblens releases PATH... [OPTIONS] [-- JOB ARGUMENTS]

Analyses the job on every Flink release that Joblens models, and shows only
where verdicts, warnings, chains, slots, operator IDs, names or types differ.

${PATHS}

Options:
  --format FORMAT      text (the default) or json
${SETTINGS}

Exit codes:
  0  every release accepts the job, whatever differs between them
  1  at least one release does not
  2  nothing could be analysed: bad usage, unreadable input, no job, or a limit
`;

export const describe = `Usage: joblens describe PATH... [OPTIONS] [-- JOB ARGUMENTS]

Prints the job as a pipeline description: JSON that states its graph and its
objects, which you can edit and analyse again.

${PATHS}

Options:
  --job N              the Nth job, from 1. Default: the first
${JOB_OPTIONS}

${EXIT_CODES}
`;

export const serve = `Usage: joblens serve [--port N] [--host ADDRESS]

Hosts the playground until interrupted. Analysis runs in the browser.

Options:
  --port N             default: 8350, or a free port if that is taken
  --host ADDRESS       default: 127.0.0.1, which only this computer can reach
`;
