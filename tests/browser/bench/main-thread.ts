import type { Browser, Page } from "@playwright/test";

interface TraceEvent {
  name: string;
  tid: number;
  /** CPU time, in microseconds. */
  tdur?: number;
  args?: { name?: string };
}

/** The CPU time in ms of each main-thread task during `work`. A busy machine hardly changes it. */
export async function taskCpuTimes(browser: Browser, page: Page, work: () => Promise<void>) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  const trace: { traceEvents: TraceEvent[] } = JSON.parse(String(await browser.stopTracing()));
  const events = trace.traceEvents;
  const mainThreads = events
    .filter(({ args }) => args?.name === "CrRendererMain")
    .map(({ tid }) => tid);
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && mainThreads.includes(tid));
  if (tasks.length === 0) throw new Error("The trace has no main-thread tasks.");
  return tasks.map(({ tdur = 0 }) => tdur / 1000);
}
