import type { TreeSource } from "../core/choices.js";
import { InputError } from "../core/input-error.js";
import type { Scheme, Sentence, Unparsed } from "../core/sentence.js";
import { quoted } from "../formats/read-result.js";
import type { DependencyScheme } from "../formats/scheme.js";
import { DEFAULT_LANGUAGE, languageIn, languageOf, type NamedLanguage } from "../languages/identify.js";
import type { KnownWords } from "../languages/known-words.js";
import { LANGUAGES } from "../languages/registry.js";
import { CHINESE } from "../languages/scripts.js";
import { combinedWith } from "../model/combined-model.js";
import type { RoleCard, RoleModel } from "../model/role-model.js";
import type { TextModel } from "../model/text-model.js";
import type { TreeCard, TreeModel } from "../model/tree-model.js";
import { ANY_HAN } from "../text/han.js";
import type { Splitter } from "../text/prose.js";
import type { LocatedTokens } from "../text/token-reader.js";
import { withWholeRuns } from "../text/words.js";
import type { Models, TextModelEntry } from "./load.js";
import type { LabelOptions } from "./request.js";

const TREES: Record<Scheme, string> = {
  penn: "Penn trees",
  ud: "Universal Dependencies trees",
  spacy: "trees in spaCy's labels",
};

function listed(names: string[]): string {
  return [...new Set(names)].join(", ") || "none";
}

/** Picks models for one request, from lists in order of precedence. */
export class ModelChoice {
  private readonly named: RoleCard | undefined;
  private readonly isBest: boolean;
  private readonly treeSource: TreeSource | undefined;
  /** Where the caller gives it, by itself or through a model's name. */
  readonly language: NamedLanguage | undefined;
  readonly scheme: DependencyScheme | undefined;
  /** English words, by which other languages are detected. */
  readonly knownWords: KnownWords | undefined;

  constructor(
    private readonly models: Models,
    { model, language, scheme, quality, treeSource }: LabelOptions,
  ) {
    const { cards, loaded } = models;
    this.scheme = scheme;
    this.treeSource = treeSource;
    this.isBest = quality === "best" && model === undefined;
    this.knownWords = loaded.findLast(({ card }) => card.language === DEFAULT_LANGUAGE.code)?.senses.lexicon;
    this.named = cards.find(({ name }) => name === model);
    if (model !== undefined && this.named === undefined) {
      const names = listed(cards.map(({ name }) => name));
      throw new InputError("unknown_model", `No role model is named ${quoted(model)}. Those loaded are: ${names}.`);
    }
    const code = language ?? this.named?.language;
    if (code === undefined) return;
    if (this.named !== undefined && this.named.language !== code) {
      const cause = `The model ${model} is for the language "${this.named.language}", not ${quoted(code)}.`;
      throw new InputError("invalid_request", `${cause} Leave out "model" or "language".`);
    }
    if (!cards.some((card) => card.language === code)) {
      const codes = listed(cards.map((card) => card.language));
      const cause = `No model is loaded for the language ${quoted(code)}; those loaded are for: ${codes}.`;
      throw new InputError("no_model", `${cause} ${this.remedyFor(code)}`);
    }
    this.language = { code, name: `"${code}"` };
  }

  /** With no language, the default one's model, or failing that any for the scheme. */
  find(scheme: Scheme, language: NamedLanguage | undefined): TreeModel | undefined {
    const { named } = this;
    const { trees } = this.models;
    const { code } = language ?? DEFAULT_LANGUAGE;
    for (const model of trees) {
      if (model.card.scheme === scheme && (named ? model.card.name === named.name : model.card.language === code))
        return model;
    }
    return language === undefined ? trees.find(({ card }) => card.scheme === scheme) : undefined;
  }

  /** The one that splits, tags and parses a language. */
  textModel(language: NamedLanguage | undefined): TextModel | undefined {
    const { texts, own } = this.models;
    const { code } = language ?? DEFAULT_LANGUAGE;
    let found: TextModelEntry | undefined;
    for (const entry of texts) {
      if (entry.card === this.named) return entry.load();
      const isBetter = this.isBest && entry.isLarge && !own.has(found?.card.name ?? "");
      if (entry.card.language === code && (found === undefined || isBetter)) found = entry;
    }
    return (found ?? (language === undefined ? texts[0] : undefined))?.load();
  }

