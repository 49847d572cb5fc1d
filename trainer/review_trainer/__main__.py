"""`accelerate launch --module review_trainer FOLDER` does the job in FOLDER/job.json."""

import json
import sys
from pathlib import Path

import torch
from accelerate import Accelerator
from accelerate.utils import set_seed
from peft import PeftModel
from peft.helpers import disable_input_dtype_casting

from .job import Job
from .likelihood import log_likelihoods
from .model import add_adapter_exactly, load
from .packs import packs_of
from .train import train


@torch.no_grad()
def probe(job: Job, model: PeftModel, device: torch.device) -> list[float]:
    packs = packs_of([example] for example in job.probes)
    return [float(likelihood.exp()) for pack in packs for likelihood in log_likelihoods(model.eval(), pack, device)]


def main(folder: Path) -> None:
    job = Job.model_validate_json((folder / "job.json").read_bytes())
    accelerator = Accelerator(mixed_precision="bf16")
    set_seed(job.settings.seed)
    model = load(job, accelerator)
    # Mixed precision would only cast the adapter's input back again.
    with disable_input_dtype_casting(model):
        history = train(job, model, accelerator, folder / "state.pt")
    if accelerator.is_main_process:
        model.save_pretrained(str(folder / "peft"), save_embedding_layers=False)
        add_adapter_exactly(model)
        trained = probe(job, model, accelerator.device)
        with model.disable_adapter():
            base = probe(job, model, accelerator.device)
        result = {"history": history, "processes": accelerator.num_processes, "base": base, "trained": trained}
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
