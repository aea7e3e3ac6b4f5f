"""Their divisions, as people there write them."""

import pytest

from calculators.languages import LANGUAGES
from calculators.places.index import index
from calculators.places.search import find, namesakes


@pytest.mark.parametrize(
    ("typed", "place", "unread"),
    [
        ("〒330-0063 埼玉県さいたま市浦和区高砂3-15-1", "浦和区", "高砂3-15-1"),
        ("北海道余市郡余市町朝日町26", "余市町", "朝日町26"),
        ("12 Lê Lợi, Quận 1, TP.HCM", "Quận 1", "12 Lê Lợi"),
        ("Xã Kim Liên, Huyện Nam Đàn, Tỉnh Nghệ An", "Huyện Nam Đàn", "Xã Kim Liên"),
        ("Kim Liên - Nam Đàn - Nghệ An", "Huyện Nam Đàn", "Kim Liên"),
        ("xã kim liên huyện nam đàn tỉnh nghệ an", "Huyện Nam Đàn", "xã kim liên"),
        ("12 Lê Lợi quận 1 tp hcm", "Quận 1", "12 Lê Lợi"),
        # Long An, which Tây Ninh took in, had a district of Tân Hưng.
        ("Tan Hung, Tan Chau, Tay Ninh", "Huyện Tân Châu, Tây Ninh", "Tan Hung"),
    ],
)
def test_an_address_is_read_as_its_division(typed, place, unread):
    found = find(typed)
    assert (found.town, found.unread) == (find(place).town, unread)


@pytest.mark.parametrize(
    ("typed", "provinces"),
    [
        ("府中市", {"JP.40", "JP.11"}),
        ("伊達市", {"JP.12", "JP.08"}),
        ("中山", {"CN.30", "JP.44"}),
        ("大田", {"KR.19", "JP.40", "JP.36"}),
        ("Huyện Phong Điền", {"VN.46", "VN.92"}),
        ("Lạc Dương", {"VN.68", "CN.09"}),
        ("Chi Lang - Lang Son - Lang Son", {"VN.20"}),
        ("Phu My, 7, Ho Chi Minh", {"VN.79"}),
        ("Lak", {"VN.66", "TH.40"}),
        ("長野県", {"JP.26"}),
        ("神奈川", {"JP.19"}),
        ("本荘市", {"JP.02", "JP.34"}),  # It has the key of Saitama's 本庄市.
        ("Tỉnh Nghệ An", {"VN.40"}),
    ],
)
def test_a_shared_name_or_a_province_is_a_question(typed, provinces):
    found = find(typed)
    assert found.town is None
    assert provinces <= {town.province for town in found.choices}


@pytest.mark.parametrize(("typed", "country"), [("東京", "JP"), ("中山市", "CN"), ("南京", "CN")])
def test_a_great_city_keeps_its_name(typed, country):
    assert find(typed).town.country == country


@pytest.mark.parametrize(("typed", "other"), [("横浜", "JP.03"), ("西安", "CN.05")])
def test_a_great_city_still_offers_a_municipality_of_its_name(typed, other):
    assert other in {town.province for town in find(typed).guess.others}


def test_the_index_was_built_with_every_language():
    assert LANGUAGES.keys() <= index().town(0).labels.keys()


def test_a_name_in_another_language_brings_no_namesake():
    """Chinese writes Hà Nội 河内, as Japanese does Kawachi."""
    assert "JP" not in {town.country for town in namesakes(find("Hà Nội").town)}
    assert "JP.11" in {town.province for town in namesakes(find("東京都府中市").town)}
