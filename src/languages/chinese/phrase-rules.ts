import { Link } from "../../syntax/skeleton.js";
import type { PhraseRules } from "../language.js";

const VERBS = "VV VA VC VE";
const COMPOUND_VERBS = "VCD VCP VNV VPT VRD VSB";
const NOUNS = "NN NR NT PN";
const CLAUSES = "IP CP";

/**
 * Content heads for the Chinese Treebank. 把, 被 and modals take the clause or verb phrase after them, whose verb is
 * the head. A complement clause is an `IP` too, but its verb comes first in the rule.
 */
export const phraseRules: PhraseRules = {
  heads: {
    IP: ["< VP", "< IP CP", `< ${VERBS}`, "> *"],
    CP: ["> IP CP", "> VP", "> *"],
    VP: ["< VP", `< ${VERBS} ${COMPOUND_VERBS}`, `< ${CLAUSES}`, "> NP QP", "> *"],
    VCD: [`< ${VERBS}`],
    VCP: [`< ${VERBS}`],
    VNV: [`< ${VERBS}`],
    VPT: [`< ${VERBS}`],
    VRD: [`< ${VERBS} ${COMPOUND_VERBS}`],
    VSB: [`> ${VERBS}`],
    NP: [`> NP ${NOUNS}`, "> QP DP CP DNP", "> *"],
    PP: ["< NP LCP QP", `< ${CLAUSES} VP`, "> *"],
    LCP: ["> NP QP LCP DP", `> ${CLAUSES} VP PP`, "< *"],
    DNP: ["> NP ADJP QP PP LCP DP", "< *"],
    DVP: ["> VP ADVP NP ADJP IP", "< *"],
    ADJP: ["> ADJP JJ", "> *"],
    ADVP: ["> ADVP AD CS", "> *"],
    QP: ["> QP CLP", "> CD OD", "> *"],
    CLP: ["> CLP M", "> *"],
    DP: ["< DP DT", "> *"],
    PRN: [`< ${CLAUSES} VP NP`],
    UCP: ["> *"],
    FRAG: [`< VP ${VERBS}`, "> *"],
  },
  links: [
    ["*", "CC", "either", Link.Coordinator],
    ["*", "BA LB SB", "before", Link.Auxiliary],
    ["*", "AS SP ETC", "after", Link.Particle],
    ["*", "P LC CS DEC DEG DER DEV MSP", "either", Link.Marker],
    ["VRD VPT VCP", "*", "after", Link.Particle],
    ["VP", VERBS, "before", Link.Auxiliary],
    ["IP", "NP", "before", Link.Subject],
    ["VP", "NP", "after", Link.Object],
    ["VP", CLAUSES, "after", Link.Clause],
    ["NP", CLAUSES, "before", Link.NounClause],
    ["NP", "DP", "before", Link.Determiner],
    ["NP", "DNP", "before", Link.Possessor],
    ["*", "PP LCP", "either", Link.Oblique],
    ["*", "ADVP DVP AD", "either", Link.Adverb],
    ["VP", "NP QP", "either", Link.Adverb],
    ["*", "PRN INTJ IJ FLR LST", "either", Link.Loose],
    ["*", CLAUSES, "either", Link.AdverbialClause],
    ["*", "*", "either", Link.Modifier],
  ],
};
