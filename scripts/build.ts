import { script, step } from "./setup/process.ts";
import { buildProduct } from "./steps/product.ts";

await script(() => {
  buildProduct();
  step("Built node_modules/.bin/joblens, web/dist/ and web/dist/joblens.html");
});
