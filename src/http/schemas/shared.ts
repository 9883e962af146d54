import { PREDICATE_KINDS } from "../../syntax/frame.js";
import { choice, field, list, object, ref } from "./parts.js";

const LOCATED = {
  charStart: field("integer", "Code points into the sentence's `text`, where the input gives that text."),
  charEnd: field("integer", "Exclusive."),
};

/** The named schemas of the OpenAPI document. */
export const SHARED_SCHEMAS = {
  Problem: object(
    {
      type: field("string", "Always `about:blank`."),
      title: field("string", "The name of the status."),
      status: field("integer", "The HTTP status."),
      code: field("string", "Stable: programs may test it."),
      detail: field("string", "The cause and the remedy."),
    },
    {
      sentence: field("integer", "The bad sentence, from 0."),
      line: field("integer", "From 1."),
      column: field("integer", "From 1."),
    },
  ),
  Predicate: object(
    {
      index: field("integer", "The token, from 0."),
      text: field("string", "The word."),
      lemma: field("string", "Such as `open` or `give_up`."),
      kind: choice(PREDICATE_KINDS, "The predicate's word class."),
      roleset: field(["string", "null"], "A PropBank roleset, or null where there is none."),
      description: field(["string", "null"], "What the roleset means."),
      confidence: field("number", "The probability that this token is a predicate; 1 when it was given."),
      rolesetConfidence: field(["number", "null"], "The probability that the roleset is right."),
    },
    { particles: list({ type: "integer" }, "The other tokens of a phrasal verb."), ...LOCATED },
  ),
  Argument: object(
    {
      role: field("string", "Such as `ARG0`, `ARGM-TMP`, `R-ARG0` or `C-ARG1`."),
      start: field("integer", "The first token."),
      end: field("integer", "Exclusive."),
      head: field("integer", "The content word: *shelf* in *on the shelf*."),
      text: field("string", "The argument's words."),
      description: field(["string", "null"], "What the role means for this roleset."),
      confidence: field("number", "The probability that span and role are both right."),
    },
    {
      of: field("integer", "For an `R-` or `C-` piece, the position in `arguments` of the one it belongs to."),
      ...LOCATED,
    },
  ),
  Frame: object({
    predicate: ref("Predicate"),
    arguments: list(ref("Argument"), "In sentence order; they never overlap."),
  }),
  SentenceEntry: object(
    {
      model: field("string", "The model that labelled the sentence."),
      tokens: list({ type: "string" }),
      frames: list(ref("Frame")),
    },
    {
      text: field("string", "The source text, where the input gives it."),
      charStart: field("integer", "For `text` and `spacy` input, where the sentence starts in its document."),
      tokenStart: field("integer", "For `spacy` input, where the first token lies in its `Doc`."),
      document: field("integer", "For an array of spaCy documents, which of them holds the sentence."),
    },
  ),
  ErrorEntry: object({ error: ref("Problem") }),
  Prediction: object({
    verbs: list(
      object({
        verb: field("string", "The verb or auxiliary."),
        description: field("string", "Such as `[ARG0: The dog] [V: barked] .`"),
        tags: list({ type: "string" }, "A BIO tag for each word, with `B-V` for the verb."),
      }),
    ),
    words: list({ type: "string" }),
  }),
};
