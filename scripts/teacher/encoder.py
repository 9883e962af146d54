"""A pretrained transformer that gives one vector a word."""

import re
from collections.abc import Iterator

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

from .linears import NARROW, HalfLinear, replace_linears

# The encoder was pretrained on running text, where these have no space before them.
ATTACHED = re.compile(r"[,.;:!?%)\]]+|n't|'(?:s|m|d|ll|re|ve)", re.IGNORECASE)
CHINESE = re.compile(r"[\u3000-\u9fff\uff00-\uffef]")
# XLM-R takes any text to start with a space. After this mark, which is then dropped, a Chinese word has none.
LEAD = "\N{FULLWIDTH COMMA}"
MAX_WORD_PIECES = 8
MAX_PIECES = 510

Pieces = list[list[int]]


class Encoder(nn.Module):
    def __init__(self, name: str, layers: int, frozen: int) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.transformer = AutoModel.from_pretrained(
            name,
            num_hidden_layers=layers,
            add_pooling_layer=False,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",
        )
        self.width: int = self.transformer.config.hidden_size
        fixed = nn.ModuleList([self.transformer.embeddings, *self.transformer.encoder.layer[:frozen]])
        fixed.requires_grad_(False)
        for module in fixed.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
            if isinstance(module, nn.Linear):
                module.to(NARROW)
        replace_linears(self.transformer, HalfLinear)

    def pieces(self, words: list[str]) -> Pieces:
        gaps = [LEAD if CHINESE.search(word) else "" if ATTACHED.fullmatch(word) else " " for word in words]
        spaced = [LEAD, *(gap + word for gap, word in zip(gaps, words, strict=True))]
        lead, *found = self.tokenizer(spaced, add_special_tokens=False)["input_ids"]
        found = [ids[len(lead) :] if gap == LEAD else ids for gap, ids in zip(gaps, found, strict=True)]
        limit = max(1, min(MAX_WORD_PIECES, MAX_PIECES // len(words))) if sum(map(len, found)) > MAX_PIECES else None
        return [ids[: limit or MAX_WORD_PIECES] or [self.tokenizer.unk_token_id] for ids in found]

    def describe(self, texts: list[str]) -> Tensor:
        """A fixed vector for each short text: the mean of its pieces' embeddings."""
        ids = self.tokenizer([f" {text.lower()}" for text in texts], add_special_tokens=False)["input_ids"]
        table = self.transformer.embeddings.word_embeddings.weight
        means = torch.stack([table[row or [0]].mean(0) for row in ids])
        return nn.functional.normalize(means - means.mean(0), dim=-1) * self.width**0.5

    def forward(self, batch: list[Pieces]) -> Tensor:
        """[sentences, words, width]: the mean of each word's pieces."""
        first, last = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        rows = [torch.tensor([first, *(piece for word in words for piece in word), last]) for words in batch]
        owners = [torch.tensor([-1, *(i for i, word in enumerate(words) for _ in word), -1]) for words in batch]
        ids = pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id)
        states = self.transformer(ids, attention_mask=ids != self.tokenizer.pad_token_id).last_hidden_state
        positions = torch.arange(max(map(len, batch)))
        owned = pad_sequence(owners, batch_first=True, padding_value=-1)[:, None] == positions[:, None]
        return (owned / owned.sum(-1, keepdim=True).clamp(min=1)) @ states


def batches(sizes: list[int], order: list[int], budget: int) -> Iterator[list[int]]:
    """Cuts `order`, which rises in size, into runs that fill `budget` pieces when padded."""
    batch: list[int] = []
    longest = 0
    for index in order:
        if batch and max(longest, sizes[index]) * (len(batch) + 1) > budget:
            yield batch
            batch, longest = [], 0
        batch.append(index)
        longest = max(longest, sizes[index])
    if batch:
        yield batch


def size_of(pieces: Pieces) -> int:
    return 2 + sum(map(len, pieces))
