import packedWasm from "virtual:packed-wasm";
import { inflateSync } from "fflate";
import { load } from "joblens/core";
import { fromBase64 } from "../base64.ts";
import { type Answer, createCalls, type Question } from "../engine/calls.ts";
import { Refusal } from "../engine/files.ts";

const calls = load(inflateSync(fromBase64(packedWasm))).then(createCalls);

async function answer({ name, input }: Question): Promise<Answer> {
  try {
    const call = (await calls)[name] as (input: unknown) => unknown;
    return { output: await call(input) };
  } catch (error) {
    return error instanceof Refusal ? { refused: error.message } : { crashed: String(error) };
  }
}

self.onmessage = async (event: MessageEvent<Question>) => postMessage(await answer(event.data));
