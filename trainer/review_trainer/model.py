"""The hook's own weights, with an adapter on top."""

from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from peft import LoraConfig, PeftModel, get_peft_model
from peft.tuners.lora import LoraLayer
from transformers import AutoConfig, AutoModelForCausalLM, BitsAndBytesConfig, PreTrainedModel
from transformers.integrations.gguf.reader import read_gguf_metadata

from .attention import TREE_ATTENTION
from .job import Job

# The only ones that llama.cpp applies as PEFT does.
MODULES = ["q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj"]


def unpack(gguf: Path, folder: Path) -> None:
    """Training on the quantised values lets the adapter allow for their rounding, and needs no download."""
    if folder.exists():
        return
    config = AutoConfig.from_pretrained(gguf.parent, gguf_file=gguf.name, dtype=torch.bfloat16)
    # Transformers does not read this from the file, and assumes the usual size.
    header, _ = read_gguf_metadata(str(gguf))
    if head_size := header.get(f"{header['general.architecture']}.attention.key_length"):
        config.head_dim = head_size
    packed = AutoModelForCausalLM.from_pretrained(
        gguf.parent, gguf_file=gguf.name, config=deepcopy(config), dtype=torch.bfloat16
    )
    with torch.device("meta"):
        plain = AutoModelForCausalLM.from_config(config)
    plain.load_state_dict(packed.state_dict(), assign=True)
    plain.tie_weights()
    with TemporaryDirectory(dir=folder.parent) as drafts:
        plain.save_pretrained(Path(drafts, "weights"))
        # Another lab's trainer may have been quicker.
        if not folder.exists():
            Path(drafts, "weights").rename(folder)


def _exact_logits(head: torch.nn.Linear, inputs: tuple[torch.Tensor], _: torch.Tensor) -> torch.Tensor:
    """BF16 rounds a logit to the nearest eighth or so, which can be all that parts yes from no."""
    with torch.autocast(head.weight.device.type, enabled=False):
        return torch.nn.functional.linear(inputs[0].float(), head.weight.float())


def _as_float(_module: torch.nn.Module, _inputs: object, output: torch.Tensor) -> torch.Tensor:
    return output.float()


def load_base(weights: Path, device: torch.device, *, in_four_bits: bool) -> PreTrainedModel:
    rounding = BitsAndBytesConfig(load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=torch.bfloat16)
    base: PreTrainedModel = AutoModelForCausalLM.from_pretrained(
        weights,
        dtype=torch.bfloat16,
        attn_implementation=TREE_ATTENTION,
        quantization_config=rounding if in_four_bits else None,
        device_map={"": device},
    )
    # The layers then add up their outputs in FP32, as llama.cpp does.
    base.get_input_embeddings().register_forward_hook(_as_float)
    base.get_output_embeddings().register_forward_hook(_exact_logits)
    return base


def load_to_train(job: Job, device: torch.device) -> PeftModel:
    settings = job.settings
    base = load_base(job.weights, device, in_four_bits=settings.qlora)
    if settings.qlora:
        base.activation_checkpointing_enable({"use_reentrant": False})
    if job.parent:
        return PeftModel.from_pretrained(base, job.parent, is_trainable=True)
    depth = base.config.num_hidden_layers
    # No gradient has to flow below the lowest adapted layer.
    layers = list(range(max(0, depth - (settings.layers or depth // 2)), depth))
    config = LoraConfig(r=settings.rank, lora_alpha=settings.alpha, target_modules=MODULES, layers_to_transform=layers)
    model = get_peft_model(base, config)
    assert isinstance(model, PeftModel)
    return model


def load_to_probe(job: Job, adapter: Path, device: torch.device) -> PeftModel:
    """The saved adapter on the hook's weights, also after QLoRA, which rounds them a second time."""
    model = PeftModel.from_pretrained(load_base(job.weights, device, in_four_bits=False), adapter, torch_device="cpu")
    # llama.cpp adds the adapter in FP32. BF16 rounds a faint one away: training outgrows that, but a probe is misled.
    for module in model.modules():
        if isinstance(module, LoraLayer):
            module.get_base_layer().register_forward_hook(_as_float)
    return model
