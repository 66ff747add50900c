"""What sheet cases and table cases share: strict models, and names that must be known."""

from collections import Counter
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    def given(self, *, without=()):
        """The keys that the case spells out, with no defaults."""
        return self.model_dump(exclude_unset=True, exclude=set(without))


class Step(Strict):
    refused: bool = False


def name_of(*kinds):
    """A name from the validation context, which maps names to kinds. With no kinds, any of them."""

    def known(name, info):
        if name not in info.context:
            raise ValueError(f"unknown name {name!r}")
        if kinds and info.context[name] not in kinds:
            raise ValueError(f"{name!r} is not a name of kind {' or '.join(kinds)}")
        return name

    return Annotated[str, AfterValidator(known)]


def distinct(named):
    """Turn (name, kind) pairs into a validation context."""
    for name, uses in Counter(name for name, _ in named).items():
        if uses > 1:
            raise ValueError(f"two things are named {name!r}")
    return dict(named)


def _only_false(value):
    if value:
        raise ValueError("write {} for something held, or false for something not held")
    return value


# A step takes any known name, so that one in the wrong place is for the rules to refuse.
Name = name_of()
Natural = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
NotHeld = Annotated[bool, AfterValidator(_only_false)]
