from tsukiyono.exchange.archive.models import Import

__all__ = ["Import"]
