"""Writes a spaCy model's word vectors in word2vec's binary format.

    python scripts/spacy_vectors.py zh_core_web_md data/vectors/zh_core_web_md.bin
"""

import argparse
from itertools import islice
from pathlib import Path

from spacy.util import get_package_path
from spacy.vocab import Vocab


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", help="an installed spaCy model")
    parser.add_argument("out", type=Path)
    parser.add_argument("--words", type=int, default=200_000, help="how many of the commonest words to write")
    arguments = parser.parse_args()

    # The vocabulary alone: loading the pipeline would also need its word segmenter.
    vocab = Vocab().from_disk(next(get_package_path(arguments.model).glob("*/vocab")))
    entries = ((vocab.strings[key], row) for key, row in vocab.vectors.key2row.items())
    kept = list(islice(((word, row) for word, row in entries if word.split() == [word]), arguments.words))
    with arguments.out.open("wb") as out:
        out.write(f"{len(kept)} {vocab.vectors.shape[1]}\n".encode())
        for word, row in kept:
            out.write(word.encode() + b" " + vocab.vectors.data[row].astype("<f4").tobytes() + b"\n")


if __name__ == "__main__":
    main()
