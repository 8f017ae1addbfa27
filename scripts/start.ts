import { nodeTool, script } from "./setup/process.ts";
import { buildProduct } from "./steps/product.ts";

await script(async () => {
  buildProduct();
  // In this process, so that stopping it stops the server.
  process.argv.splice(2, 0, "serve");
  await import(nodeTool("joblens"));
});
