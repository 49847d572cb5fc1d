"""How likely the model finds each example's answer."""

import torch

from .attention import stretches_of
from .job import Example
from .packs import Pack


def log_likelihoods(model: torch.nn.Module, pack: Pack, device: torch.device) -> list[torch.Tensor]:
    nodes = [node for _, own in pack.scored for node in own]
    logits: torch.Tensor = model(
        input_ids=torch.tensor([pack.tokens], device=device),
        position_ids=torch.tensor([pack.positions], device=device),
        stretches=stretches_of(pack.visibility().to(device)),
        logits_to_keep=torch.tensor(nodes, device=device),
        use_cache=False,
    ).logits[0]
    parts = logits.split([len(own) for _, own in pack.scored])
    return [_log_likelihood(example, part) for (example, _), part in zip(pack.scored, parts, strict=True)]


def _log_likelihood(example: Example, logits: torch.Tensor) -> torch.Tensor:
    """Of an option among the options, as the hook reads it, or of a reply's average token."""
    if not example.options:
        return -torch.nn.functional.cross_entropy(logits, torch.tensor(example.reply, device=logits.device))
    return torch.stack([logits[0, tokens].logsumexp(0) for tokens in example.options]).log_softmax(0)[example.answer]
