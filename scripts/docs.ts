import { writeFileSync } from "node:fs";
import { DIAGNOSTICS_PAGE, diagnosticsPage } from "./docs/diagnostics.ts";
import { script, step } from "./setup/process.ts";
import { buildPackage } from "./steps/product.ts";

await script(async () => {
  buildPackage();
  const { load } = await import("joblens");
  writeFileSync(DIAGNOSTICS_PAGE, diagnosticsPage(await load()));
  step("Wrote docs/diagnostics.md");
});
