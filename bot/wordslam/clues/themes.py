"""The topics to which a game can keep its words."""

from enum import StrEnum, auto


class Theme(StrEnum):
    ANIMALS = auto()
    FOOD = auto()
    HOME = auto()
    PEOPLE = auto()
    PLACES = auto()
    SCREEN = auto()
    """Film and television."""
    SPORT = auto()
    GAMING = auto()
    """Video games, and life online around them."""
