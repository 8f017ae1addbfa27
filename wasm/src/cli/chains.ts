import type { Edge, Job } from "../report.ts";
import { shortPlace } from "./diagnostics.ts";
import type { Part, Style, Terminal } from "./terminal.ts";

/** Branches deeper than this many columns stop moving right. */
const MAX_INDENT = 60;
const COLOURS: Record<Edge["verdict"], Style> = {
  chained: "green",
  needed: "cyan",
  deliberate: "cyan",
  accidental: "yellow",
  unexplained: "yellow",
};

/** Prints each chain as a tree of operators, with every outgoing edge and its reason. */
export function printChains(terminal: Terminal, job: Job): void {
  const outgoing = job.operators.map((): Edge[] => []);
  for (const edge of job.edges) outgoing[edge.from]?.push(edge);
  const chainedInto = new Set(job.edges.filter((edge) => edge.chained).map((edge) => edge.to));
  const heads = job.vertices.map((): number[] => []);
  job.operators.forEach((operator, index) => {
    if (!chainedInto.has(index)) heads[operator.vertex]?.push(index);
  });

  const { labels } = terminal;
  job.vertices.forEach((vertex, index) => {
    terminal.gap();
    terminal.line(
      ["bold", `  ${labels.chain(index + 1)}`],
      `  ${labels.parallelism(vertex.parallelism)}`,
      job.hidesSlotGroups ? "" : `, ${labels.slotGroup(vertex.slotGroup)}`,
      ["dim", job.idsAreFlinks ? `  ${vertex.id}` : ""],
    );
    printTree(terminal, job, outgoing, heads[index] ?? []);
  });
}

type Row = { indent: string } & ({ operator: number } | { edge: Edge; joint: string });

/** With a stack of its own, since a chain may be thousands of operators long. */
function printTree(terminal: Terminal, job: Job, outgoing: Edge[][], heads: number[]): void {
  const pending = heads.map((operator): Row => ({ indent: "    ", operator })).reverse();
  const expanded = new Set<number>();
  for (let row = pending.pop(); row; row = pending.pop()) {
    if ("edge" in row) {
      terminal.line(["dim", row.indent + row.joint], ...describeEdge(terminal, job, row.edge));
      continue;
    }
    const { name = "", output, span } = job.operators[row.operator] ?? {};
    const type = describeType(job, output);
    terminal.line(["dim", row.indent], "● ", ["bold", name], ...type, shortPlace(span));
    if (expanded.has(row.operator)) continue;
    expanded.add(row.operator);
    for (const below of rowsBelow(outgoing[row.operator] ?? [], row.indent).reverse()) {
      pending.push(below);
    }
  }
}

/** Breaks come first. The last chained edge runs straight on, and the others branch off. */
function rowsBelow(edges: Edge[], indent: string): Row[] {
  const ordered = [...edges].sort((a, b) => Number(a.chained) - Number(b.chained));
  const branchIndent = indent.length < MAX_INDENT ? `${indent}│  ` : indent;
  return ordered.flatMap((edge, index): Row[] => {
    const last = index === ordered.length - 1;
    if (!edge.chained) return [{ indent, edge, joint: last ? "└╌╌ " : "├╌╌ " }];
    return [
      { indent, edge, joint: last ? "│ " : "├──╮ " },
      { indent: last ? indent : branchIndent, operator: edge.to },
    ];
  });
}

function describeType(job: Job, index: number | undefined): Part[] {
  const type = job.types?.[index ?? -1];
  if (!type?.class) return [];
  return [`  → ${type.name}`, ["yellow", type.kryo === "yes" ? " (Kryo)" : ""]];
}

function describeEdge({ labels }: Terminal, job: Job, edge: Edge): Part[] {
  const { name = "", vertex = 0 } = job.operators[edge.to] ?? {};
  const { message, span } = edge.reason;
  const parts = [
    edge.chained ? "" : labels.toChain(vertex + 1, name),
    edge.sideOutput ? `[${edge.sideOutput}]` : "",
    message.includes(edge.partitioner) ? "" : `(${edge.partitioner})`,
  ];
  return [
    [COLOURS[edge.verdict], labels.edge[edge.verdict]],
    ...parts.map((part) => part && ` ${part}`),
    ": ",
    edge.chained ? ["dim", message] : message,
    shortPlace(edge.chained ? undefined : span),
  ];
}
