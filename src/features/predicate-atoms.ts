import { mix } from "../learn/hash.js";
import { Link, MOST_CHILDREN, Voice, WordClass } from "../syntax/skeleton.js";
import { type Analysis, Grain } from "./analysis.js";
import { Atom, stepOf } from "./atoms.js";
import type { Reading } from "./senses.js";

// The compiler folds the members of a module's own constant, but not those of an import.
const A = Atom;

export function describePredicate(analysis: Analysis, token: number, atoms: Int32Array): void {
  const { skeleton } = analysis;
  const { none, words, lemmas, tags, classes, links, heads } = skeleton;
  const voice = analysis.voiceOf(token);
  const subject = skeleton.subjects[token];
  const object = skeleton.objects[token];
  const previous = skeleton.at(token - 1);
  atoms[A.lemma] = lemmas[token];
  atoms[A.word] = words[token];
  atoms[A.tag] = tags[token];
  atoms[A.wordClass] = classes[token];
  atoms[A.position] = stepOf(token);
  atoms[A.voice] = voice;
  atoms[A.wordCluster] = analysis.clusterOf(token, Grain.Cluster);
  atoms[A.listedAs] = skeleton.listings[token];
  atoms[A.subcat] = analysis.view.subcategorisation(token);
  atoms[A.shape] = skeleton.shapes[token];
  atoms[A.link] = links[token];
  atoms[A.relation] = skeleton.relations[token];
  atoms[A.governor] = lemmas[heads[token]];
  atoms[A.governorTag] = tags[heads[token]];
  atoms[A.auxiliary] = lemmas[skeleton.auxiliaries[token]];
  atoms[A.subjectTag] = tags[subject];
  atoms[A.objectKind] = mix(classes[object], words[skeleton.determiners[object]]);
  atoms[A.determiner] = words[skeleton.determiners[token]];
  atoms[A.previousWord] = words[previous];
  atoms[A.previousTag] = tags[previous];
  atoms[A.nextWord] = words[token + 1];
  atoms[A.nextTag] = tags[token + 1];

  let theme = voice === Voice.Passive ? subject : object;
  if ((theme === none || classes[theme] === WordClass.WhWord) && links[token] === Link.NounClause) theme = heads[token];
  atoms[A.theme] = lemmas[theme];
  atoms[A.themeGroup] = analysis.clusterOf(theme, Grain.Group);
  const isEvent = classes[theme] === WordClass.Noun && skeleton.listings[theme] !== 0;
  atoms[A.themeIsEvent] = isEvent ? (analysis.senses.pairsAsLightVerb(skeleton, token, theme) ? 2 : 1) : 0;
  describeDependents(analysis, token, atoms);
}

function describeDependents(analysis: Analysis, token: number, atoms: Int32Array): void {
  const { none, words, tags, classes, links, markers, firstChild, nextSibling, shapes } = analysis.skeleton;
  let oblique = none;
  let complement = 0;
  let gap = 0;
  for (let child = firstChild[token], i = 0; child !== none && i < MOST_CHILDREN; child = nextSibling[child], i++) {
    const link = links[child];
    if (
      link === Link.Extracted ||
      classes[child] === WordClass.WhWord ||
      (link === Link.Oblique && classes[child] === WordClass.Adposition)
    ) {
      gap = mix(
        mix(mix(gap, link), words[markers[child]]),
        classes[child] === WordClass.WhWord ? tags[child] : link === Link.Extracted ? 0 : words[child],
      );
    }
    if (link === Link.Oblique || (link === Link.Predicative && markers[child] !== none)) {
      if (oblique === none || oblique < token) oblique = child;
    } else if (child > token && link >= Link.OpenClause && link <= Link.NounClause && complement === 0) {
      complement = mix(mix(words[markers[child]], tags[child]), shapes[child] & (1 << Link.Subject));
    }
  }
  atoms[A.preposition] = words[markers[oblique] === none ? oblique : markers[oblique]];
  atoms[A.complement] = complement;
  atoms[A.gap] = gap;
}

export function describeReading({ sense, fit }: Reading, atoms: Int32Array): void {
  const senseAtoms = sense.atoms;
  for (let i = 0; i < A.side - A.roleset; i++) atoms[A.roleset + i] = senseAtoms[i];
  atoms[A.aliasFit] = fit;
}
