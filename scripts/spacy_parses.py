"""Parses the tokens of a PropBank-release corpus with spaCy, keeping its tokens and sentences, and writes CoNLL-U.

    python scripts/spacy_parses.py data/en/ewt.dev.gold_conll.gz data/en/ewt.dev.spacy.conllu.gz

It also takes a .jsonl.gz file of the teacher's.
"""

import argparse
import gzip
import json
from pathlib import Path
from typing import TextIO

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

WORD_COLUMN = 3


def open_text(path: Path, mode: str) -> TextIO:
    return (gzip.open if path.suffix == ".gz" else open)(path, mode + "t", encoding="utf-8")


def read_words(path: Path) -> list[list[str]]:
    with open_text(path, "r") as corpus:
        if ".jsonl" in path.suffixes:
            return [json.loads(line)["words"] for line in corpus]
        blocks = corpus.read().strip().split("\n\n")
    return [[line.split()[WORD_COLUMN] for line in block.split("\n")] for block in blocks]


def one_sentence(nlp: Language, words: list[str]) -> Doc:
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
    with open_text(arguments.out, "w") as out:
        for doc in nlp.pipe(one_sentence(nlp, words) for words in read_words(arguments.corpus)):
            out.write("".join(map(row, doc)) + "\n")


if __name__ == "__main__":
    main()
