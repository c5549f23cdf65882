import pytest

from saves.errors import DamagedSaveError
from saves.format import decode
from tests.saves.games import caverns_game, edited, island_game


@pytest.mark.parametrize(
    ("kind", "place", "value"),
    [
        ("island", "setup.hands", [1]),
        ("island", "setup.hands", [4, 0]),
        ("island", "setup.hands", [-1, 0]),
        ("island", "setup.chapters.0.rules.gifts", []),
        ("island", "setup.chapters.0.rules.gifts.2.mp", 20),
        ("island", "setup.chapters.0.rules.gifts.2.ap", 20),
        ("island", "setup.chapters.0.rules.gifts.2.hp", 1),
        ("island", "seats.0.hand", 4),
        ("caverns", "setup.hands", [3, 0, 0]),
        ("caverns", "setup.numbers.hand_rerolls", [1]),
    ],
)
def test_a_helping_hand_that_makes_no_sense_is_damage(kind, place, value):
    players, hands = ["easy", "easy"], [3, 0]
    game = island_game(players, [4], hands=hands) if kind == "island" else caverns_game(players, hands=hands)
    with pytest.raises(DamagedSaveError):
        decode(edited(game, place, value))
