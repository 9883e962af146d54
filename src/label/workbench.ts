import { Analysis } from "../features/analysis.js";
import { ATOM_ROW } from "../features/atoms.js";
import type { CorpusSenses } from "../features/senses.js";
import { Shortlist } from "../features/shortlist.js";
import { compileStages, type Stages, type StageTemplates } from "../features/stages.js";
import type { Heap } from "../kernel/heap.js";
import type { Pointer } from "../kernel/kernel.js";
import type { Language } from "../languages/language.js";
import type { Lexicon } from "../lexicon/lexicon.js";

export interface Setup {
  heap: Heap;
  language: Language;
  lexicon: Lexicon;
  templates: StageTemplates;
  corpusSenses: CorpusSenses;
}

/** What the stages share and that needs no weights, so that training extracts features exactly as serving does. */
export class Workbench {
  readonly heap: Heap;
  readonly analysis: Analysis;
  readonly stages: Stages;
  /** The predicate at hand, its reading and, during identification, each candidate in turn. */
  readonly atoms: Int32Array;
  readonly atomsAt: Pointer;
  readonly shortlist: Shortlist;

  constructor({ heap, language, lexicon, templates, corpusSenses }: Setup) {
    this.heap = heap;
    this.analysis = new Analysis(language, lexicon, corpusSenses);
    this.stages = compileStages(heap, templates);
    this.atoms = heap.allocate(Int32Array, ATOM_ROW);
    this.atomsAt = this.atoms.byteOffset;
    this.shortlist = new Shortlist(heap, this.analysis);
  }
}
