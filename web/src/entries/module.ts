/** The element as an ES module. A bundler follows its imports and makes chunks of the parts. */
import { install } from "../embed/install.ts";
import { JoblensView } from "../embed/view.ts";
import { fetchPartsWith } from "../parts.ts";

fetchPartsWith((name) => (name === "engine" ? import("./engine.ts") : import("./editor.ts")));
install();

export { JoblensView };
