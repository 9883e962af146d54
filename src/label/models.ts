import type { RoleModel } from "../model/role-model.js";
import type { Parser, TokenisedSentence } from "../parse/parser.js";
import type { RoleLabeler } from "./role-labeler.js";

/** A sentence that has no tree yet. */
export interface Unparsed extends TokenisedSentence {
  scheme?: undefined;
}

export interface Roles extends Pick<RoleModel, "card" | "lexicon"> {
  labeler: RoleLabeler;
}

/** Each list is in order of precedence. */
export interface Models {
  roles: Roles[];
  parsers: Parser[];
}
