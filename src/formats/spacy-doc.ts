export interface SpacyToken {
  id: number;
  /** Code points into the document's text. */
  start: number;
  end: number;
  tag?: string;
  pos?: string;
  morph?: string;
  lemma?: string;
  dep?: string;
  head?: number;
}

export interface SpacySpan {
  start: number;
  end: number;
  label?: string;
}

/** What spaCy's `Doc.to_json()` returns. Other fields are ignored. */
export interface SpacyDoc {
  text: string;
  tokens: SpacyToken[];
  sents?: SpacySpan[];
  ents?: SpacySpan[];
}
