import tomllib

from tsukiyono.catalogue_file.schema import CatalogueFile


def read(content: bytes) -> CatalogueFile:
    return CatalogueFile.model_validate(tomllib.loads(content.decode("utf-8-sig")))
