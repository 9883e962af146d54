import { checkNumbering, columnOf, type Line, type Row, tokenRows, widthOf } from "./blocks.js";
import type { Entry } from "./entry.js";
import { columnsBetween, framesOf, headsIn } from "./roles.js";
import { dependencyTree } from "./trees.js";

// Each of POS, HEAD and DEPREL is followed by its predicted twin.
const [ID, FORM, POS, HEAD, DEPREL, FILLPRED, PRED, APREDS] = [0, 1, 4, 8, 10, 12, 13, 14];

export function readConll2009(blocks: Line[][], syntax: "gold" | "predicted"): Entry[] {
  const sentences = blocks.map(tokenRows).filter((rows) => rows.length > 0);
  return sentences.map((rows: Row[]) => {
    const width = widthOf(rows, APREDS);
    checkNumbering(rows, ID, 1);
    const rolesets = new Map<number, string | null>();
    rows.forEach(({ cells }, token) => {
      if (cells[PRED] !== "_" || cells[FILLPRED] === "Y") rolesets.set(token, cells[PRED] === "_" ? null : cells[PRED]);
    });
    const chosen = (gold: number): number =>
      syntax === "gold" && rows.some(({ cells }) => cells[gold] !== "_") ? gold : gold + 1;
    const columns = { word: FORM, tag: chosen(POS), head: chosen(HEAD), relation: chosen(DEPREL) };
    return {
      line: rows[0].line,
      length: rows.length,
      words: columnOf(rows, FORM),
      // As in spaCy's trees, and unlike UD's, prepositions and copulas are heads.
      tree: () => dependencyTree(rows, columns, "spacy"),
      frames: framesOf(
        rows,
        rolesets,
        columnsBetween(APREDS, width, (column) => headsIn(rows, column)),
      ),
    };
  });
}
