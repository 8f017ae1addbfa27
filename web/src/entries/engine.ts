import workerSource from "virtual:worker-source";
import { providePart } from "../parts.ts";

providePart("engine", workerSource);
