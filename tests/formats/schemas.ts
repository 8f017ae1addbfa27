import { Ajv2020 } from "ajv/dist/2020.js";
import { readSample } from "./support.ts";

/** Closes every object, so that a field that the schema does not document is an error. */
function closed(_key: string, value: unknown): unknown {
  const isObjectSchema = typeof value === "object" && value !== null && "properties" in value;
  return isObjectSchema ? { ...value, additionalProperties: false } : value;
}

function checker(name: string): (value: unknown) => void {
  const ajv = new Ajv2020();
  const validate = ajv.compile(JSON.parse(readSample(`wasm/schemas/${name}.schema.json`), closed));
  return (value) => {
    if (!validate(value)) throw new Error(`Not a ${name}: ${JSON.stringify(validate.errors)}`);
  };
}

export const checkDescription = checker("description");
export const checkReport = checker("report");
