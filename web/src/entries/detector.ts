import detector from "virtual:detector";
import { providePart } from "../parts.ts";

providePart("detector", detector);
