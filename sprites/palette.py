"""The colours that the art and the interface share."""

from typing import NamedTuple


class Material(NamedTuple):
    """Three tones of one substance, lit from the top left."""

    light: str
    base: str
    shade: str


INK = "#3b2340"
LEAF_INK = "#17503f"
GOLD_INK = "#8a4a16"
WHITE = "#ffffff"

SKIN = Material("#ffe0bd", "#ffcc9e", "#eda27e")
BROWN = Material("#a85a38", "#7d3d2e", "#582a2c")
RED = Material("#ff8577", "#f4515b", "#c2334f")
ORANGE = Material("#ffc069", "#ff9c3f", "#de6c2b")
GOLD = Material("#fff08a", "#ffc933", "#e8921c")
GREEN = Material("#a4ec5c", "#55c43f", "#2f9440")
LEAF = Material("#7ddc55", "#36ad4f", "#1f8150")
TEAL = Material("#6fead6", "#25bfb4", "#178b96")
BLUE = Material("#6cc4ff", "#3d94f0", "#2b62c4")
PURPLE = Material("#bf94ff", "#9160ea", "#6340b8")
NAVY = Material("#625fa3", "#454180", "#322c5e")  # the raiders' colour
PINK = Material("#ffb3e0", "#ff6fba", "#d9459f")
CREAM = Material("#fffdf5", "#fff1d6", "#ecd0ab")
WOOD = Material("#e8a960", "#c9813f", "#96542f")
STONE = Material("#dcdbea", "#aaa9c6", "#7c79a3")
SAND = Material("#f3e6d0", "#e6d3b8", "#cdb595")
SOFT_INK = "#7a5c78"

PLAYER_COLOURS = {
    "red": RED, "teal": TEAL, "purple": PURPLE, "gold": GOLD, "green": GREEN, "orange": ORANGE, "blue": BLUE,
    "pink": PINK,
}  # fmt: skip

# Each figure's own colour.
TEAMS = {"warrior": RED, "panda": TEAL, "mage": PURPLE, "hunter": GOLD}
TEAMS |= {"cat-ranger": GREEN, "cat-rogue": RED, "cat-barbarian": ORANGE, "cat-mage": PURPLE}
