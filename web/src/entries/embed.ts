import { install } from "../embed/install.ts";
import { JoblensView } from "../embed/view.ts";
import { fetchPartsBesideThisScript } from "../part-scripts.ts";

JoblensView.playground = new URL("index.html", fetchPartsBesideThisScript()).href;
install();
