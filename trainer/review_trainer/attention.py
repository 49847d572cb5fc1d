"""Attention over a tree of tokens. One mask for a whole pack would spend most of its time on what it hides."""

from dataclasses import dataclass

import torch
from transformers import AttentionInterface

TREE_ATTENTION = "tree"
STRETCH_TOKENS = 256


@dataclass
class Stretch:
    """The tokens that some of a run of queries can see, and which query sees which."""

    seen: torch.Tensor
    mask: torch.Tensor


def stretches_of(visibility: torch.Tensor) -> list[Stretch]:
    rows = visibility.split(STRETCH_TOKENS)
    seen = [part.any(0).nonzero()[:, 0] for part in rows]
    return [Stretch(columns, part[:, columns]) for part, columns in zip(rows, seen, strict=True)]


def _attend(
    _module: torch.nn.Module,
    query: torch.Tensor,
    key: torch.Tensor,
    value: torch.Tensor,
    _mask: None,
    *,
    scaling: float,
    stretches: list[Stretch],
    **_: object,
) -> tuple[torch.Tensor, None]:
    key = key.to(value.dtype)
    parts = [
        torch.nn.functional.scaled_dot_product_attention(
            queries,
            key.index_select(2, stretch.seen),
            value.index_select(2, stretch.seen),
            stretch.mask,
            scale=scaling,
            enable_gqa=True,
        )
        for queries, stretch in zip(query.split(STRETCH_TOKENS, 2), stretches, strict=True)
    ]
    return torch.cat(parts, 2).transpose(1, 2), None


AttentionInterface.register(TREE_ATTENTION, _attend)
