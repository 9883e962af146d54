import { Converter } from "opencc-js/t2cn";

const ALL_HAN = /^[\u4e00-\u9fff]*$/;
const DIGITS = /[1-9]/g;
const LINE_BREAK = /(?<=.)[\r\n]+(?=.)/g;
const QUOTES = /[“”‘’「」『』]/g;
/** Traditional script writes 著 for 着, but both scripts have it in words about writing and renown. */
const ASPECT = /(?<![显土名原专巨编合论卓昭遗译所])著(?![名作称述者有书录])/g;
/** Spellings of Taiwan and Hong Kong that OpenCC's conversion of characters leaves. */
const REGIONAL: Record<string, string> = { 妳: "你", 牠: "它", 祂: "他", 甚么: "什么", 衞: "卫" };
const REGIONAL_SPELLING = new RegExp(Object.keys(REGIONAL).join("|"), "g");
const UNSETTLED = new RegExp(`著|${REGIONAL_SPELLING.source}`);

type Conversion = (text: string) => string;

/** Built at the first Chinese word, so that a process that never sees one does not pay for its tables. */
let convert: Conversion | undefined;

function foldSymbols(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(QUOTES, '"')
    .replaceAll("。", ".")
    .replace(LINE_BREAK, "")
    .replace(DIGITS, "0");
}

export function simplified(text: string): string {
  convert ??= Converter({ from: "t", to: "cn" }) as Conversion;
  const converted = convert(text);
  if (!UNSETTLED.test(converted)) return converted;
  return converted.replace(ASPECT, "着").replace(REGIONAL_SPELLING, (spelling) => REGIONAL[spelling]);
}

/** The form that words are looked up by: simplified script, half-width lower case, and every digit a 0. */
export function normalise(word: string): string {
  return simplified(ALL_HAN.test(word) ? word : foldSymbols(word));
}
