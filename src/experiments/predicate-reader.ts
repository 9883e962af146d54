import { Analysis } from "../features/analysis.js";
import { DEFAULT_TEMPLATES } from "../features/default-templates.js";
import { describePredicate } from "../features/predicate-atoms.js";
import type { Reading } from "../features/senses.js";
import { SenseChooser } from "../label/sense-chooser.js";
import { Workbench } from "../label/workbench.js";
import type { AnnotatedSentence, GoldFrame } from "../syntax/annotation.js";
import { findCorpusSenses, fitChooser } from "../train/roles/predicates.js";
import { DEFAULT_SETTINGS } from "../train/roles/settings.js";
import type { Lab } from "./lab.js";

export interface ReadPredicate {
  /** Its place among the sentences that are being read. */
  sentence: number;
  frame: GoldFrame;
  reading: Reading;
}

/** Predicates are given, as in both papers, but their rolesets never are: the verb class and F14 are predicted. */
export class PredicateReader {
  readonly bench: Workbench;
  private readonly chooser: SenseChooser;

  constructor({ heap, language, lexicon }: Lab, training: readonly AnnotatedSentence[]) {
    const corpusSenses = findCorpusSenses(new Analysis(language, lexicon, {}), training);
    this.bench = new Workbench({ heap, language, lexicon, templates: DEFAULT_TEMPLATES, corpusSenses });
    this.chooser = new SenseChooser(this.bench, fitChooser(this.bench, training, DEFAULT_SETTINGS.chooser));
  }

  /** While a predicate is the current one, the workbench holds its atoms and its candidates. */
  *read(sentences: readonly AnnotatedSentence[]): Generator<ReadPredicate> {
    const { analysis } = this.bench;
    for (const [sentence, annotated] of sentences.entries()) {
      if (annotated.frames.length > 0) analysis.read(annotated.sentence);
      for (const frame of annotated.frames) {
        describePredicate(analysis, frame.predicate, this.bench.atoms);
        const { reading } = this.chooser.choose(frame.predicate);
        analysis.findCandidates(frame.predicate, reading);
        yield { sentence, frame, reading };
      }
    }
  }
}
