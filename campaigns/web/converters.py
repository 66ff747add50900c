from enum import StrEnum

from django.urls import register_converter


def register_enum(enum: type[StrEnum], name: str) -> None:
    """Let a URL pattern take one of an enum's values, as `<name:argument>`."""

    class Converter:
        regex = "|".join(enum)

        def to_python(self, value: str) -> StrEnum:
            return enum(value)

        def to_url(self, value: StrEnum) -> str:
            return str(value)

    register_converter(Converter, name)
