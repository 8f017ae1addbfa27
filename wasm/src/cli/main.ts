import { version } from "../../../package.json";
import { InputError } from "../input/errors.ts";
import type { Language } from "../report.ts";
import { Remark } from "../team/words.ts";
import { Arguments, UsageError } from "./arguments.ts";
import { commands } from "./commands.ts";
import { printDiagnostic } from "./diagnostics.ts";
import { overview } from "./help.ts";
import { write, writeText } from "./output.ts";

const NOTHING_ANALYSED = 2;
const HELP = ["--help", "-h"];

async function main([first, ...rest]: string[]): Promise<number> {
  if (first === undefined) {
    write("stderr", overview);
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
    if (error instanceof Remark) {
      const refusal = error.in(language);
      writeText("stderr", language, (terminal) => printDiagnostic(terminal, refusal, new Map()));
      return NOTHING_ANALYSED;
    }
    throw error;
  }
}

function show(text: string): number {
  write("stdout", text);
  return 0;
}

function fail(message: string, language: Language, helpCommand?: string): number {
  writeText("stderr", language, (terminal) => {
    terminal.line(["red", `${terminal.labels.severity.error}: `], message);
    if (helpCommand) terminal.line(["dim", `See ${helpCommand}`]);
  });
  return NOTHING_ANALYSED;
}

/** Node would exit with 1, which means that Flink rejects the job. */
function abort(error: unknown): void {
  try {
    fail(error instanceof Error ? error.message : String(error), "en");
  } finally {
    process.exit(NOTHING_ANALYSED);
  }
}

process.on("uncaughtException", abort);
main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
}, abort);
