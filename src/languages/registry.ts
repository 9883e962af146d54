import { chinese } from "./chinese/index.js";
import { english } from "./english/index.js";
import type { Language } from "./language.js";

/** By code. The first is the default for training. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  [english, chinese].map((language) => [language.code, language]),
);
