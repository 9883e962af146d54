import { Link } from "../../syntax/skeleton.js";
import type { PhraseRules } from "../language.js";

const VERBS = "VB VBD VBG VBN VBP VBZ";
const NOUNS = "NN NNS NNP NNPS";
const ADJECTIVES = "JJ JJR JJS";
const ADVERBS = "RB RBR RBS WRB";
const CLAUSES = "S SQ SINV SBAR SBARQ FRAG";
const NOMINALS = "NP NML NX NAC WHNP";
const WH_PHRASES = "WHNP WHADVP WHADJP WHPP";

const nominalHead = [
  `> ${NOUNS} NML NX PRP`,
  "< NP WHNP",
  "> $ # CD QP ADD WP WDT",
  `> ${ADJECTIVES} ADJP VBG DT EX`,
  "> *",
];
const adjectivalHead = [`> ${ADJECTIVES} VBN VBG`, "< ADJP", `> ${NOUNS} QP $ CD`, "> *"];
const adverbialHead = [`> ${ADVERBS}`, "< ADVP", `> ${ADJECTIVES} IN RP`, "> *"];
const prepositionalHead = ["< NP WHNP NML", `< ${CLAUSES}`, "< PP", "< ADJP ADVP UCP QP", "> *"];
const invertedHead = ["< VP", `< ${VERBS} MD`, "< SQ SINV S", "> *"];

/** Content heads, as in Universal Dependencies, except that a copula heads its clause. */
export const phraseRules: PhraseRules = {
  heads: {
    S: ["< VP", "< S SINV SQ SBARQ", "< ADJP", "> NP PP UCP FRAG SBAR ADVP"],
    SQ: invertedHead,
    SINV: invertedHead,
    SBAR: ["< S SQ SINV", "< SBAR SBARQ FRAG", "> *"],
    SBARQ: ["< SQ", "< S SINV SBARQ FRAG", "> *"],
    VP: ["< VP", `< ${VERBS}`, "< MD", `< ${ADJECTIVES} ${NOUNS}`],
    NP: nominalHead,
    NML: nominalHead,
    NX: nominalHead,
    NAC: nominalHead,
    WHNP: nominalHead,
    ADJP: adjectivalHead,
    WHADJP: adjectivalHead,
    ADVP: adverbialHead,
    WHADVP: adverbialHead,
    PP: prepositionalHead,
    WHPP: prepositionalHead,
    QP: ["> $", "> CD", "> *"],
    PRN: [`< ${CLAUSES} VP`],
    FRAG: ["< VP S", "< ADJP NP"],
  },
  links: [
    ["*", "CC CONJP", "either", Link.Coordinator],
    ["*", "PRT RP", "after", Link.Particle],
    ["*", "POS", "after", Link.Marker],
    ["VP", "TO", "before", Link.Marker],
    ["VP SQ SINV", `${VERBS} MD`, "before", Link.Auxiliary],
    ["PP WHPP SBAR", `IN TO DT ${VERBS} ${ADJECTIVES} NN`, "before", Link.Marker],
    ["SBAR SBARQ", WH_PHRASES, "before", Link.Extracted],
    ["S", "NP", "before", Link.Subject],
    ["SQ SINV", "NP", "either", Link.Subject],
    ["VP", "NP", "after", Link.Object],
    ["VP SQ", "ADJP UCP", "after", Link.Predicative],
    ["VP ADJP", "S", "after", Link.OpenClause],
    ["VP ADJP", CLAUSES, "after", Link.Clause],
    [NOMINALS, `${CLAUSES} VP RRC`, "either", Link.NounClause],
    [NOMINALS, "DT PDT WDT", "before", Link.Determiner],
    [NOMINALS, "PRP$ WP$ NP", "before", Link.Possessor],
    [NOMINALS, "NP", "after", Link.Apposition],
    ["*", "PP", "either", Link.Oblique],
    ["*", `ADVP ${ADVERBS}`, "either", Link.Adverb],
    ["*", "INTJ PRN UH LST", "either", Link.Loose],
    ["*", CLAUSES, "either", Link.AdverbialClause],
    ["*", "*", "either", Link.Modifier],
  ],
};
