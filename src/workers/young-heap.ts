import { setFlagsFromString } from "node:v8";

/** With less, a batch's objects outlive two collections and fill the old heap. More only takes memory. */
export const YOUNG_GENERATION_MB = 24;
/** V8 counts a young generation as three of these. */
const SEMI_SPACE_MB = YOUNG_GENERATION_MB / 3;

/**
 * Requests that wait in the queue would make V8 grow the main thread's young heap by 25 MB, to no gain. It has no
 * setting for one thread, so growth stops for all, and the workers start at their full size.
 */
export function fixYoungHeaps(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString(`--min-semi-space-size=${SEMI_SPACE_MB}`);
}
