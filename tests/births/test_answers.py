"""A question is answered in one tap, and its answer belongs to the birth that it was given for."""

from urllib.parse import parse_qsl, urlencode

import pytest

from tests.groups import BAZI_GROUP, HANA, SAJU_GROUP, group
from tests.support import BAZI, DETAILS, JUN, MINA, NAMES, SAJU, couple, form_of, page, words

PARIS_AUTUMN = "year=1984&month=9&day=30&time=02:30&place=Paris"
QUESTIONS = [
    ("ambiguous-place", f"{MINA}&place=Portland"),
    ("unknown-place", f"{MINA}&place=Shanghay"),
    ("repeated-time", PARIS_AUTUMN),
    ("ambiguous-time", f"{MINA}&time=子時&zone=8"),
    ("two-times", f"{MINA}&time=10:00&hour=wu&zone=8"),
    ("ambiguous-pillars", "pillars=戊辰 壬戌 辛酉 癸巳"),
    ("ambiguous-date", "year=02/11/1988 9:30&zone=8"),
    ("needs-lunar-calendar", "year=1988&month=九月&day=廿三"),
    ("no-such-leap-month", "year=1991&month=闰五月&day=1&calendar=chinese-lunar"),
    ("needs-place", f"{MINA}&zone=UTC&clock=true-solar"),
]


@pytest.mark.parametrize(("code", "birth"), QUESTIONS)
def test_each_choice_answers_its_question_in_json_and_on_the_page(client, code, birth):
    query = dict(parse_qsl(couple(birth, f"{JUN}&place=Seoul")))
    ((error,),) = client.get(f"{BAZI}result.json", query).json()["errors"].values()
    links = page(client, f"{BAZI}?{urlencode(query)}").select(".problems .choices a")
    assert error["code"] == code
    assert [words(link) for link in links] == [choice["label"] for choice in error["choices"]] != []
    for link, choice in zip(links, error["choices"], strict=True):
        answer = client.get(f"{BAZI}result.json", query | choice["set"])
        assert answer.status_code == 200
        assert client.get(f"{BAZI}result.json{link['href']}").json() == answer.json()


def test_advice_never_names_a_box_that_is_not_ticked(client):
    birth = "year=1991&month=闰五月&day=1&calendar=chinese-lunar"
    shown = page(client, f"{BAZI}?{couple(birth)}")
    assert "tick" not in words(shown.select_one(".problems"))
    assert not shown.select("#a-leap[checked]")


def test_a_name_is_offered_once_at_the_top_and_once_at_its_field(client):
    shown = page(client, f"{NAMES}?name1=김솔&name2=")
    links = shown.find_all("a", string="Use “Kim Sol”")
    assert [bool(link.find_parent("form")) for link in links] == [False, True]
    assert page(client, NAMES + links[0]["href"]).select_one("#name2")["aria-invalid"]


def fields_of(shown):
    """What a browser would send from this page's form."""
    form = shown.select_one("form[data-fields]")
    sent = {
        field["name"]: field.get("value", "on")
        for field in form.select("input")
        if field.get("type") not in ("checkbox", "radio") or field.has_attr("checked")
    }
    for field in form.select("select"):
        sent[field["name"]] = (field.select_one("[selected]") or field.option)["value"]
    return sent


def submitted(client, shown, **changes):
    """The next page, when these fields are changed in this one's form."""
    shown = form_of(client, shown)
    sent = fields_of(shown) | {name.replace("_", "-"): text for name, text in changes.items()}
    return page(client, f"{shown.select_one('form[data-fields]')['action']}?{urlencode(sent)}")


def other_reading(client, birth):
    link = page(client, f"{BAZI}?{couple(birth)}").select_one(".remarks a")
    return page(client, BAZI + link["href"])


def echo(shown):
    return words(shown.select_one(".who dd"))


@pytest.mark.parametrize(
    ("birth", "answer", "change", "then"),
    [
        (f"{MINA}&time=10:00&place=Urumqi", "Asia/Urumqi", {"a_place": "Tokyo"}, "Tokyo, Japan"),
        ("year=1945&month=7&day=10&time=09:40&place=成都", "+06:56", {"a_year": "1995"}, "China"),
    ],
)
def test_what_a_link_filled_in_stays_with_its_birth(client, birth, answer, change, then):
    shown = submitted(client, other_reading(client, birth), b_day="9", scenario="dating")
    assert answer in echo(shown)
    shown = submitted(client, shown, **change)
    assert echo(shown).endswith(then)
    assert "we cleared" in words(shown.select_one(".echo .remarks"))
    assert not submitted(client, shown).select(".remarks")


def test_a_zone_typed_with_the_new_town_is_kept(client):
    shown = other_reading(client, f"{MINA}&time=10:00&place=Urumqi")
    assert echo(submitted(client, shown, a_place="Tokyo", a_zone="+10")).endswith("UTC+10:00")


