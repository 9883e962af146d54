import type { NetworkWeights } from "../../learn/feed-forward.js";
import { type NetworkExamples, trainNetwork } from "../../learn/feed-forward-training.js";
import { spansBefore } from "../../learn/lattice.js";
import { LinearScorer, type LinearWeights, strideOf } from "../../learn/linear.js";
import { trainMaxEnt } from "../../learn/maxent.js";
import { Table } from "../../learn/table.js";
import type { FirstPassWeights } from "../../model/role-model.js";
import { type Course, fitOptions, goldLabels, type Lesson, visit } from "./course.js";

/** Fills the shortlist for each predicate, and calls `use` with the places in it that have a known label. */
function visitShortlists(
  { bench, roles }: Course,
  lessons: readonly Lesson[],
  use: (places: number[], labels: number[]) => void,
): void {
  visit(bench, lessons, ({ frame, picks }, lesson) => {
    const gold = goldLabels(bench, roles, lesson, frame);
    const { starts, ends } = bench.analysis.candidates;
    // Where only some arguments are marked, a span that overlaps one of them is still known to be it or not.
    const isKnown = (candidate: number): boolean =>
      !lesson.partial || frame.arguments.some(({ start, end }) => start < ends[candidate] && starts[candidate] < end);
    const places = [...picks.keys()].filter((place) => isKnown(picks[place]));
    if (places.length === 0) return;
    bench.shortlist.fill(picks, bench.atomsAt);
    use(
      places,
      places.map((place) => gold[picks[place]]),
    );
  });
}

function trainClassifier(course: Course, lessons: readonly Lesson[]): LinearWeights {
  const { heap, shortlist, stages } = course.bench;
  const features = new Table(Int32Array, stages.classifier.count);
  const labels: number[] = [];
  visitShortlists(course, lessons, (places, gold) => {
    for (const place of places) features.push(stages.classifier.keysOf(shortlist.atomsAt[place]));
    labels.push(...gold);
  });
  const options = fitOptions(course, "first-pass MaxEnt", course.settings.classifier);
  return trainMaxEnt(heap, { features, labels, labelCount: course.roles.names.length }, options);
}

function networkExamples(course: Course, lessons: readonly Lesson[], classifier: LinearWeights): NetworkExamples {
  const { heap, shortlist, stages, atomsAt } = course.bench;
  const { shared, own, conjunctions, traits } = stages.network;
  const labelCount = course.roles.names.length;
  const scorer = new LinearScorer(heap, classifier, stages.classifier, labelCount);
  const scores = heap.allocate(Float32Array, strideOf(labelCount));
  const keysFor = ({ count }: { count: number }): Table<Int32Array> => new Table(Int32Array, count);
  const valuesLike = ({ length }: Float32Array): Table<Float32Array> => new Table(Float32Array, length);
  const examples: NetworkExamples = {
    features: {
      shared: keysFor(shared),
      own: keysFor(own),
      conjunctions: keysFor(conjunctions),
      traits: keysFor(traits),
    },
    dense: { shared: valuesLike(shortlist.predicateVector), own: valuesLike(shortlist.vectors[0]) },
    earlierScores: valuesLike(scores),
    labels: [],
    labelCount,
    traitLabels: course.roles.described,
    sizes: [],
    before: [],
  };
  const { features, dense } = examples;
  visitShortlists(course, lessons, (places, labels) => {
    const starts = places.map((place) => shortlist.starts[place]);
    const ends = places.map((place) => shortlist.ends[place]);
    for (const [i, place] of places.entries()) {
      const row = shortlist.atomsAt[place];
      shortlist.surround(place);
      scorer.score(scores.byteOffset, row);
      examples.earlierScores.push(scores);
      features.own.push(own.keysOf(row));
      features.conjunctions.push(conjunctions.keysOf(row));
      dense.own.push(shortlist.vectors[place]);
      examples.before.push(spansBefore(starts, ends, i));
    }
    features.shared.push(shared.keysOf(atomsAt));
    for (const i of examples.traitLabels.keys()) features.traits.push(traits.keysOf(atomsAt + i * 4));
    shortlist.readPredicateVector();
    dense.shared.push(shortlist.predicateVector);
    examples.sizes.push(places.length);
    examples.labels.push(...labels);
  });
  return examples;
}

function trainRoleNetwork(course: Course, lessons: readonly Lesson[], classifier: LinearWeights): NetworkWeights {
  const { heap } = course.bench;
  const { network, seed } = course.settings;
  const onProgress = course.begin("first-pass network");
  return heap.scoped(() =>
    trainNetwork(heap, networkExamples(course, lessons, classifier), { ...network, seed, onProgress }),
  );
}

export function trainFirstPass(course: Course, lessons: readonly Lesson[]): FirstPassWeights {
  const classifier = trainClassifier(course, lessons);
  return { classifier, ...trainRoleNetwork(course, lessons, classifier) };
}
