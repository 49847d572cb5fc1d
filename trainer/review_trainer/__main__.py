"""`accelerate launch --module review_trainer FOLDER` does the job in FOLDER/job.json."""

import json
import sys
from pathlib import Path

import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from peft.helpers import disable_input_dtype_casting

from .job import Job
from .likelihood import log_likelihoods
from .model import load_to_probe, load_to_train, unpack
from .packs import packs_of
from .train import train


def probe(job: Job, adapter: Path, device: torch.device) -> dict[str, list[float]]:
    """The probability of each probe's answer, without the adapter and with it."""
    model = load_to_probe(job, adapter, device)
    packs = packs_of([example] for example in job.probes)

    def probabilities() -> list[float]:
        with torch.no_grad(), torch.autocast(device.type, torch.bfloat16):
            return [float(likelihood.exp()) for pack in packs for likelihood in log_likelihoods(model, pack, device)]

    with model.disable_adapter():
        base = probabilities()
    return {"base": base, "trained": probabilities()}


def main(folder: Path) -> None:
    job = Job.model_validate_json((folder / "job.json").read_bytes())
    accelerator = Accelerator(mixed_precision="bf16")
    with accelerator.main_process_first():
        unpack(job.model, job.weights)
    set_seed(job.settings.seed)
    model = load_to_train(job, accelerator.device)
    # Mixed precision would only cast the adapter's input back again.
    with disable_input_dtype_casting(model):
        history = train(job, model, accelerator, folder / "state.pt")
    if accelerator.is_main_process:
        model.save_pretrained(str(folder / "peft"), save_embedding_layers=False)
        del model
        accelerator.free_memory()
        # A GPU that needed QLoRA has no room for the whole model.
        probed = probe(job, folder / "peft", torch.device("cpu") if job.settings.qlora else accelerator.device)
        result = {"history": history, "processes": accelerator.num_processes, **probed}
        draft = folder / "result.partial"
        draft.write_text(json.dumps({**result, "device": accelerator.device.type}))
        draft.replace(folder / "result.json")
    accelerator.end_training()


if __name__ == "__main__":
    try:
        main(Path(sys.argv[1]))
    except Exception as error:
        # The launcher buries the cause under its own traceback.
        print(json.dumps({"error": f"{type(error).__name__}: {error}"}), flush=True)
        raise
