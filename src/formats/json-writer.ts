// Words come in so many kinds of string that the engine would look this method up for every letter.
const { charCodeAt } = String.prototype;
const [QUOTE, BACKSLASH, ZERO, POINT] = [34, 92, 48, 46];
const MOST_LITERAL_BYTES = 24;
/** Room for any number or literal, and for the punctuation around a string. */
const SPARE = 64;

/** A short piece of ASCII, in the eight-byte words that it is copied by. */
export class Literal {
  readonly first: number;
  readonly second: number;
  readonly third: number;
  readonly length: number;

  constructor(text: string) {
    const bytes = Buffer.from(text.padEnd(MOST_LITERAL_BYTES));
    this.first = bytes.readDoubleLE(0);
    this.second = bytes.readDoubleLE(8);
    this.third = bytes.readDoubleLE(16);
    this.length = text.length;
  }
}

export const [NOTHING, COMMA] = [new Literal(""), new Literal(",")];
const NULL = new Literal("null");

/** Writes JSON straight to UTF-8. Making it a string first takes three times as long. */
export class JsonWriter {
  length = 0;
  private bytes: Buffer<ArrayBuffer>;
  private view: DataView;

  constructor(capacity: number) {
    this.bytes = Buffer.allocUnsafeSlow(capacity + SPARE);
    this.view = new DataView(this.bytes.buffer);
  }

  /** What has been written. Writing more may change it. */
  written(): Buffer<ArrayBuffer> {
    return this.bytes.subarray(0, this.length);
  }

  literal({ first, second, third, length }: Literal): this {
    const at = this.reserve(0);
    this.view.setFloat64(at, first, true);
    this.view.setFloat64(at + 8, second, true);
    this.view.setFloat64(at + 16, third, true);
    this.length = at + length;
    return this;
  }

  /** Text as it is, with no quotes or escapes. */
  raw(json: string): this {
    const at = this.reserve(json.length * 3);
    this.length = at + this.bytes.write(json, at);
    return this;
  }

  string(text: string | null): this {
    if (text === null) return this.literal(NULL);
    const { length } = text;
    const at = this.reserve(length);
    const { bytes } = this;
    bytes[at] = QUOTE;
    for (let i = 0; i < length; i++) {
      const code = charCodeAt.call(text, i);
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) return this.raw(JSON.stringify(text));
      bytes[at + 1 + i] = code;
    }
    bytes[at + 1 + length] = QUOTE;
    this.length = at + length + 2;
    return this;
  }

  /** A whole number from 0. */
  count(value: number): this {
    if (value > 999) return this.raw(String(value));
    let at = this.reserve(0);
    const { bytes } = this;
    bytes[at] = ZERO + ((value / 100) | 0);
    at += Number(value > 99);
    bytes[at] = ZERO + (((value / 10) | 0) % 10);
    at += Number(value > 9);
    bytes[at] = ZERO + (value % 10);
    this.length = at + 1;
    return this;
  }

  /** From 0 to 1, in four decimals. */
  probability(value: number | null): this {
    if (value === null) return this.literal(NULL);
    let rest = Math.round(value * 1e4) | 0;
    if (rest % 1e4 === 0) return this.count(rest / 1e4);
    let at = this.reserve(0);
    const { bytes } = this;
    bytes[at++] = ZERO;
    bytes[at++] = POINT;
    for (; rest > 0; rest = (rest % 1000) * 10) bytes[at++] = ZERO + ((rest / 1000) | 0);
    this.length = at;
    return this;
  }

  /** Returns where to write. */
  private reserve(size: number): number {
    if (this.length + size + SPARE > this.bytes.length) this.grow(size);
    return this.length;
  }

  private grow(size: number): void {
    const larger = Buffer.allocUnsafeSlow(this.length * 3 + size + SPARE);
    larger.set(this.written());
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }
}
