"""Looking at all that is stored, and leaving it as it was."""

from contextlib import contextmanager

from django.apps import apps
from django.db import transaction

from campaigns.models import Entry, Record


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def every_row():
    models = (model for model in apps.get_models() if issubclass(model, Record | Entry))
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in models}


def everything_stored():
    return str([list(model._base_manager.values()) for model in apps.get_models()])
