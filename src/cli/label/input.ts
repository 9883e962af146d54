import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { checkFormat, type Format, formatOf, likeliestFormat } from "../../formats/format.js";
import { type Passage, PassageCutter } from "../../formats/passages.js";
import { schemeOfConllu } from "../../formats/scheme.js";
import { decodeUtf8 } from "../../formats/utf8.js";
import type { LabelOptions } from "../../label/request.js";
import type { Batch } from "./batch.js";

export interface Shard {
  index: number;
  count: number;
}

export interface InputOptions {
  format?: Format;
  scheme?: LabelOptions["scheme"];
  shard?: Shard;
}

const CHUNK_BYTES = 2 ** 18;
/** Some 10 ms of work in each format. */
const BATCH_BYTES: Record<Format, number> = { penn: 2 ** 16, conllu: 2 ** 18, spacy: 2 ** 19, text: 2 ** 12 };
const HEAD_BYTES = 2 ** 16;
const BYTE_ORDER_MARK = /^\xef\xbb\xbf/;
const EXTENSIONS: [RegExp, Format][] = [
  [/\.(?:mrg|ptb|penn|trees?)(?:\.gz)?$/i, "penn"],
  [/\.conll[uxp]*(?:\.gz)?$/i, "conllu"],
];

type Chunks = AsyncGenerator<Buffer, void>;

/** Reads until `isEnough`, and returns what it read with a stream that still starts at the beginning. */
async function peek(chunks: Chunks, isEnough: (head: Buffer) => boolean): Promise<[Buffer, Chunks]> {
  let head = Buffer.alloc(0);
  while (!isEnough(head)) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): Chunks {
    yield head;
    yield* chunks;
  }
  return [head, whole()];
}

async function* rawChunks(path: string, onBytes: (count: number) => void): Chunks {
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    onBytes(chunk.length);
    yield chunk;
  }
}

async function* plainChunks(raw: Chunks): Chunks {
  const [head, chunks] = await peek(raw, ({ length }) => length >= 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* chunks;
  // A failure of either stream reaches the reader through the last one.
  yield* pipeline(Readable.from(chunks, { highWaterMark: 1 }), createGunzip({ chunkSize: CHUNK_BYTES }), () => {});
}

/** Does not wait for more than it must, so that a program can write a sentence and read its answer. */
function tellsFormat(head: Buffer): boolean {
  const text = head.toString();
  return (
    head.length >= HEAD_BYTES || (formatOf(text) === "text" ? /^[^#\s].*\r?\n\r?\n/m.test(text) : text.endsWith("\n"))
  );
}

function formatFor(path: string, head: Buffer, stated: Format | undefined): Format {
  // A stray byte spoils only its sentence, but zero bytes mean that the whole file is UTF-16, or no text at all.
  if (head.subarray(0, 256).includes(0)) decodeUtf8(head);
  const text = head.toString();
  const found = likeliestFormat(text);
  const format =
    stated ?? (found === "text" ? EXTENSIONS.find(([pattern]) => pattern.test(path))?.[1] : found) ?? found;
  checkFormat(text, format);
  return format;
}

function* grouped(passages: Passage[], bytes: number, shard: Shard | undefined): Generator<Passage[]> {
  let group: Passage[] = [];
  let size = 0;
  for (const passage of passages) {
    if (shard !== undefined && passage.index % shard.count !== shard.index) continue;
    group.push(passage);
    size += passage.bytes.length;
    if (size < bytes) continue;
    yield group;
    group = [];
    size = 0;
  }
  if (group.length > 0) yield group;
}

/** One file, or standard input for "-", in batches. `onBytes` hears of the bytes read, before any unzipping. */
export async function* batchesOf(
  path: string,
  options: InputOptions,
  onBytes: (count: number) => void,
): AsyncGenerator<Batch> {
  const [head, chunks] = await peek(plainChunks(rawChunks(path, onBytes)), tellsFormat);
  const format = formatFor(path, head, options.format);
  const cutter = new PassageCutter(format);
  let { scheme } = options;
  const batches = (passages: Passage[]): Batch[] =>
    Array.from(grouped(passages, BATCH_BYTES[format], options.shard), (group) => ({ format, scheme, passages: group }));
  let isFirst = true;
  for await (const chunk of chunks) {
    const text = isFirst ? chunk.toString("latin1").replace(BYTE_ORDER_MARK, "") : chunk.toString("latin1");
    isFirst = false;
    if (format === "conllu") scheme ??= schemeOfConllu(text);
    yield* batches(cutter.push(text));
  }
  yield* batches(cutter.end());
}