  modelFor(sentence: Sentence | Unparsed, language: NamedLanguage | undefined): RoleModel | undefined {
    if (this.named?.kind === "text") return this.textModel(language);
    if (sentence.scheme !== undefined) return this.atQuality(this.find(sentence.scheme, language), sentence);
    const text = this.textModel(language);
    const tree = this.find("ud", language);
    // A model for trees gets the text model's parse, if it is named, or if it is the user's own and that is not.
    const isOwn = (model: TreeModel | TextModel | undefined): boolean => this.models.own.has(model?.card.name ?? "");
    return text && (this.named || (isOwn(tree) && !isOwn(text))) ? tree : text;
  }

  /** What turns the request's raw text into sentences. */
  splitter(): Splitter {
    const model = this.textModel(this.language);
    if (model === undefined) throw this.missingTextModel(this.language);
    const { parser } = model;
    return {
      split: (text, limit) => Iterator.from(parser.split(text, limit)).map((sentence) => this.inWords(sentence)),
      tokenise: (text, limit): LocatedTokens => {
        const sentence = parser.tokenise(text, limit);
        // One that is past the limit may not have been read to its end.
        return sentence.words.length > limit ? sentence : this.inWords(sentence);
      },
    };
  }

  /** Whether it is the sentence's own words, and not an option, that call for this language. */
  isDetectedForeign(language: NamedLanguage | undefined): boolean {
    return language !== undefined && this.language === undefined;
  }

  missingModel(scheme: Scheme, language: NamedLanguage | undefined): InputError {
    if (this.named === undefined) return this.missing(`model for ${TREES[scheme]}`, language);
    const { name, scheme: own } = this.named as TreeCard;
    const cause = `The model ${name} labels ${TREES[own]}, and the input gives ${TREES[scheme]}.`;
    return new InputError("no_model", `${cause} Leave out "model", or name one for this input.`);
  }

  missingTextModel(language: NamedLanguage | undefined): InputError {
    return this.missing("model for raw text or tokens", language);
  }

  /** Chinese characters are segmented by the Chinese model, unless a sentence in another language only quotes them. */
  private inWords(sentence: LocatedTokens): LocatedTokens {
    if (!ANY_HAN.test(sentence.source.text)) return sentence;
    const quoting = withWholeRuns(sentence);
    const language =
      this.language ?? languageOf(quoting, this.knownWords) ?? languageIn(quoting, CHINESE, this.knownWords);
    return (language?.code === CHINESE.code && this.textModel(language)?.parser.segment(sentence)) || quoting;
  }

  /** A shipped tree model is joined by the large network, where its language has one. */
  private atQuality(tree: TreeModel | undefined, sentence: Sentence): RoleModel | undefined {
    const { texts, own } = this.models;
    if (!this.isBest || tree === undefined || own.has(tree.card.name)) return tree;
    const large = texts.find(({ card, isLarge }) => isLarge && card.language === tree.card.language);
    const isTreebank = this.treeSource ? this.treeSource === "treebank" : sentence.isTreebank === true;
    return (large && combinedWith(tree, large.load(), isTreebank)) ?? tree;
  }

  private missing(what: string, language: NamedLanguage | undefined): InputError {
    const { code, name } = language ?? DEFAULT_LANGUAGE;
    const isDetected = this.isDetectedForeign(language);
    const cause = isDetected
      ? `The sentence seems to be in ${name}, for which no ${what} is loaded.`
      : `No ${what} is loaded for ${name}.`;
    const state = isDetected ? ' If the language was misjudged, state it with "language".' : "";
    return new InputError("no_model", `${cause} ${this.remedyFor(code)}${state}`);
  }

  private remedyFor(code: string): string {
    if (!LANGUAGES.has(code)) {
      return `Send input in one of the languages that Rolecall can label and train: ${listed([...LANGUAGES.keys()])}.`;
    }
    const schemes = new Set(
      this.models.trees.filter(({ card }) => card.language === code).map(({ card }) => card.scheme),
    );
    const forms = [...schemes].map((scheme) => `${TREES[scheme]} (${scheme === "penn" ? '"tree"' : '"conllu"'})`);
    const send = forms.length > 0 ? `Send ${forms.join(" or ")}, or train` : "Train";
    return `${send} a model on your own trees with "rolecall train --language ${code}".`;
  }
}
