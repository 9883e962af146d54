"""The teacher's labels for sentences, each with its probability."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from ufal.chu_liu_edmonds import chu_liu_edmonds

from .encoder import Pieces, batches, size_of
from .labels import senses_at
from .linears import HAS_HALF
from .network import Teacher, mask_of
from .sentences import Argument, Sentence

# Few enough that their vectors stay in the cache.
BATCH_PIECES = 600
MIN_PROBABILITY = 0.02
MIN_PREDICATE = 0.3
MIN_ARGUMENT = 0.35
CHOICES = 4

Labelled = dict[str, Any]


def likeliest(probabilities: Tensor) -> list[list[tuple[int, float]]]:
    """For each row, its few likely columns with their probabilities."""
    values, columns = probabilities.topk(min(CHOICES, probabilities.shape[-1]))
    return [
        [(column, round(value, 3)) for column, value in zip(*row, strict=True) if value >= MIN_PROBABILITY]
        for row in zip(columns.tolist(), values.tolist(), strict=True)
    ]


def tree_of(arcs: Tensor) -> list[int]:
    """The best tree with one root, which is its own head."""
    length = len(arcs)
    scores = np.full((length + 1, length + 1), np.nan)
    scores[1:, 1:] = arcs.numpy()
    scores[1:, 0] = arcs.diagonal().numpy() - 1000
    np.fill_diagonal(scores, np.nan)
    return [head - 1 if head else word for word, head in enumerate(chu_liu_edmonds(scores)[0][1:])]


def best_arguments(heads: list[Labelled]) -> list[Argument]:
    """The likeliest spans that do not overlap, with each numbered role once."""
    totals: dict[tuple[str, int, int], float] = {}
    for head in heads:
        for role, role_probability in head["roles"].items():
            for start, end, probability in head["spans"]:
                totals[role, start, end] = totals.get((role, start, end), 0) + role_probability * probability
    chosen: list[Argument] = []
    for (role, start, end), probability in sorted(totals.items(), key=lambda item: -item[1]):
        is_numbered = role[:3] == "ARG" and role[3:].isdigit()
        clashes = any(
            (start < other["end"] and other["start"] < end) or (is_numbered and other["role"] == role)
            for other in chosen
        )
        if probability >= MIN_ARGUMENT and not clashes:
            chosen.append({"role": role, "start": start, "end": end})
    return sorted(chosen, key=lambda argument: argument["start"])


def frames_of(teacher: Teacher, batch: list[Sentence], words: Tensor, arcs: Tensor, at: Tensor) -> list[Labelled]:
    mask = mask_of([len(sentence["words"]) for sentence in batch])
    candidates = [senses_at(batch[row], position, teacher.labels) for row, position in at.tolist()]
    sense_logits, vectors = teacher.sense_logits(words[at[:, 0], at[:, 1]], candidates)
    weights = sense_logits.softmax(-1)
    senses = (weights[..., None, None] * vectors).sum(1)
    pairs = teacher.pairs(words, mask, arcs, at, senses, torch.zeros(len(at)))
    roles = teacher.role_logits(pairs, senses).softmax(-1)[..., 1:]
    length = mask.shape[1]
    heads = ((roles.amax(-1) >= MIN_PROBABILITY) & mask[at[:, 0]] & (torch.arange(length) != at[:, 1:])).nonzero()
    spans = teacher.span_logits(pairs, teacher.phrases(words), mask, at, heads).flatten(1).softmax(-1)

    frames: list[Labelled] = [
        {"predicate": position, "rolesets": {names[k]: p for k, p in choices if names}, "heads": []}
        for (_, position), names, choices in zip(at.tolist(), candidates, likeliest(weights), strict=True)
    ]
    choices = zip(heads.tolist(), likeliest(roles[heads[:, 0], heads[:, 1]]), likeliest(spans), strict=True)
    for (k, head), likely_roles, likely_spans in choices:
        frames[k]["heads"].append(
            {
                "head": head,
                "roles": {teacher.labels["roles"][role + 1]: p for role, p in likely_roles},
                "spans": [[cell // length, cell % length + 1, p] for cell, p in likely_spans],
            }
        )
    for frame in frames:
        frame["roleset"] = next(iter(frame["rolesets"]), None)
        frame["arguments"] = best_arguments(frame["heads"])
    return frames


def predict_batch(teacher: Teacher, batch: list[Sentence], pieces: list[Pieces]) -> list[Labelled]:
    lengths = [len(each) for each in pieces]
    mask = mask_of(lengths)
    words = teacher.encoder(pieces)
    arcs = teacher.arc_logits(words, mask).log_softmax(-1)
    trees = [tree_of(arcs[row, :length, :length]) for row, length in enumerate(lengths)]
    heads = torch.tensor([tree + [0] * (mask.shape[1] - len(tree)) for tree in trees])
    tags = teacher.tags(words).argmax(-1).tolist()
    relations = teacher.relation_logits(words, heads).argmax(-1).tolist()
    arc_probabilities = arcs.gather(2, heads[..., None])[..., 0].exp().tolist()
    predicates = teacher.predicates(words)[..., 0].float().sigmoid() * mask
    labelled: list[Labelled] = [
        {
            "words": batch[row]["words"],
            "tags": [teacher.labels["tags"][tag] for tag in tags[row][:length]],
            "heads": [-1 if head == word else head for word, head in enumerate(trees[row])],
            "headProbabilities": [round(p, 2) for p in arc_probabilities[row][:length]],
            "relations": [teacher.labels["relations"][name] for name in relations[row][:length]],
            "predicateProbabilities": [round(p, 2) for p in predicates[row, :length].tolist()],
            "frames": [],
        }
        for row, length in enumerate(lengths)
    ]
    chosen = predicates >= MIN_PREDICATE
    for row, sentence in enumerate(batch):
        if "frames" in sentence:
            chosen[row] &= bool(sentence.get("partial"))
            chosen[row, [frame["predicate"] for frame in sentence["frames"]]] = True
    at = chosen.nonzero()
    for (row, _), frame in zip(at.tolist(), frames_of(teacher, batch, words, arcs, at) if len(at) else [], strict=True):
        labelled[row]["frames"].append(frame)
    return labelled


def predict(teacher: Teacher, sentences: list[Sentence]) -> list[Labelled]:
    """A sentence that has frames is labelled at their predicates."""
    teacher.eval()
    pieces = [teacher.encoder.pieces(sentence["words"]) for sentence in sentences]
    sizes = [size_of(each) for each in pieces]
    found: dict[int, Labelled] = {}
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16, enabled=HAS_HALF):
        for batch in batches(sizes, sorted(range(len(sizes)), key=sizes.__getitem__), BATCH_PIECES):
            labelled = predict_batch(teacher, [sentences[i] for i in batch], [pieces[i] for i in batch])
            found.update(zip(batch, labelled, strict=True))
    return [found[i] for i in range(len(sentences))]
