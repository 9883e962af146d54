import { quoted } from "../formats/reading.js";
import { DEFAULT_LANGUAGE, type NamedLanguage } from "../languages/identify.js";
import { LANGUAGES } from "../languages/registry.js";
import { InputError } from "../syntax/input-error.js";
import type { Scheme } from "../syntax/sentence.js";
import type { Roles } from "./models.js";
import type { LabelOptions } from "./request.js";

const TREES: Record<Scheme, string> = {
  penn: "Penn trees",
  ud: "Universal Dependencies trees",
  spacy: "trees in spaCy's labels",
};

function listed(names: string[]): string {
  return [...new Set(names)].join(", ") || "none";
}

/** Picks role models for one request, from a list in order of precedence. */
export class ModelChoice {
  readonly named: Roles | undefined;
  /** Where the caller gives it, by itself or through a model's name. */
  readonly language: NamedLanguage | undefined;

  constructor(
    private readonly models: readonly Roles[],
    { model, language }: LabelOptions,
  ) {
    this.named = model === undefined ? undefined : models.find(({ card }) => card.name === model);
    if (model !== undefined && this.named === undefined) {
      const names = listed(models.map(({ card }) => card.name));
      throw new InputError("unknown_model", `No role model is named ${quoted(model)}. Those loaded are: ${names}.`);
    }
    const code = language ?? this.named?.card.language;
    if (code === undefined) return;
    if (this.named !== undefined && this.named.card.language !== code) {
      const cause = `The model ${model} is for the language "${this.named.card.language}", not ${quoted(code)}.`;
      throw new InputError("invalid_request", `${cause} Leave out "model" or "language".`);
    }
    if (!models.some(({ card }) => card.language === code)) {
      const codes = listed(models.map(({ card }) => card.language));
      const cause = `No model is loaded for the language ${quoted(code)}; those loaded are for: ${codes}.`;
      throw new InputError("no_model", `${cause} ${this.remedyFor(code)}`);
    }
    this.language = { code, name: `"${code}"` };
  }

  /** With no language, the default one's model, or failing that any for the scheme. */
  choose(scheme: Scheme, language: NamedLanguage | undefined): Roles | InputError {
    const { named, models } = this;
    if (named !== undefined) {
      if (named.card.scheme === scheme) return named;
      const cause = `The model ${named.card.name} labels ${TREES[named.card.scheme]}, and the input gives ${TREES[scheme]}.`;
      return new InputError("no_model", `${cause} Leave out "model", or name one for this input.`);
    }
    const { code } = language ?? DEFAULT_LANGUAGE;
    for (const model of models) if (model.card.scheme === scheme && model.card.language === code) return model;
    const fallback = language === undefined ? models.find(({ card }) => card.scheme === scheme) : undefined;
    return fallback ?? this.missing(`model for ${TREES[scheme]}`, language);
  }

  missingParser(language: NamedLanguage | undefined): InputError {
    return this.missing("parser of raw text or tokens", language);
  }

  private missing(what: string, language: NamedLanguage | undefined): InputError {
    const { code, name } = language ?? DEFAULT_LANGUAGE;
    const isTold = language !== undefined && this.language === undefined;
    const cause = isTold
      ? `The sentence seems to be in ${name}, for which no ${what} is loaded.`
      : `No ${what} is loaded for ${name}.`;
    const state = isTold ? ' If the language was misjudged, state it with "language".' : "";
    return new InputError("no_model", `${cause} ${this.remedyFor(code)}${state}`);
  }

  private remedyFor(code: string): string {
    if (!LANGUAGES.has(code)) {
      return `Send input in one of the languages that Rolecall can label and train: ${listed([...LANGUAGES.keys()])}.`;
    }
    const schemes = new Set(this.models.filter(({ card }) => card.language === code).map(({ card }) => card.scheme));
    const forms = [...schemes].map((scheme) => `${TREES[scheme]} (${scheme === "penn" ? '"tree"' : '"conllu"'})`);
    const send = forms.length > 0 ? `Send ${forms.join(" or ")}, or train` : "Train";
    return `${send} a model on your own trees with "rolecall train --language ${code}".`;
  }
}
