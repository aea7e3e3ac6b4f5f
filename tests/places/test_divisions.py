"""Counties, districts and addresses of East Asia and Vietnam. Longitudes are model-written."""

from random import Random

import pytest

from calculators.places.index import index
from calculators.places.search import find

# The longitudes are not from the index's sources: China's are those of the package china-region,
# and the others are model-written.
READ = [
    (
        "中国 黑龙江 佳木斯 桦川县",
        130.72,
        ["黑龙江省佳木斯市桦川县", "樺川縣", "桦川", "佳木斯 桦川"],
    ),
    ("中国 河南 周口 郸城县", 115.20, ["郸城", "鄲城縣", "河南郸城", "河南省，周口市，郸城县"]),
    ("中国 四川 成都 都江堰", 103.62, ["都江堰", "都江堰市", "灌县", "四川省温江地区灌县"]),
    ("中国 湖南 邵阳 邵东", 111.75, ["邵东县", "邵东市", "湖南省邵陽市邵東縣"]),
    ("中国 湖北 襄阳", 112.15, ["襄樊", "湖北省襄樊市", "襄陽"]),
    ("中国 北京 朝阳区", 116.43, ["北京朝阳", "北京市市辖区朝阳区", "Chaoyang District, Beijing"]),
    ("中国 北京 东城区", 116.42, ["崇文区", "北京市东城区"]),
    ("中国 重庆 万州区", 108.40, ["四川省万县市", "重庆万州"]),
    ("中国 陕西 西安", 108.93, ["西安"]),
    ("台湾 金门县", 118.32, ["金門縣", "金门", "福建省金門縣", "Kinmen"]),
    ("台湾 花莲县 吉安乡", 121.57, ["花蓮縣吉安鄉", "吉安鄉", "973花蓮縣吉安鄉"]),
    ("台湾 新北 板桥区", 121.46, ["台北縣板橋市", "台灣省臺北縣板橋市", "新北市板橋區"]),
    ("台湾 台南 永康区", 120.26, ["台南縣永康市"]),
    ("台湾 桃园 杨梅区", 121.15, ["桃園縣楊梅鎮"]),
    ("대한민국 서울 강남구", 127.05, ["서울 강남구", "서울특별시강남구", "Gangnam-gu, Seoul"]),
    ("대한민국 서울 성북구", 127.02, ["서울특별시 성북구", "首爾城北區", "韩国首尔特别市城北区"]),
    ("대한민국 경상북도 울릉군", 130.9, ["울릉도", "庆尚北道郁陵郡"]),
    ("中国 河南 周口 郸城县", 115.20, ["Dancheng, Henan"]),
    ("대한민국 경기도 성남 분당구", 127.12, ["분당", "경기 성남시 분당구"]),
    ("대한민국 전라북도 익산", 126.96, ["이리시", "전북 익산시", "전북특별자치도 익산시"]),
    ("대한민국 대구 군위군", 128.57, ["경상북도 군위군", "대구광역시 군위군"]),
    ("埼玉県さいたま市", 139.65, ["さいたま市", "さいたまし", "ｻｲﾀﾏｼ", "さいたまけんさいたまし"]),
    (
        "埼玉県さいたま市浦和区",
        139.65,
        ["浦和区", "埼玉県 さいたま市 浦和区", "さいたましうらわく"],
    ),
    ("愛媛県四国中央市", 133.55, ["伊予三島市", "愛媛県伊予三島市"]),
    ("秋田県由利本荘市", 140.05, ["秋田県本荘市"]),
    ("神奈川県茅ヶ崎市", 139.40, ["茅ヶ崎", "茅ケ崎市", "ちがさき市"]),
    ("北海道当別町", 141.52, ["当別町", "石狩郡当別町", "北海道石狩郡当別町"]),
    ("広島県府中市", 133.24, ["広島県府中市", "廣島縣府中市"]),
    ("東京都品川区", 139.73, ["品川区", "品川", "Shinagawa"]),
    ("静岡県浜松市中央区", 137.73, ["浜松市中央区", "静岡県浜松市中区"]),
    ("TP. Hồ Chí Minh, Việt Nam", 106.66, ["TP.HCM", "tphcm", "Sài Gòn", "Thành phố Hồ Chí Minh"]),
    ("Quận 1, TP. Hồ Chí Minh, Việt Nam", 106.70, ["Quận 1", "Q.1, TP.HCM", "quan 1 sai gon"]),
    ("Thủ Đức, TP. Hồ Chí Minh, Việt Nam", 106.76, ["TP Thủ Đức", "Quận 9, TP.HCM"]),
    ("Huyện Nam Đàn, Nghệ An, Việt Nam", 105.50, ["Nam Dan, Nghe An", "H. Nam Đàn, Tỉnh Nghệ An"]),
    ("Huyện Châu Thành, Bến Tre, Vĩnh Long, Việt Nam", 106.33, ["Châu Thành, Bến Tre"]),
    ("Huyện Ba Vì, Hà Nội, Việt Nam", 105.40, ["Ba Vì, Hà Tây", "huyen ba vi"]),
]


@pytest.mark.parametrize(
    ("typed", "label", "longitude_deg"),
    [(typed, label, east) for label, east, spellings in READ for typed in spellings],
)
def test_a_division_is_read_by_its_present_or_former_name(typed, label, longitude_deg):
    found = find(typed)
    assert label in found.town.labels.values()
    assert found.town.longitude_deg == pytest.approx(longitude_deg, abs=0.1)
    assert found.unread == ""


