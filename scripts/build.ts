import { buildProduct } from "./build/product.ts";
import { script, step } from "./setup/process.ts";

await script(() => {
  buildProduct();
  step("Built node_modules/.bin/joblens, web/dist/ and web/dist/joblens.html");
});
