import { define } from "../define.ts";
import { JoblensView } from "../embed/view.ts";
import { fetchPartsBesideThisScript } from "../part-scripts.ts";

fetchPartsBesideThisScript();
define("joblens-view", JoblensView);
