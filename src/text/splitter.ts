import { HAN } from "./han.js";
import { breakEvidence, CERTAIN, NO_SIGN } from "./sentence-breaks.js";
import { type IsWord, type LocatedTokens, TokenReader } from "./token-reader.js";

/** For each word, the log odds that it starts a sentence. */
export type StartOdds = (words: readonly string[]) => number[];

/** More words than this with no punctuation are taken to be several sentences. */
const MAX_BARE_RUN = 50;
/** Added to the odds within such a run, where a missed break costs more than a needless one. */
const RUN_ON_EVIDENCE = 1.25;
/** How many tokens beyond the longest sentence are held while looking for a certain break. */
const MAX_STRETCH = 500;
/** A network has no opinion on single characters, so a Chinese sentence that must be cut is cut after these. */
const CHINESE_PAUSE = /[，；]/;
const PAUSE_ODDS = 20;
/** Chinese characters are no words, so they do not count. */
const ENDS_RUN = new RegExp(`^[,;:.!?${HAN}]`);

/** It stops once it is past `maxTokens`. */
export function wholeSentence(text: string, maxTokens: number, isWord: IsWord): LocatedTokens {
  const reader = new TokenReader(text, isWord);
  while (reader.held.words.length <= maxTokens && reader.read());
  const sentence = reader.take(reader.held.words.length);
  const { starts, ends, unitStart } = sentence.source;
  const whole = (offset: number): number => unitStart + offset;
  return { ...sentence, source: { text, starts: starts.map(whole), ends: ends.map(whole), unitStart: 0 } };
}

/** Where to cut `from`..`to` at the likeliest breaks so that no piece is over `limit`. The last cut is `to`. */
export function cutsWithin(odds: readonly number[], from: number, to: number, limit: number): number[] {
  const cuts: number[] = [];
  // Keeping pieces from being tiny also keeps the time linear.
  const shortest = Math.ceil(limit / 8);
  for (let start = from; to - start > limit;) {
    let best = start + shortest;
    for (let i = best + 1; i <= Math.min(start + limit, to - shortest); i++) if (odds[i] >= odds[best]) best = i;
    cuts.push(best);
    start = best;
  }
  return [...cuts, to];
}

/** The runs of words, as [from, to), that go on too long without punctuation. */
function bareRuns(words: readonly string[]): [number, number][] {
  const runs: [number, number][] = [];
  if (words.length <= MAX_BARE_RUN) return runs;
  for (let from = 0, to = 0; to <= words.length; to++) {
    if (to < words.length && !ENDS_RUN.test(words[to])) continue;
    if (to - from > MAX_BARE_RUN) runs.push([from, to]);
    from = to + 1;
  }
  return runs;
}

interface End {
  at: number;
  /** The sentence goes on, and only the limit ends it here. */
  isCut: boolean;
}

/** Where each sentence ends in a stretch with no certain break. The network is asked only when there is a doubt. */
function sentenceEnds(words: string[], evidence: readonly number[], limit: number, startOdds: StartOdds): End[] {
  const runs = bareRuns(words);
  if (runs.length === 0 && words.length <= limit && evidence.every((sign) => sign === NO_SIGN))
    return [{ at: words.length, isCut: false }];
  const odds = startOdds(words).map((own, i) => (CHINESE_PAUSE.test(words[i - 1] ?? "") ? PAUSE_ODDS : own));
  const signs = [...evidence];
  for (const [from, to] of runs) for (let i = from + 1; i < to; i++) signs[i] = Math.max(signs[i], RUN_ON_EVIDENCE);
  const ends: End[] = [];
  for (let start = 0, end = 1; end <= words.length; end++) {
    if (end < words.length && odds[end] + signs[end] <= 0) continue;
    const runsOn = bareRuns(words.slice(start, end)).length > 0;
    for (const at of cutsWithin(odds, start, end, runsOn ? Math.min(limit, MAX_BARE_RUN) : limit)) {
      ends.push({ at, isCut: at < end });
    }
    start = end;
  }
  return ends;
}

/** Yields sentences of at most `limit` tokens, reading only a bounded way ahead. */
export function* splitText(
  text: string,
  limit: number,
  startOdds: StartOdds,
  isWord: IsWord,
): Generator<LocatedTokens> {
  const reader = new TokenReader(text, isWord);
  const { held } = reader;
  const evidence: number[] = [];
  let wasCut = false;

  function* release(ends: End[]): Generator<LocatedTokens> {
    for (const [i, { at, isCut }] of ends.entries()) {
      const count = at - (ends[i - 1]?.at ?? 0);
      evidence.splice(0, count);
      evidence[0] = NO_SIGN;
      const sentence = reader.take(count);
      if (wasCut || isCut) sentence.cuts = [...(wasCut ? [0] : []), ...(isCut ? [sentence.words.length] : [])];
      wasCut = isCut;
      yield sentence;
    }
  }

  // Markup counts against the limit too, so a sentence that is cut leaves room for it.
  const endsOfFirst = (count: number): End[] =>
    sentenceEnds(
      held.words.slice(0, count),
      evidence.slice(0, count),
      Math.max(Math.ceil(limit / 4), limit - reader.marks),
      startOdds,
    );
  while (reader.read()) {
    const last = held.words.length - 1;
    evidence[last] = last === 0 ? NO_SIGN : breakEvidence(text, held, last);
    if (evidence[last] === CERTAIN) yield* release(endsOfFirst(last));
    else if (last >= MAX_STRETCH + limit) yield* release(endsOfFirst(last).slice(0, -1));
  }
  if (held.words.length + reader.marks > 0) yield* release(endsOfFirst(held.words.length));
}
