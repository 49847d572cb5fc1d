"""What `review lab train` asks for. Prompts arrive as the engine's own token ids, so nothing here has a tokenizer."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel


class Record(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, frozen=True)


class Example(Record):
    """With `options`, it teaches which of them comes next. Without, it teaches `reply`."""

    prompt: list[int]
    # For each option, the tokens that can start it.
    options: list[list[int]] = []
    answer: int = 0
    reply: list[int] = []
    # Below zero, it is taught as something not to say.
    weight: float


class Settings(Record):
    seed: int
    epochs: int
    updates: int | None
    rate: float
    rank: int
    alpha: int
    layers: int | None
    qlora: bool


class Job(Record):
    model: Path
    # Where the model's weights are kept once they are unpacked.
    weights: Path
    parent: Path | None
    settings: Settings
    # All groups go into one update, as samples are stale after it.
    on_policy: bool
    # The examples of a group share most of their prompt, and are read together.
    groups: list[list[Example]]
    probes: list[Example]
