import { createHash } from "node:crypto";
import {
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import type { Heap, NumberArray, NumberArrayType } from "../kernel/heap.js";

const FORMAT_VERSION = 2;
export const CARD_FILE = "card.json";
const WEIGHTS_FILE = /^weights-[0-9a-f]{12}\.bin$/;
const ALIGNMENT = 64;
const ARRAY_TYPES: Record<string, NumberArrayType<NumberArray>> = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

/** A model that is missing, damaged or of a format that this version does not know. */
export class ModelError extends Error {
  override readonly name = "ModelError";
}

export interface Source {
  name: string;
  licence: string;
  url?: string;
}

/** What every card says. Each kind of model adds its own fields. */
export interface Card {
  kind: "roles" | "lexicon" | "parser";
  name: string;
  language: string;
  description: string;
  licence: string;
  sources: Source[];
}

type Section = [type: string, offset: number, length: number];

export interface Storage {
  format: number;
  /** SHA-256 of the weights file followed by the rest of the card as compact JSON. */
  checksum: string;
  weights: { file: string; sections: Record<string, Section> };
}

export type Arrays = Record<string, NumberArray>;

export interface ModelFolder<C extends Card> {
  card: C & Storage;
  /** Views of the weights file as it lies in the heap. */
  arrays: Arrays;
  array<T extends NumberArray>(name: string, Type: NumberArrayType<T>): T;
}

function checksumOf(weights: Uint8Array, card: object): string {
  return createHash("sha256").update(weights).update(JSON.stringify(card)).digest("hex");
}

function replaceFile(path: string, content: string | Uint8Array): void {
  writeFileSync(`${path}.partial`, content, { flush: true });
  renameSync(`${path}.partial`, path);
}

/** The weights get a new name and the card is swapped last, so an interrupted write leaves the old model whole. */
export function writeModelFolder<C extends Card>(folder: string, card: C, arrays: Arrays): void {
  const sections: Record<string, Section> = {};
  let size = 0;
  for (const [name, array] of Object.entries(arrays)) {
    sections[name] = [array.constructor.name, size, array.length];
    size += Math.ceil(array.byteLength / ALIGNMENT) * ALIGNMENT;
  }
  const bytes = new Uint8Array(size);
  for (const [name, array] of Object.entries(arrays)) {
    bytes.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), sections[name][1]);
  }
  const file = `weights-${checksumOf(bytes, {}).slice(0, 12)}.bin`;
  const content = { format: FORMAT_VERSION, ...card, weights: { file, sections } };
  mkdirSync(folder, { recursive: true });
  replaceFile(join(folder, file), bytes);
  const signed = { ...content, checksum: checksumOf(bytes, content) };
  replaceFile(join(folder, CARD_FILE), `${JSON.stringify(signed, null, 2)}\n`);
  for (const old of readdirSync(folder)) if (old !== file && WEIGHTS_FILE.test(old)) rmSync(join(folder, old));
}

function reading<T>(folder: string, file: string, read: (path: string) => T): T {
  try {
    return read(join(folder, file));
  } catch (cause) {
    const missing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    const fault = missing ? `is missing: there is no ${file}` : `is damaged: ${file}: ${(cause as Error).message}`;
    throw new ModelError(`The model in ${folder} ${fault}. Check the path, reinstall it or train it again.`, { cause });
  }
}

export function readCard<C extends Card = Card>(folder: string): C & Storage {
  const card: (C & Storage) | null = reading(folder, CARD_FILE, (path) => JSON.parse(readFileSync(path, "utf8")));
  if (card?.format === FORMAT_VERSION) return card;
  throw new ModelError(
    `The model in ${folder} has the unknown format version ${card?.format}; this Rolecall reads version ` +
      `${FORMAT_VERSION}. Upgrade Rolecall or train the model again.`,
  );
}

function readIntoHeap(path: string, heap: Heap): Uint8Array {
  const descriptor = openSync(path, "r");
  try {
    const bytes = heap.allocate(Uint8Array, fstatSync(descriptor).size);
    readSync(descriptor, bytes);
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

export function readModelFolder<C extends Card>(folder: string, kind: C["kind"], heap: Heap): ModelFolder<C> {
  const card = readCard<C>(folder);
  const { checksum, ...content } = card;
  const bytes = reading(folder, String(card.weights?.file), (path) => readIntoHeap(path, heap));
  if (checksumOf(bytes, content) !== checksum) {
    throw new ModelError(`The model in ${folder} is damaged: its checksum is wrong. Reinstall it or train it again.`);
  }
  if (card.kind !== kind) throw new ModelError(`The model in ${folder} is of kind "${card.kind}", not "${kind}".`);
  const arrays: Arrays = {};
  for (const [name, [type, offset, length]] of Object.entries(card.weights.sections)) {
    arrays[name] = new ARRAY_TYPES[type](bytes.buffer as ArrayBuffer, bytes.byteOffset + offset, length);
  }
  return {
    card,
    arrays,
    array<T extends NumberArray>(name: string, Type: NumberArrayType<T>): T {
      if (arrays[name] instanceof Type) return arrays[name];
      throw new ModelError(`The model in ${folder} is damaged: it has no weights "${name}".`);
    },
  };
}
