export interface Progress {
  update(bytes: number, sentences: number): void;
  /** Prints a line without spoiling the bar. */
  warn(line: string): void;
  stop(): void;
}

const SILENT: Progress = {
  update: (): void => {},
  warn: (line: string): void => console.error(line),
  stop: (): void => {},
};

/** A bar on standard error, if that is a terminal and the output goes elsewhere. `totalBytes` is 0 when unknown. */
export async function startProgress(totalBytes: number, outputIsTerminal: boolean): Promise<Progress> {
  if (!process.stderr.isTTY || outputIsTerminal) return SILENT;
  const { SingleBar } = await import("cli-progress");
  const counts = "{sentences} sentences, {rate}/s";
  const format = totalBytes > 0 ? `{bar} {percentage}%  ${counts}, {eta_formatted} left` : counts;
  // With `linewrap` it cuts long lines itself, and leaves the terminal's settings alone however the process ends.
  const bar = new SingleBar({ format, barsize: 24, etaBuffer: 500, linewrap: true });
  const start = performance.now();
  bar.start(totalBytes, 0, { sentences: 0, rate: 0 });
  return {
    update(bytes: number, sentences: number): void {
      const rate = Math.round((sentences * 1000) / (performance.now() - start));
      bar.update(bytes, { sentences: sentences.toLocaleString("en"), rate: rate.toLocaleString("en") });
    },
    warn: (line: string): void => console.error(`\r\x1b[K${line}`),
    stop: (): void => bar.stop(),
  };
}
