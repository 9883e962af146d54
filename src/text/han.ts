// Chinese has no spaces. Its text is read a character to a token, and those are joined once the language is known.

/** For a regular expression's character class. */
export const HAN = String.raw`\u3005\u3007\u3400-\u9fff\uf900-\ufaff`;
export const WIDE_MARKS = String.raw`\u3001-\u303f\uff01-\uff0f\uff1a-\uff20`;
export const ANY_HAN = new RegExp(`[${HAN}]`);

export function isHanAt(text: string, index: number): boolean {
  const code = text.charCodeAt(index);
  return code >= 0x3005 && ((code >= 0x3400 && code <= 0x9fff) || ANY_HAN.test(text[index]));
}
