"""Joins a Universal Propositions 2 file, which has roles alone, to the UD treebank that has its words and trees.

    python scripts/join_propositions.py zh_gsd-up-dev.conllup zh_gsdsimp-ud-dev.conllu data/zh/gsd.dev.conllup.gz
"""

import argparse
import gzip
import re
from pathlib import Path

HEADER = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC UP:PRED UP:ARGHEADS UP:ARGSPANS\n"
SENTENCE_ID = re.compile(r"^# sent_id = \S*?(\d+)$", re.MULTILINE)


def blocks_of(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").strip().split("\n\n")


def rows_of(block: str) -> list[str]:
    return [line for line in block.split("\n") if not line.startswith("#")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("roles", type=Path)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("out", type=Path, help="a .gz file")
    arguments = parser.parse_args()

    trees = blocks_of(arguments.treebank)
    sentences = blocks_of(arguments.roles)
    kept = 0
    with gzip.open(arguments.out, "wt", encoding="utf-8") as out:
        out.write(HEADER)
        for block in sentences:
            # Early UD releases have no sentence ids, but an id's number is the sentence's place in its file.
            sentence_id = SENTENCE_ID.search(block)
            roles, tokens = rows_of(block), rows_of(trees[int(sentence_id[1]) - 1])
            if len(roles) == len(tokens):
                rows = (token + role[role.index("\t") :] + "\n" for token, role in zip(tokens, roles))
                out.write(f"{sentence_id[0]}\n{''.join(rows)}\n")
                kept += 1
    print(f"{kept} sentences; {len(sentences) - kept} dropped, whose number of tokens differs")


if __name__ == "__main__":
    main()
