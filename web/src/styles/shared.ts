import { unsafeCSS } from "lit";
import base from "./base.css?inline";
import compare from "./compare.css?inline";
import drawing from "./drawing.css?inline";
import results from "./results.css?inline";

export const sharedStyles = [base, results, drawing, compare].map(unsafeCSS);
