import pytest
from django.db.models import JSONField

from campaigns.models import Blob, Campaign, Entry, Member, Upload
from tests.tsukiyono.archive.campaign import full_campaign
from tests.tsukiyono.archive.contents import FIELDS_LEFT_OUT, MODELS, contents, field_names
from tests.tsukiyono.archive.files import Files, exported, imported
from tsukiyono.exchange.archive import layout
from tsukiyono.exchange.archive.shapes import SHAPES


@pytest.mark.django_db
def test_every_field_of_every_model_comes_back():
    cast = full_campaign()
    # What the GM cannot read is meant to be lost, and has tests of its own.
    for entry in Entry.objects.filter(changes=None):
        if not entry.events or "unheard" in str(entry.events):
            entry.delete()
    content = exported(cast.gm.member)

    copy = imported(content).campaign

    assert set(Upload.objects.values_list("purpose", flat=True)) == set(Upload.Purpose)
    notice = Entry.objects.filter(campaign=copy).last()
    assert notice.events[0]["code"] == "campaign_imported"
    notice.delete()
    files = Files(content)
    for model in MODELS:
        original = contents(model, cast.campaign)
        assert original, f"Give the test campaign a row of {model.__name__}."
        assert contents(model, copy) == original
        # A field that only ever held its default would come back even if it were not carried.
        if model is not Blob:
            label = model._meta.label_lower
            row = files.manifest["campaign"] if model is Campaign else files.rows(label)[0]
            assert set(row) == set(field_names(model))


def test_every_json_field_has_a_shape_and_every_shape_a_field():
    fields = {str(field): field for model in MODELS for field in model._meta.fields}

    carried = {name for name in fields if name.partition(".")[2] not in FIELDS_LEFT_OUT}
    assert {name for name in carried if isinstance(fields[name], JSONField)} <= set(SHAPES)
    assert set(SHAPES) <= set(fields)


def test_rows_are_saved_after_those_that_they_name_but_for_optional_links_in_a_cycle():
    order, late = layout.of_models().order, layout.of_models().late

    for model in order:
        for link in layout.links_of(model).values():
            assert link.null if link in late else link.related_model in order[: order.index(model)]


def test_what_an_older_archive_lacks_takes_its_default(cast):
    files = Files(exported(cast.gm.member))
    members = [{"key": row["key"], "name": row["name"]} for row in files.rows("campaigns.member")]
    files.set_rows("campaigns.member", [members[0] | {"role": "gm"}, *members[1:]])
    del files["rows/combat.handout.jsonl"]
    files.edit_manifest(
        rows={k: n for k, n in files.manifest["rows"].items() if "handout" not in k}
    )

    copy = imported(files.zipped()).campaign

    assert Member.objects.get(campaign=copy, name="Aki").role == "player"
