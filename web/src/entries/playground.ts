import { fetchPartsBesideThisScript } from "../part-scripts.ts";
import { Playground } from "../playground/playground.ts";

fetchPartsBesideThisScript();
customElements.define("joblens-playground", Playground);
