import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    """Drops the indentation of the table's templates, which is a quarter of every push."""

    def get_contents(self, origin: Origin) -> str:
        source: str = super().get_contents(origin)
        is_the_tables = str(origin.template_name).startswith("combat/")
        return re.sub(r"(?m)^ +", "", source) if is_the_tables else source
