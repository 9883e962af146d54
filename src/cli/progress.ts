import { SingleBar } from "cli-progress";

export interface StepProgress {
  /** `share` is how much of the step is done, from 0 to 1. */
  report(step: string, share: number): void;
  stop(): void;
}

/** A bar on a terminal, and a line for each step anywhere else. Training blocks the thread, so no timer draws it. */
export function stepProgress(): StepProgress {
  const bar = new SingleBar({ format: "{bar} {percentage}% | {duration_formatted} | {step}", clearOnComplete: true });
  const began = Date.now();
  let current = "";
  bar.start(1, 0, { step: "reading" });
  return {
    report(step: string, share: number): void {
      bar.update(share, { step });
      if (step !== current && !process.stderr.isTTY)
        console.error(`${Math.round((Date.now() - began) / 1000)} s: ${step}`);
      current = step;
    },
    stop: (): void => bar.stop(),
  };
}
