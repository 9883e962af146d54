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

function distinct(...lists: string[][]): string[] {
  return [...new Set(lists.flat())];
}

export const DEFAULT_TEMPLATES: StageTemplates = {
  tagger: list(`
    word, word universalTag, word relation, ending universalTag, lastLetter universalTag relation
    relation shape universalTag, isCapitalised relation universalTag, helper ending, helper relation universalTag
    governorHelper relation lastLetter, previousWord relation, subject lastLetter, ending relation`),

  finder: list(`
    tag aliasFit, lemma wordClass, word tag, roleset, roleset wordClass, wordClass relation, wordClass shape link
    lemma link, lemma preposition, lemma determiner, lemma modifier, lemma governor, lemma nextWord
    lemma previousWord, wordClass wordCluster, wordClass preposition, wordClass subcat, tag nextTag, tag previousTag
    wordClass governor link, tag nextWord, tag previousWord, wordClass signature, lemma ownMarker
    wordClass complement, tag link governorTag, wordClass determiner`),

  chooser: [
    ...list(`
      aliasFit wordClass, senseNumber aliasFit, senseNumber themeIsEvent, senseNumber theme, senseNumber link
      aliasFit particle, roles shape voice, signature preposition, verbClass preposition, verbClass shape
      verbClass complement, role1 themeGroup, role1 shape, role2 preposition, role1 complement, verbClassGroup themeGroup`),
    ...withEach(
      "roleset",
      `
      bias, word, tag, wordClass, voice, aliasFit, subcat, shape, shape voice, link, relation, governor, ownMarker
      auxiliary, subject, subjectTag, subjectCluster, objectKind, theme, themeCluster, themeGroup, themeIsEvent
      preposition, lastPreposition, oblique, obliqueCluster, complement, particle, determiner, modifier
      modifierCluster, previousWord, nextWord, secondNextWord, nextTag`,
    ),
  ],

  identifier: distinct(
    YANG_ZONG_IDENTIFICATION,
    list(`
      path sideVoice, path rivals side, linkPath sideVoice cut, linkPath rivals anchorShape, linkPath anchor branch
      linkPath branch side cut, path marker, path head, path distance side, path tagBefore, path tagAfter
      path headTag, linkPath roleset cut, roleset marker cut, path context, path shape gap, cut lastTag tagAfter
      cut firstTag tagBefore, cut size argumentLink, wordClass headGroup linkPath, linkPath anchor wordClass`),
  ),

  classifier: distinct(
    YANG_ZONG_CLASSIFICATION,
    list(`
      path sideVoice, linkPath sideVoice rivals, linkPath anchor branch, linkPath anchorShape branch, path shape gap
      path marker, marker headLemma, marker headCluster, marker headFineCluster, marker headGroup category
      marker headTag wordClass, roleset marker, roleset linkPath sideVoice, roleset label sideVoice, roleset headLemma
      roleset nounFrame voice, roleset headGroup marker, roleset argumentLink shape, roles linkPath sideVoice
      signature linkPath sideVoice, signature marker, signature nounFrame voice, verbClass marker
      verbClass linkPath sideVoice, role1 role0 nounFrame sideVoice, role2 marker argumentLink, role3 marker
      gloss2 marker category, gloss1 linkPath sideVoice, head sideVoice, first argumentShape label, label context
      path wordBefore, path wordAfter, marker argumentDeterminer, marker entity, path distance side
      cut lastTag tagAfter, hint linkPath sideVoice, hint marker, wordClass headCluster argumentLink`),
  ),

  network: list(`
    bias, lemma, tag, voice, shape, relation, ownMarker, preposition, complement, gap, subjectTag, governor, roleset
    verbClass, roles, signature, role0, role1, role2, role3, gloss0, gloss1, gloss2
    sideVoice, label, context, cut, path, linkPath, argumentLink, headLemma, headTag, headCluster, marker, size
    distance, anchor, anchorShape, branch, rivals, tagBefore, tagAfter, firstTag, lastTag, first, last, wordBefore
    wordAfter, entity, nounFrame, argumentShape, argumentDeterminer, hint`),

  decoder: distinct(
    YU_FEATURES,
    list(`
      bias, cluster, flatTree, firstRole, firstRole conflict, otherRoles, otherRoles roles, otherRoles sideVoice
      previousRole firstRole, nextRole firstRole, identified, cut`),
  ),
};
