// Compiles the kernels once for the process.

import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";
import { KERNEL_FILE } from "./memory.js";

const KEY = `${KERNEL_FILE.href} compiled`;

/**
 * WebAssembly's vectors have 128 bits, and V8 can pair them into AVX2's 256. It is an experimental pass, so it is used
 * only on the V8 that the tests run on, and is on only while the kernels compile. Flags belong to the whole process,
 * so only one thread may change them.
 */
const CAN_WIDEN = isMainThread && process.arch === "x64" && process.versions.v8.startsWith("14.6.");
/** Compile all of it now, with the optimiser. That has no call counts to inline by, and V8 would abort for want of them. */
const WIDENING = [
  "--no-wasm-inlining",
  "--no-wasm-lazy-compilation",
  "--no-liftoff",
  "--experimental-wasm-revectorize",
];

function opposite(flag: string): string {
  return flag.startsWith("--no-") ? flag.replace("--no-", "--") : flag.replace("--", "--no-");
}

function compile(): WebAssembly.Module {
  const bytes = readFileSync(KERNEL_FILE);
  const flags = CAN_WIDEN ? WIDENING : [];
  for (const flag of flags) setFlagsFromString(flag);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    for (const flag of flags.toReversed()) setFlagsFromString(opposite(flag));
  }
}

export const compiledKernels = (getEnvironmentData(KEY) as WebAssembly.Module | undefined) ?? compile();
setEnvironmentData(KEY, compiledKernels as never);
