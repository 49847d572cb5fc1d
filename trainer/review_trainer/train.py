"""The updates, and the state from which they resume."""

import json
import time
from pathlib import Path

import torch
from accelerate import Accelerator
from peft import PeftModel, get_peft_model_state_dict, set_peft_model_state_dict

from .job import Job
from .likelihood import log_likelihoods
from .packs import Pack, shuffled_packs

SECONDS_BETWEEN_SAVES = 20
WARM_UP_SHARE = 0.05


def plan_updates(job: Job, processes: int) -> list[list[Pack]]:
    """The packs of each update. Every process must get as many as the others, so a few are read twice."""
    packs = shuffled_packs(job.groups, job.settings.epochs, job.settings.seed)
    packs += (packs * processes)[: -len(packs) % processes]
    size = len(packs) if job.on_policy else processes
    return [packs[start : start + size] for start in range(0, len(packs), size)][: job.settings.updates]


def rate_at(update: int, updates: int, highest: float) -> float:
    return highest * min((update + 1) / max(1, updates * WARM_UP_SHARE), 1 - update / updates)


def train(job: Job, model: PeftModel, accelerator: Accelerator, state: Path) -> list[dict[str, float]]:
    """Gives a record of each update."""
    updates = plan_updates(job, accelerator.num_processes)
    trainable = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimiser = torch.optim.AdamW(trainable, weight_decay=0)
    history: list[dict[str, float]] = []
    if state.exists():
        saved = torch.load(state, map_location="cpu")
        if saved["processes"] != accelerator.num_processes:
            raise ValueError(f"this training began on {saved['processes']} processes, and must end on as many")
        set_peft_model_state_dict(model, saved["adapter"])
        optimiser.load_state_dict(saved["optimiser"])
        history = saved["history"]
    shared, stepper = accelerator.prepare(model.train(), optimiser)
    # The same for every update, so that one of light examples counts for less.
    weights = [abs(example.weight) for packs in updates for pack in packs for example, _ in pack.scored]
    weight = sum(weights) / len(updates) / accelerator.num_processes
    saved_at = 0.0
    for update in range(len(history), len(updates)):
        started = time.monotonic()
        packs = updates[update]
        loss = torch.zeros((), device=accelerator.device)
        for pack in packs[accelerator.process_index :: accelerator.num_processes]:
            likelihoods = torch.stack(log_likelihoods(shared, pack, accelerator.device))
            part = -(likelihoods * likelihoods.new_tensor([one.weight for one, _ in pack.scored])).sum() / weight
            accelerator.backward(part)
            loss += part.detach()
        torch.nn.utils.clip_grad_norm_(trainable, 1, error_if_nonfinite=True)
        optimiser.param_groups[0]["lr"] = rate_at(update, len(updates), job.settings.rate)
        stepper.step()
        stepper.zero_grad()
        tokens = sum(len(pack.tokens) for pack in packs)
        mean_loss = float(accelerator.reduce(loss, "mean"))
        history.append({"loss": mean_loss, "tokens": tokens, "seconds": time.monotonic() - started})
        if not accelerator.is_main_process:
            continue
        if time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES or len(history) == len(updates):
            draft = state.with_suffix(".partial")
            parts = {"adapter": get_peft_model_state_dict(model), "optimiser": optimiser.state_dict()}
            torch.save({**parts, "history": history, "processes": accelerator.num_processes}, draft)
            draft.replace(state)
            saved_at = time.monotonic()
        print(json.dumps({"done": len(history), "total": len(updates), **history[-1]}), flush=True)
    return history
