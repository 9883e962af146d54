import { Converter } from "opencc-js/t2cn";

const ALL_HAN = /^[\u4e00-\u9fff]*$/;
const DIGITS = /[1-9]/g;
const QUOTES = /[“”‘’「」『』]/g;
/** Traditional script writes 著 for 着, but both scripts have it in words about writing and renown. */
const ASPECT = /(?<![显土名原专巨编合论卓昭遗译所])著(?![名作称述者有书录])/g;
/** Spellings of Taiwan and Hong Kong that OpenCC's conversion of characters leaves. */
const REGIONAL: Record<string, string> = { 妳: "你", 牠: "它", 祂: "他", 甚么: "什么", 衞: "卫" };
const REGIONAL_SPELLING = new RegExp(Object.keys(REGIONAL).join("|"), "g");
const UNSETTLED = new RegExp(`著|${REGIONAL_SPELLING.source}`);

type Conversion = (text: string) => string;

/** Built at the first Chinese word, so that a process that never sees one does not pay for its tables. */
let simplify: Conversion | undefined;

function foldSymbols(word: string): string {
  return word.normalize("NFKC").toLowerCase().replace(QUOTES, '"').replaceAll("。", ".").replace(DIGITS, "0");
}

/** The form that words are looked up by: simplified script, half-width lower case, and every digit a 0. */
export function normalise(word: string): string {
  simplify ??= Converter({ from: "t", to: "cn" }) as Conversion;
  const simplified = simplify(ALL_HAN.test(word) ? word : foldSymbols(word));
  if (!UNSETTLED.test(simplified)) return simplified;
  return simplified.replace(ASPECT, "着").replace(REGIONAL_SPELLING, (spelling) => REGIONAL[spelling]);
}
