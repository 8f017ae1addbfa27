/** The element as an ES module. A bundler follows its imports and makes chunks of the parts. */
import { define } from "../define.ts";
import { JoblensView } from "../embed/view.ts";
import { fetchPartsWith } from "../parts.ts";

fetchPartsWith((name) => (name === "engine" ? import("./engine.ts") : import("./editor.ts")));
define("joblens-view", JoblensView);

export { JoblensView };
