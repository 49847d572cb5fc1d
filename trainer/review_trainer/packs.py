"""Lays examples out as a tree of tokens, so that what they share is read once."""

import random
from collections.abc import Iterable, Sequence

import torch

from .job import Example

# A pack is closed once it has this many. Each reads the instructions again, and each is one process's update.
PACK_TOKENS = 2800
ROOT = -1


class Pack:
    def __init__(self, examples: Iterable[Example] = ()) -> None:
        self.tokens: list[int] = []
        self.parents: list[int] = []
        self.positions: list[int] = []
        # Each example, with the nodes whose next token it scores.
        self.scored: list[tuple[Example, list[int]]] = []
        self._nodes: dict[tuple[int, int], int] = {}
        self.add(examples)

    def add(self, examples: Iterable[Example]) -> None:
        for example in examples:
            path = [ROOT]
            for position, token in enumerate(example.prompt + example.reply[:-1]):
                node = self._nodes.setdefault((path[-1], token), len(self.tokens))
                if node == len(self.tokens):
                    self.tokens.append(token)
                    self.parents.append(path[-1])
                    self.positions.append(position)
                path.append(node)
            self.scored.append((example, path[len(example.prompt) :]))

    def visibility(self) -> torch.Tensor:
        """A token sees itself and its ancestors, which is just what it would see alone."""
        sees = torch.eye(len(self.tokens), dtype=torch.bool)
        for node, parent in enumerate(self.parents):
            if parent != ROOT:
                sees[node] |= sees[parent]
        return sees


def packs_of(groups: Iterable[Sequence[Example]]) -> list[Pack]:
    packs = [Pack()]
    for group in groups:
        if len(packs[-1].tokens) >= PACK_TOKENS:
            packs.append(Pack())
        packs[-1].add(group)
    return packs


def shuffled_packs(groups: Sequence[Sequence[Example]], epochs: int, seed: int) -> list[Pack]:
    draw = random.Random(seed)
    return [pack for _ in range(epochs) for pack in packs_of(draw.sample(groups, len(groups)))]
