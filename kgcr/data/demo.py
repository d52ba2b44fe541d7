"""The demo graph: an invented atlas, whose facts follow from where its towns lie on a grid."""

from collections.abc import Iterator
from itertools import product
from random import Random

from kgcr.data.build import graph_from_triples
from kgcr.data.graph import Graph

Fact = tuple[str, str, str]

_WIDTH, _HEIGHT = 18, 12  # in towns; a country is 3 × 3 of them, and a region 6 × 6
_TOWN_STARTS = (
    "Amber Birch Cedar Dusk Elm Fern Granite Hazel Iron Juniper Kelp Larch Moss Nettle Oak Pine "
    "Quartz Reed"
)
_TOWN_ENDS = "bridge brook dale field ford gate haven hollow market mill stead wick"
_COUNTRY_STARTS = "Aval Bor Cald Dorn Esk Fenn"
_COUNTRY_ENDS = "ania heim land mark"
_REGIONS = "Northwest Southwest North South Northeast Southeast"
_GOODS = {
    "coast": ("fish", "salt", "pearls"),
    "forest": ("timber", "honey", "resin"),
    "hills": ("wool", "wine", "slate"),
    "marsh": ("rice", "peat", "baskets"),
    "mountains": ("copper", "silver", "marble"),
    "plains": ("wheat", "flax", "horses"),
}


def demo_graph() -> Graph:
    return graph_from_triples("demo", "demo", [list(zip(*set(_facts()), strict=True))])


def _facts() -> Iterator[Fact]:
    # Of the generator's methods, only `random` is promised the same stream in every Python.
    chance = Random(0).random
    places = list(product(range(_WIDTH), range(_HEIGHT)))
    for x, y in places:
        town, country = _town(x, y), _country(x, y)
        region = f"the {_REGIONS.split()[x // 6 * 2 + y // 6]}"
        yield town, "located_in", country
        yield country, "has_town", town
        yield country, "part_of", region
        yield town, "in_region", region
        yield town, "speaks", f"{_COUNTRY_STARTS.split()[x // 3]}ish"
        if x % 3 == y % 3 == 1:
            yield town, "capital_of", country
        if y % 4 == 2 or x % 6 == 3:
            source = _town(0, y) if y % 4 == 2 else _town(x, 0)
            yield f"{source} River", "flows_through", town

        terrain = list(_GOODS)[(x // 2 + y // 4 * 2) % len(_GOODS)]
        yield town, "has_terrain", terrain
        for good in _GOODS[terrain]:
            if chance() < 0.75:
                yield town, "produces", good
                yield country, "exports", good

        for other in ((x + 1, y), (x, y + 1), (x + 1, y + 1), (x + 1, y - 1)):
            if other in places and chance() < 0.7:
                yield from _both_ways(town, "road_to", _town(*other))
                if _country(*other) != country:
                    yield from _both_ways(country, "borders", _country(*other))


def _town(x: int, y: int) -> str:
    return _TOWN_STARTS.split()[x] + _TOWN_ENDS.split()[y]


def _country(x: int, y: int) -> str:
    return _COUNTRY_STARTS.split()[x // 3] + _COUNTRY_ENDS.split()[y // 3]


def _both_ways(one: str, relation: str, other: str) -> tuple[Fact, Fact]:
    return (one, relation, other), (other, relation, one)
