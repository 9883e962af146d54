"""Segments and parses Chinese sentences with spaCy, for the first labels. It passes over the files that are done."""

import argparse
import re
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from .sentences import Sentence, read_lines, write_lines

# spaCy's segmenter writes these as one word, where the Chinese Treebank has a verb of its own.
GLUED = re.compile(
    r"""([这那不也都又并却则正真更均仍我你他她它])(是|有|要|会|能|没有|想)
      | ([还就才只])(会|能|没有|想) | ([还就才])(有|要) | (不)(知|大|好|高|敢|愿) | (有)(人)
      | ([很挺太])((?!多)[快好大小少高低长难美远近贵棒]) | ([^目有别似真是标的])(的)
      | ([^现存正实所内外潜自好旨健])(在)""",
    re.VERBOSE,
)
HAN = re.compile(r"[\u4e00-\u9fff]+")
FUNCTION_WORDS = "里中上下内时后前了着过的在是和与及或自如有能要会把被从对向等"
COMMON_CHARACTERS, COMMON_WORDS, KNOWN_WORDS = 1500, 30_000, 150_000


def parts_of(word: str, ranks: dict[str, int]) -> list[str]:
    """A word that nobody writes is most likely a common one with a neighbour stuck to it."""
    if glued := GLUED.fullmatch(word):
        return [part for part in glued.groups() if part]
    if len(word) < 3 or word in ranks or not HAN.fullmatch(word):
        return [word]
    if word[-1] in FUNCTION_WORDS and ranks.get(word[:-1], KNOWN_WORDS) < COMMON_WORDS:
        return [word[:-1], word[-1]]
    if ranks.get(word[0], KNOWN_WORDS) < COMMON_CHARACTERS and ranks.get(word[1:], KNOWN_WORDS) < COMMON_WORDS:
        return [word[0], word[1:]]
    return [word]


def segmented(nlp: Language, characters: list[str], ranks: dict[str, int]) -> Doc:
    text = re.sub(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])", "", " ".join(characters))
    words = [part for token in nlp.make_doc(text) if not token.is_space for part in parts_of(token.text, ranks)]
    return Doc(nlp.vocab, words=words, sent_starts=[i == 0 for i in range(len(words))])


def sentence_of(doc: Doc) -> Sentence:
    return {
        "words": [token.text for token in doc],
        "tags": [f"{token.tag_} {token.pos_}" for token in doc],
        "heads": [-1 if token.head == token else token.head.i for token in doc],
        "relations": [token.dep_ for token in doc],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True, help="a folder for files of the same names")
    options = parser.parse_args()
    nlp = spacy.load("zh_core_web_md", exclude=["ner"])
    keys = zip(range(KNOWN_WORDS), nlp.vocab.vectors, strict=False)
    ranks = {nlp.vocab.strings[key]: rank for rank, key in keys}
    options.out.mkdir(parents=True, exist_ok=True)
    for source in options.files:
        if not (options.out / source.name).exists():
            docs = (segmented(nlp, sentence["words"], ranks) for sentence in read_lines(source))
            write_lines(options.out / source.name, map(sentence_of, nlp.pipe(docs, batch_size=64)))


if __name__ == "__main__":
    main()
