import { type Choice, trainRanker } from "../../linear/ranker.js";
import { Table } from "../../linear/table.js";
import { buildHashTable } from "../../runtime/hash-table.js";
import { ArgumentIdentifier, type IdentifierWeights, routeOf } from "../../scorers/tree/argument-identifier.js";
import { outlineCandidate } from "../../scorers/tree/features/candidate-atoms.js";
import { reported } from "../progress.js";
import { crossApply, type Dataset, type Example, goldLabels, visit } from "./dataset.js";
import { type ModelLabelled, sampleOf } from "./model-labelled.js";

const YES: Choice = { options: 1, answer: 0 };
const NO: Choice = { options: 1, answer: -1 };

/** The routes that lead to an argument much less often than identification lets a candidate through. */
function routesToPrune({ extractor, roles, settings }: Dataset, examples: readonly Example[]): Set<number> {
  const routes = new Map<number, { seen: number; right: number }>();
  visit(extractor, examples, (at) => {
    for (const [candidate, label] of goldLabels(roles, at).entries()) {
      const route = routeOf(at.candidates, candidate, at.atoms);
      const { seen, right } = routes.get(route) ?? { seen: 0, right: 0 };
      routes.set(route, { seen: seen + 1, right: right + Math.sign(label) });
    }
  });
  const unlikely = [...routes].filter(([, { seen, right }]) => (right + 0.25) / seen < settings.threshold / 3);
  return new Set(unlikely.map(([route]) => route));
}

function fitIdentifier(dataset: Dataset, all: readonly Example[]): IdentifierWeights {
  const { extractor, stages, roles, settings, begin } = dataset;
  const examples = all.filter(({ partial }) => !partial);
  const options = reported(begin, "identification", settings.identifier);
  const pruned = routesToPrune(dataset, examples);
  const features = new Table(Int32Array, stages.identifier.count);
  const choices: Choice[] = [];
  visit(extractor, examples, (at) => {
    const { candidates, atoms } = at;
    for (const [candidate, label] of goldLabels(roles, at).entries()) {
      if (pruned.has(routeOf(candidates, candidate, atoms))) continue;
      outlineCandidate(extractor, candidates, candidate, atoms);
      features.push(stages.identifier.keysOf(atoms));
      choices.push(label === 0 ? NO : YES);
    }
  });
  return {
    prunedRoutes: buildHashTable(new Map([...pruned].map((route) => [route, 1]))),
    table: trainRanker(features, choices, options),
  };
}

/** Gives each instance the candidates that these weights let through. */
export function pickCandidates(dataset: Dataset, weights: IdentifierWeights, examples: readonly Example[]): void {
  const { extractor, stages, settings } = dataset;
  const identifier = new ArgumentIdentifier(weights, stages.identifier, settings.threshold);
  visit(extractor, examples, ({ instance, candidates, atoms }) => {
    instance.picks = identifier.identify(extractor, candidates, atoms);
  });
}

/** Trains the identifier, and gives each instance the picks of one that never saw it. */
export function trainIdentifier(dataset: Dataset, modelLabelled: ModelLabelled<Example[]>): IdentifierWeights {
  const { examples, settings } = dataset;
  const fit = (part: Example[]): IdentifierWeights => fitIdentifier(dataset, part);
  crossApply(examples, settings.folds, fit, (weights, heldOut) => pickCandidates(dataset, weights, heldOut));
  return fit(examples.concat(...sampleOf(modelLabelled)));
}

/** How many gold arguments there are, and how many of them no candidate matches or have a role too rare to learn. */
export function countUnreachable({ examples, extractor, roles }: Dataset): {
  trainArguments: number;
  trainUnreachable: number;
} {
  const counts = { trainArguments: 0, trainUnreachable: 0 };
  visit(
    extractor,
    examples.filter(({ partial }) => !partial),
    (at) => {
      const { length } = at.instance.frame.arguments;
      counts.trainArguments += length;
      counts.trainUnreachable += length - goldLabels(roles, at).filter((label) => label !== 0).length;
    },
  );
  return counts;
}
