import { COMMA, type JsonWriter, Literal, NOTHING } from "../formats/json-writer.js";
import type { Argument, Predicate } from "../syntax/frame.js";
import type { Entry } from "./reply.js";

function field(name: string, before = ",", after = ""): Literal {
  return new Literal(`${before}"${name}":${after}`);
}

const [END_LIST, END_OBJECT, END_BOTH] = ["]", "}", "]}"].map((text) => new Literal(text));
const MODEL = field("model", "{");
const DOCUMENT = field("document");
const TEXT = field("text");
const CHAR_START = field("charStart");
const CHAR_END = field("charEnd");
const TOKEN_START = field("tokenStart");
const TOKENS = field("tokens", ",", "[");
const FRAMES = field("frames", "],", "[");
const INDEX = field("index", '{"predicate":{');
const LEMMA = field("lemma");
const KIND = field("kind");
const ROLESET = field("roleset");
const DESCRIPTION = field("description");
const CONFIDENCE = field("confidence");
const ROLESET_CONFIDENCE = field("rolesetConfidence");
const PARTICLES = field("particles", ",", "[");
const ARGUMENTS = field("arguments", "},", "[");
const ROLE = field("role", "{");
const START = field("start");
const END = field("end");
const HEAD = field("head");
const OF = field("of");

function writePlace(out: JsonWriter, { charStart, charEnd }: Predicate | Argument): void {
  if (charStart === undefined || charEnd === undefined) return;
  out.literal(CHAR_START).count(charStart).literal(CHAR_END).count(charEnd);
}

function writePredicate(out: JsonWriter, predicate: Predicate): void {
  out.literal(INDEX).count(predicate.index).literal(TEXT).string(predicate.text);
  out.literal(LEMMA).string(predicate.lemma).literal(KIND).string(predicate.kind);
  out.literal(ROLESET).string(predicate.roleset).literal(DESCRIPTION).string(predicate.description);
  out.literal(CONFIDENCE).probability(predicate.confidence);
  out.literal(ROLESET_CONFIDENCE).probability(predicate.rolesetConfidence);
  writePlace(out, predicate);
  if (predicate.particles) out.literal(PARTICLES).raw(predicate.particles.join()).literal(END_LIST);
}

function writeArgument(out: JsonWriter, argument: Argument): void {
  out.literal(ROLE).string(argument.role).literal(START).count(argument.start).literal(END).count(argument.end);
  out.literal(HEAD).count(argument.head).literal(TEXT).string(argument.text);
  out.literal(DESCRIPTION).string(argument.description).literal(CONFIDENCE).probability(argument.confidence);
  writePlace(out, argument);
  if (argument.of !== undefined) out.literal(OF).count(argument.of);
  out.literal(END_OBJECT);
}

/** The bytes of `JSON.stringify(entry)`. */
export function writeEntry(out: JsonWriter, entry: Entry): void {
  if ("error" in entry) {
    out.raw(JSON.stringify(entry));
    return;
  }
  const { model, document, text, charStart, tokenStart, tokens, frames } = entry;
  out.literal(MODEL).string(model);
  if (document !== undefined) out.literal(DOCUMENT).count(document);
  if (text !== undefined) out.literal(TEXT).string(text);
  if (charStart !== undefined) out.literal(CHAR_START).count(charStart);
  if (tokenStart !== undefined) out.literal(TOKEN_START).count(tokenStart);
  out.literal(TOKENS);
  for (let i = 0; i < tokens.length; i++) out.literal(i > 0 ? COMMA : NOTHING).string(tokens[i]);
  out.literal(FRAMES);
  for (let i = 0; i < frames.length; i++) {
    const { predicate, arguments: spans } = frames[i];
    writePredicate(out.literal(i > 0 ? COMMA : NOTHING), predicate);
    out.literal(ARGUMENTS);
    for (let k = 0; k < spans.length; k++) writeArgument(out.literal(k > 0 ? COMMA : NOTHING), spans[k]);
    out.literal(END_BOTH);
  }
  out.literal(END_BOTH);
}
