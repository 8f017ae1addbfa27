import { version } from "../../../package.json";
import { InputError } from "../input/errors.ts";
import { CoreError } from "../joblens.ts";
import type { Language } from "../report.ts";
import { Arguments, UsageError } from "./arguments.ts";
import { commands, writeText } from "./commands.ts";
import { overview } from "./help.ts";

const NOTHING_ANALYSED = 2;
const HELP = ["--help", "-h"];

async function main([first, ...rest]: string[]): Promise<number> {
  if (first === undefined) {
    process.stderr.write(overview);
    return NOTHING_ANALYSED;
  }
  if (first === "help" || HELP.includes(first)) {
    return show(commands.get(rest[0] ?? "")?.help ?? overview);
  }
  if (first === "--version" || first === "-v") return show(`${version}\n`);

  const name = first === "analyse" ? "analyze" : first;
  const command = commands.get(name);
  if (!command) {
    const known = [...commands.keys()].join(", ");
    return fail(`Unknown command "${name}". The commands are ${known}.`, "en", "joblens --help");
  }
  const own = rest.includes("--") ? rest.slice(0, rest.indexOf("--")) : rest;
  if (own.some((argument) => HELP.includes(argument))) return show(command.help);

  let language: Language = "en";
  try {
    const args = new Arguments(rest, command.options);
    language = args.language;
    return await command.run(args);
  } catch (error) {
    if (error instanceof UsageError) return fail(error.message, "en", `joblens ${name} --help`);
    if (error instanceof InputError) return fail(error.messageIn(language), language);
    // Exit code 1 means that Flink rejects the job, so a fault of ours must not end with it.
    return fail(error instanceof CoreError ? error.message : `Internal error: ${error}`, "en");
  }
}

function show(text: string): number {
  process.stdout.write(text);
  return 0;
}

function fail(message: string, language: Language, helpCommand?: string): number {
  writeText(process.stderr, language, (terminal) => {
    terminal.line(["red", `${terminal.labels.severity.error}: `], message);
    if (helpCommand) terminal.line(["dim", `See ${helpCommand}`]);
  });
  return NOTHING_ANALYSED;
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === "EPIPE") return;
  process.exit(fail(`Cannot write the output (${error.message}).`, "en"));
});

main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
