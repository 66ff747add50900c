"""A zip file's bytes, to and from a dictionary of its files."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile


def zipped(files, compression=ZIP_DEFLATED):
    content = BytesIO()
    with ZipFile(content, "w", compression) as file:
        for name, each in files.items():
            file.writestr(name, each)
    return content.getvalue()


def unzipped(content):
    with ZipFile(BytesIO(content)) as file:
        return {name: file.read(name) for name in file.namelist()}
