import { InvalidArgumentError, Option } from "commander";

export type Parser<T> = (text: string, previous: T) => T;

export function expect(holds: boolean, wanted: string): void {
  if (!holds) throw new InvalidArgumentError(`Give ${wanted}.`);
}

export function whole(least: number, most: number = 2 ** 31 - 1): Parser<number | undefined> {
  return (text) => {
    expect(/^\d+$/.test(text) && +text >= least && +text <= most, `a whole number from ${least} to ${most}`);
    return +text;
  };
}

/** A list with commas between, to which a repeated flag adds. */
export function items(text: string, previous: string[] = []): string[] {
  return [...previous, ...text.split(",").map((item) => item.trim())].filter(Boolean);
}

/** A flag that its `ROLECALL_` variable can set too. */
export function setting<T>(flags: string, description: string, parse?: Parser<T>, fallback?: T): Option {
  const option = new Option(flags, description).default(fallback);
  option.env(`ROLECALL_${option.name().toUpperCase().replaceAll("-", "_")}`);
  return parse ? option.argParser(parse) : option;
}
