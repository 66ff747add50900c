"""`dataclasses.replace`, several times faster. One rehearsal calls it a million times."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # For this one, mypy checks the fields' names and types.
else:

    def replace(state, /, **changes):
        """Skips `__init__`, and keeps cached properties unless a field in `cached_from` changes."""
        values = state.__dict__ | changes
        for source in getattr(state, "cached_from", ()):
            if source in changes:
                values = {name: values[name] for name in state.__dataclass_fields__}
        copy = object.__new__(type(state))
        object.__setattr__(copy, "__dict__", values)
        return copy
