"""Parses the tokens of a PropBank-release corpus with spaCy, keeping its tokens and sentences, and writes CoNLL-U.

    python scripts/spacy_parses.py data/en/ewt.dev.gold_conll.gz data/en/ewt.dev.spacy.conllu.gz
"""

import argparse
import gzip
from pathlib import Path
from typing import TextIO

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

WORD_COLUMN = 3


def open_text(path: Path, mode: str) -> TextIO:
    return (gzip.open if path.suffix == ".gz" else open)(path, mode + "t", encoding="utf-8")


def one_sentence(nlp: Language, block: str) -> Doc:
    words = [line.split()[WORD_COLUMN] for line in block.split("\n")]
    return Doc(nlp.vocab, words=words, sent_starts=[i == 0 for i in range(len(words))])


def row(token: Token) -> str:
    head = 0 if token.head == token else token.head.i + 1
    entity = f"NER={token.ent_iob_}-{token.ent_type_}" if token.ent_type_ else ""
    cells = [token.i + 1, token.text, token.lemma_, token.pos_, token.tag_, token.morph, head, token.dep_, "", entity]
    return "\t".join(str(cell) or "_" for cell in cells) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--model", default="en_core_web_md")
    arguments = parser.parse_args()

    nlp = spacy.load(arguments.model)
    with open_text(arguments.corpus, "r") as corpus:
        blocks = corpus.read().strip().split("\n\n")
    with open_text(arguments.out, "w") as out:
        for doc in nlp.pipe(one_sentence(nlp, block) for block in blocks):
            out.write("".join(map(row, doc)) + "\n")


if __name__ == "__main__":
    main()
