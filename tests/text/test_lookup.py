import pytest
from django.utils import translation

from calculators.text import edits
from calculators.text.catalogue import texts
from calculators.text.lookup import say
from calculators.text.shipped import shipped
from calculators.text.terms import items, terms
from tests.support import sample_pages

KEY = "saju.zodiac.title"


def test_every_page_fills_each_placeholder_that_an_editor_is_offered(client, monkeypatch):
    unfilled = {}

    def checked(language, key, filled):
        if lacking := texts()[key].samples(language).keys() - filled:
            unfilled[key] = lacking
        return shipped(language)[key]

    monkeypatch.setattr(edits, "wording", checked)
    edits.publish(edits.Snapshot())
    assert {client.get(each.url("en")).status_code for each in sample_pages()} == {200}
    assert unfilled == {}


def test_an_edit_that_its_page_cannot_fill_gives_way_to_the_shipped_text():
    edits.publish(edits.Snapshot({f"en.{KEY}": "For {person}"}))
    assert (str(say(KEY, person="Mina")), str(say(KEY))) == ("For Mina", shipped("en")[KEY])


def test_a_preview_has_its_own_words_and_version_and_leaves_none_behind():
    def now():
        return str(say(KEY)), terms().positions["year"], terms().elements["木"], edits.version()

    before = now()
    draft = edits.Snapshot({f"en.{KEY}": "Beasts", "en.terms.position.year.label": "Nian"})
    with edits.previewing(draft):
        assert now()[:3] == ("Beasts", "Nian", "Wood")
        assert (str(say("form.field.year.label")), edits.version() != before[3]) == ("Year", True)
        with translation.override("ko"):
            assert str(say(KEY)) == shipped("ko")[KEY]
    assert now() == before


@pytest.mark.parametrize(
    ("wording", "listed"),
    [
        ("Thứ Hai, Thứ Ba, Thứ Tư,", ["Thứ Hai", "Thứ Ba", "Thứ Tư"]),
        ("Mon Tue, Wed", ["Mon", "Tue,", "Wed"]),
    ],
)
def test_a_list_is_parted_by_commas_only_if_they_give_all_its_items(wording, listed):
    assert items(wording, 3) == listed