def test_a_repeated_hour_is_asked_about_again_on_another_night(client):
    shown = page(client, f"{BAZI}?{couple(f'{PARIS_AUTUMN}&fold=1')}")
    assert echo(submitted(client, shown, b_day="9")).endswith("UTC+01:00")
    shown = submitted(client, shown, a_year="1985", a_day="29")
    assert "came twice" in words(shown.select_one(".problems"))
    assert not shown.select("[name=a-fold][checked]")
    second = shown.select(".problems .choices a")[1]
    assert echo(page(client, BAZI + second["href"])).endswith("UTC+01:00")


def test_what_is_cleared_is_owned_up_to_beside_an_error_too(client):
    shown = other_reading(client, f"{MINA}&time=10:00&place=Urumqi")
    shown = submitted(client, shown, a_place="Tokyo", b_day="31")
    assert "cleared the time zone" in words(shown.select_one(".person .remarks"))
    assert echo(submitted(client, shown, b_day="8")).endswith("Tokyo, Japan")


@pytest.mark.parametrize("address", [BAZI, SAJU, DETAILS, BAZI_GROUP, SAJU_GROUP])
def test_a_link_with_one_birth_opens_a_calm_form(client, address):
    shown = page(client, f"{address}?{urlencode(group(f'{MINA}&leap=off'))}")
    assert not shown.select(".problems, .error, [aria-invalid], [checked]")
    assert [shown.select_one(f"#{key}-year")["value"] for key in "ab"] == ["1988", ""]
    assert submitted(client, shown).select(".problems")


def test_one_birth_is_still_checked_and_json_still_asks_for_the_other(client):
    query = urlencode(group(f"{MINA}&place=Portland"))
    assert [e["id"] for e in page(client, f"{BAZI}?{query}").select(".error")] == ["a-place-error"]
    assert "b-year" in client.get(f"{BAZI}result.json?{query}").json()["errors"]


def test_a_nickname_is_told_apart_from_what_we_call_someone_else(client):
    shown = page(client, f"{BAZI_GROUP}?{urlencode(group(f'name=Person 3&{MINA}', JUN, HANA))}")
    called = [words(name) for name in shown.select(".who dt")]
    assert called == ["Person 3 (person 1)", "Person 2", "Person 3"]


def test_a_known_time_that_a_link_moved_is_kept_for_another_day(client):
    shown = other_reading(client, f"{MINA}&time=08:58&zone=8")
    assert echo(submitted(client, shown, a_day="3")).endswith("09:00 · UTC+08:00")


def test_a_repeated_hour_is_asked_about_again_under_another_zone(client):
    shown = page(client, f"{BAZI}?{couple(f'{PARIS_AUTUMN}&fold=1&zone=Europe/Paris')}")
    shown = submitted(client, shown, a_zone="Europe/Berlin")
    assert "came twice" in words(shown.select_one(".problems"))


def test_a_zone_typed_with_no_town_holds_for_any_town(client):
    shown = page(client, f"{BAZI}?{couple(f'{MINA}&time=10:00&zone=%2B10')}")
    assert echo(submitted(client, shown, a_place="Tokyo")).endswith("UTC+10:00")


def test_an_answer_goes_even_while_the_new_town_is_in_question(client):
    shown = other_reading(client, f"{MINA}&time=10:00&place=Urumqi")
    shown = submitted(client, shown, a_place="Portland")
    chosen = page(client, BAZI + shown.select_one(".problems .choices a")["href"])
    assert echo(chosen).endswith("Portland, Oregon, United States")


def test_an_answer_beside_anothers_mistake_still_belongs_to_its_birth(client):
    shown = page(client, f"{BAZI}?{couple(f'{PARIS_AUTUMN}&fold=1', 'year=1996&month=6&day=31')}")
    shown = submitted(client, shown, a_year="1985", a_day="29", b_day="8")
    assert "came twice" in words(shown.select_one(".problems"))


def test_a_leap_box_ticked_along_with_a_new_month_stays_ticked(client):
    shown = page(client, f"{BAZI}?{couple('calendar=chinese-lunar&year=2001&month=3&day=1')}")
    assert echo(submitted(client, shown, a_month="4", a_leap="on")).startswith("23 May 2001")


@pytest.mark.parametrize("path", ["/bazi-chart/", "/zodiac/", "/xem-tuoi/"])
@pytest.mark.parametrize(("leap", "ticked"), [("", 0), ("off", 0), ("0", 0), ("on", 1), ("Yes", 1)])
def test_a_mistake_elsewhere_leaves_the_leap_box_as_the_link_had_it(client, path, leap, ticked):
    birth = f"a-year=1995&a-month=8&a-day=44&a-calendar=chinese-lunar&a-leap={leap}"
    assert len(page(client, f"{path}?{birth}").select("#a-leap[checked]")) == ticked