@pytest.mark.parametrize(
    ("typed", "place", "unread"),
    [
        ("黑龙江省佳木斯市桦川县悦来镇人民路5号", "桦川县", "悦来镇人民路5号"),
        ("北京協和醫院", "北京", "協和醫院"),
        ("上海南京路", "上海", "南京路"),
        ("山东省济南市中心医院", "济南", "中心医院"),
        ("106臺北市大安區忠孝東路四段１號", "台北市大安區", "忠孝東路四段１號"),
        ("香港瑪麗醫院", "香港", "瑪麗醫院"),
        ("서울 강남구 역삼동 123", "강남구", "역삼동 123"),
        ("서울시 구로동", "서울", "구로동"),
        ("St Mary's Hospital, London", "London", "St Mary's Hospital"),
        ("123 Main St, Stowe, VT 05672", "Stowe, Vermont", "123 Main St"),
        ("Mount Sinai Hospital, New York, NY", "New York", "Mount Sinai Hospital"),
    ],
)
def test_an_address_is_read_as_its_finest_known_part_and_names_the_rest(typed, place, unread):
    found = find(typed)
    assert found.town is not None
    assert (found.town, found.unread) == (find(place).town, unread)


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("通州", ["北京通州", "南通通州"]),
        ("朝阳区", ["北京朝阳", "长春朝阳"]),
        ("朝阳", ["北京朝阳", "辽宁省朝阳市"]),
        ("朝阳区建国路", ["北京朝阳", "长春朝阳"]),
        ("信義區", ["台北信義", "基隆信義"]),
        ("連江縣", ["馬祖", "福州连江"]),
        ("江南区", ["南宁江南区", "서울 강남구"]),
        ("Puzi, Taiwan", ["朴子市"]),
        ("西貢", ["Sai Kung", "Saigon"]),
        ("고성", ["강원 고성", "경남 고성"]),
        ("중구", ["서울 중구", "부산 중구", "울산 중구"]),
        ("贵州省兴义市普安县", ["普安县", "兴义市"]),
    ],
)
def test_two_divisions_that_the_words_fit_are_a_question(typed, places):
    found = find(typed)
    assert (found.town, found.known) == (None, True)
    assert {find(place).town for place in places} <= set(found.choices)


@pytest.mark.parametrize(
    "typed",
    ["南京路", "中山大学附属第一医院", "广东省某某县", "Tinytown, New York", "Tinytown, Victoria"],
)
def test_a_street_named_after_a_city_or_an_unknown_town_in_a_province_is_not_guessed(typed):
    found = find(typed)
    assert (found.town, found.known) == (None, False)
    assert found.choices


@pytest.mark.parametrize(
    ("typed", "city"),
    [("吉林省", "长春"), ("中國廣東省", "广州"), ("충북", "청주"), ("台灣", "台北")],
)
def test_a_province_alone_offers_its_largest_cities(typed, city):
    found = find(typed)
    assert (found.town, found.too_wide) == (None, True)
    assert find(city).town in found.choices


@pytest.mark.parametrize(
    ("typed", "place", "unread"),
    [
        ("重庆市重庆郊县忠县", "忠县", "郊县"),
        ("重慶市重慶郊縣忠縣人民醫院", "忠县", "郊縣, 人民醫院"),
        ("四川省某某地区郫县", "郫都区", "某某地区"),
        ("四川省某某地区成都市郫都区", "郫都区", "某某地区成都市"),
        ("경기도 어디 분당구", "분당구", "어디"),
        ("Füssen, Ostallgäu, Bayern, Germany", "Füssen", "Ostallgäu"),
        ("Sochi, Tsentralny Okrug, Krasnodar, Russia", "Sochi", "Tsentralny Okrug"),
        ("北京市朝阳区北京市第一医院", "北京朝阳", "北京市第一医院"),
    ],
)
def test_an_unknown_part_in_the_middle_hides_nothing(typed, place, unread):
    found = find(typed)
    assert found.town is not None
    assert (found.town, found.unread) == (find(place).town, unread)


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("重庆市某某忠县", "忠县"),
        ("湖南省横南县", "南县"),  # A slip for 衡南县.
        ("Urmia, Nosuch, Iran", "Orūmīyeh"),
    ],
)
def test_a_name_that_may_belong_to_the_unknown_part_is_only_offered(typed, offered):
    found = find(typed)
    assert found.town is None
    assert find(offered).town in found.choices


def test_any_county_is_found_behind_an_unknown_part():
    random = Random(12)
    towns = [index().town(number) for number in random.sample(range(25_000), 2_000)]
    counties = [t for t in towns if t.country == "CN" and t.label("zh-hans")[-1] in "县旗"]
    assert len(counties) > 50
    for county in counties:
        *regions, name = county.label("zh-hans").split()
        unknown = random.choice(["某某郊县", "某某地区", " 某某 ", "某某开发区"])
        assert find("".join([*regions, unknown, name])).town.label("zh-hans").endswith(name)


def test_a_town_is_found_or_offered_before_an_unknown_district_of_its_province():
    for number in Random(13).sample(range(30_000), 150):
        town = index().town(number)
        name, *regions = town.full_name.split(", ")
        if len(regions) == 2 and town.country not in ("CN", "TW", "KR"):
            found = find(", ".join([name, "Nosuch District", *regions]))
            assert town in (found.town, *found.choices), town.full_name
