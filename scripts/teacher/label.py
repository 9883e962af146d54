"""Labels files of sentences. It passes over those that are done, and several processes can share the work."""

import argparse
import fcntl
import time
from pathlib import Path

import torch

from .linears import HAS_VNNI, quantise
from .network import Teacher
from .predict import predict
from .score import scores_of
from .sentences import read_lines, write_lines

SAMPLE_SENTENCES = 100


def load(path: Path) -> Teacher:
    state = torch.load(path, mmap=True)
    teacher = Teacher(state["settings"], state["labels"], state["rolesets"])
    teacher.load_state_dict(state["weights"], strict=False)
    return teacher


def label_file(teacher: Teacher, source: Path, target: Path) -> None:
    began = time.monotonic()
    sentences = read_lines(source)
    labelled = predict(teacher, sentences)
    write_lines(target, labelled)
    rate = sum(len(sentence["words"]) for sentence in sentences) / (time.monotonic() - began)
    scores = scores_of(sentences, labelled) if "frames" in sentences[0] else ""
    print(f"{time.strftime('%X')} {target}: {rate:.0f} words/s {scores}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="sentences that have frames are scored against them")
    parser.add_argument("--teacher", type=Path, required=True, help="the folder that training wrote")
    parser.add_argument("--out", type=Path, required=True, help="a folder for files of the same names")
    parser.add_argument("--no-quantise", action="store_true", help="never multiply in 8 bits")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    teacher = load(options.teacher / "teacher.pt")
    if not options.no_quantise:
        sample = read_lines(options.files[0])[:SAMPLE_SENTENCES]
        quantise(teacher.encoder.transformer, lambda: predict(teacher, sample))
        if HAS_VNNI:
            for layer in teacher.encoder.transformer.encoder.layer:
                layer.compile(dynamic=True)
    options.out.mkdir(parents=True, exist_ok=True)
    for source in options.files:
        with source.open() as claim:
            try:
                fcntl.flock(claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                continue
            if not (options.out / source.name).exists():
                label_file(teacher, source, options.out / source.name)


if __name__ == "__main__":
    main()
