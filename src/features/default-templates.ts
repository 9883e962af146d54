import type { StageTemplates } from "./stages.js";

/** A template is up to four atoms with spaces between; here commas and line breaks separate templates. */
function list(text: string): string[] {
  return text.trim().split(/\s*[,\n]\s*/);
}

function withEach(atom: string, text: string): string[] {
  return list(text).map((template) => `${atom} ${template}`);
}

/** Yang and Zong, section 2.2.2. */
export const YANG_ZONG_IDENTIFICATION = list(`
  lemma, path, head, headTag, verbClass, lemma head, lemma label, verbClass head, verbClass label`);
export const YANG_ZONG_CLASSIFICATION = [
  ...YANG_ZONG_IDENTIFICATION,
  ...list("side, subcat, first, last, label, nounFrame"),
];

/** Yu et al., F1 to F17 in order. */
export const YU_FEATURES = list(`
  label, entity, head, headTag, first, last, marker, previousRole, nextRole, size
  tag, position, voice, roleset, path, pathLength, side`);

/** F8 and F9 need a first pass, so they go to the decoder. */
function isAboutNeighbours(feature: string): boolean {
  return feature.endsWith("Role");
}

function distinct(...lists: string[][]): string[] {
  return [...new Set(lists.flat())];
}

export const DEFAULT_TEMPLATES: StageTemplates = {
  tagger: list(`
    word, word universalTag, word relation, ending universalTag, lastLetter universalTag relation
    relation shape universalTag, isCapitalised relation universalTag, helper ending, helper relation universalTag
    governorHelper relation lastLetter, previousWord relation, subject lastLetter, ending relation`),

  finder: list(`
    tag listedAs, lemma wordClass, word tag, wordClass relation, wordClass shape link, lemma link, lemma preposition
    lemma determiner, lemma modifier, lemma governor, wordClass wordCluster, wordClass preposition, tag nextTag
    tag previousTag, tag nextWord, tag link governorTag`),

  chooser: [
    ...list(`
      aliasFit wordClass, senseNumber aliasFit, senseNumber themeIsEvent, roles shape voice, verbClass preposition
      verbClass complement, role1 themeGroup, role2 preposition`),
    ...withEach(
      "roleset",
      `
      bias, partial, word, wordClass, aliasFit, subcat, shape voice, relation, governor, subject, subjectCluster
      objectKind, theme, themeCluster, themeGroup, themeIsEvent, preposition, oblique, obliqueCluster, complement
      determiner, modifier, previousWord, nextWord, nextTag`,
    ),
  ],

  identifier: distinct(
    YANG_ZONG_IDENTIFICATION,
    list(`
      path sideVoice, path rivals side, linkPath sideVoice cut, linkPath rivals anchorShape, linkPath anchor branch
      path marker, path distance side, linkPath roleset cut, roleset marker cut, path context, path shape gap
      cut lastTag tagAfter, cut size argumentLink, wordClass headGroup linkPath, cut followerLink
      cut tail argumentLink, path between, cut follower argumentLink`),
  ),

  classifier: distinct(
    YANG_ZONG_CLASSIFICATION,
    YU_FEATURES.filter((feature) => !isAboutNeighbours(feature)),
    list(`
      path sideVoice, linkPath sideVoice rivals, linkPath anchor branch, linkPath anchorShape branch, path shape gap
      path marker, marker headLemma, marker headCluster, marker headFineCluster, marker headGroup category
      marker headTag wordClass, roleset marker, roleset linkPath sideVoice, roleset label sideVoice, roleset headLemma
      roleset nounFrame voice, roleset headGroup marker, roleset argumentLink shape, roles linkPath sideVoice
      signature linkPath sideVoice, signature marker, signature nounFrame voice, verbClass marker
      verbClass linkPath sideVoice, role1 role0 nounFrame sideVoice, role2 marker argumentLink, role3 marker
      gloss2 marker category, gloss1 linkPath sideVoice, head sideVoice, first argumentShape label, label context
      path wordBefore, path wordAfter, marker argumentDeterminer, marker entity, path distance side
      cut lastTag tagAfter, partial, partial argumentLink, cut followerLink argumentLink, lemma follower side, lemma tail side
      headLemma follower, headLemma tail, parent marker cut, linkPath between cut, cut inside argumentLink
      wordClass headCluster argumentLink`),
  ),

  network: list(`
    bias, lemma, tag, voice, shape, relation, ownMarker, preposition, complement, gap, subjectTag, governor, roleset
    verbClass, roles, signature, role0, role1, role2, role3, gloss0, gloss1, gloss2
    sideVoice, label, context, cut, path, linkPath, argumentLink, headLemma, headTag, headCluster, marker, size
    distance, anchor, anchorShape, branch, rivals, tagBefore, tagAfter, firstTag, lastTag, first, last, wordBefore
    wordAfter, entity, nounFrame, argumentShape, argumentDeterminer, partial, between, follower, followerLink
    tail, parent, followerCluster, inside, wordClass, subcat`),

  decoder: [
    ...YU_FEATURES.filter(isAboutNeighbours),
    ...list(`bias, cluster, flatTree, firstRole conflict, otherRoles, otherRoles roles, otherRoles sideVoice`),
  ],
};
