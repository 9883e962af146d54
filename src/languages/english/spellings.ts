const RESPELLINGS: [listed: RegExp, other: string][] = [
  [/(?<=.{3})([iy])z(?=e$|ed$|ing$|ation$)/, "$1s"],
  [/(?<=^(?:arm|clam|col|endeav|fav|flav|harb|hon|hum|lab|neighb|rum|sav))or/, "our"],
  [/(?<=^(?:appa|disti|enro|fulfi|insti))ll(?=$|ment$)/, "l"],
  [/(?<=^(?:def|lic|off))ense$/, "ence"],
  [/^practice$/, "practise"],
  [/^e(?=mail)/, "e-"],
];
const PREFIX = /^(?:co|de|mis|out|over|pre|re|un|under)(?=.{3})/;
/** The second halves of `co-operate` and `re-enact` are told by the vowel that meets the prefix. */
const CLASHING_VOWELS = /^(?:coo(?=p|rd)|ree(?=[^dfkl])|pree(?=[^n]))/;

/** Other ways to write a word that the frame files list: British spellings, and a hyphen put in or left out. */
export function spellingsOf(word: string, isListed: (word: string) => boolean): string[] {
  const spellings = RESPELLINGS.map(([listed, other]) => word.replace(listed, other));
  spellings.push(word.replaceAll("-", ""));
  const prefix = PREFIX.exec(word)?.[0];
  const rest = word.slice(prefix?.length);
  if (prefix && (isListed(rest) || CLASHING_VOWELS.test(word))) spellings.push(`${prefix}-${rest}`);
  return [...new Set(spellings)].filter((spelling) => spelling !== word);
}
