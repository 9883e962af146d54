import { FIELDS, type Format } from "../../formats/format.js";
import { JsonWriter } from "../../formats/json-writer.js";
import type { Passage } from "../../formats/passages.js";
import { decodeUtf8 } from "../../formats/utf8.js";
import type { LabelerOptions } from "../../label/labeler.js";
import type { Pipeline } from "../../label/pipeline.js";
import type { Problem } from "../../label/problem.js";
import type { InputReading } from "../../label/read-input.js";
import type { LabelOptions } from "../../label/request.js";
import { InputError } from "../../syntax/input-error.js";
import { OUTPUTS, type OutputName } from "./outputs.js";

/** What stays the same for a whole run. */
export interface Setup {
  labeler: LabelerOptions;
  options: LabelOptions;
  output: OutputName;
}

export interface Batch {
  format: Format;
  scheme: LabelOptions["scheme"];
  passages: Passage[];
}

export interface Result {
  sentences: number;
  /** Finished output, and between it the errors, whose sentences are still counted from the start of the batch. */
  parts: (Uint8Array | Problem)[];
}

const NOT_ASCII = /[^ -~\t\n\r]/;

function readPassage(pipeline: Pipeline, { bytes }: Passage, batch: Batch, options: LabelOptions): InputReading[] {
  try {
    const text = NOT_ASCII.test(bytes) ? decodeUtf8(Buffer.from(bytes, "latin1")) : bytes;
    const { language, model } = options;
    return pipeline.read({ language, model, scheme: batch.scheme, [FIELDS[batch.format]]: text });
  } catch (error) {
    if (error instanceof InputError) return [error];
    throw error;
  }
}

/** Makes a place within a passage true to the whole file. */
function relocate(reading: InputReading, passage: Passage, format: Format): void {
  if (reading instanceof InputError) {
    const { place } = reading;
    if (place.line === 1 && place.column !== undefined) place.column += passage.column - 1;
    place.line = passage.line + (place.line ?? 1) - 1;
    return;
  }
  reading.line = passage.line + (reading.line ?? 1) - 1;
  if (reading.document !== undefined) reading.document += passage.index;
  const { source } = reading.sentence;
  if (format === "text" && source?.charStart !== undefined) source.charStart += passage.offset;
}

export function labelBatch(pipeline: Pipeline, batch: Batch, { options, output }: Setup): Result {
  const readings: InputReading[] = [];
  for (const passage of batch.passages) {
    for (const reading of readPassage(pipeline, passage, batch, options)) {
      relocate(reading, passage, batch.format);
      readings.push(reading);
    }
  }
  const parts: Result["parts"] = [];
  let out = new JsonWriter(0);
  const flush = (): void => {
    if (out.length > 0) parts.push(out.written());
    out = new JsonWriter(0);
  };
  for (const entry of pipeline.labelReadings(readings, { ...options, onError: "report" })) {
    if ("error" in entry) {
      flush();
      parts.push(entry.error);
    } else {
      OUTPUTS[output].sentence(out, entry);
    }
  }
  flush();
  return { sentences: readings.length, parts };
}
