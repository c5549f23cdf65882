"""How often the party wins on a voyage, beside a plain game in the caverns: `python -m scripts.voyage_table`.

The islands reach the caverns only through their results, so a few island games are each followed by many dungeons.
"""

import argparse
from dataclasses import replace
from statistics import mean

from game.bots.caverns import BOTS as CAVERNS_BOTS
from game.bots.island import BOTS as ISLAND_BOTS
from game.bots.voyage import BOTS
from game.caverns.position import CavernsPosition
from game.caverns.setup import MODES
from game.island.position import IslandPosition
from game.island.setup import SEAT_COUNTS, Options
from game.match import Match
from game.simulate import play_out
from game.voyage import camp
from game.voyage.position import VoyagePosition
from game.voyage.setup import Setup
from maps.caverns import caverns_setup, deal_classes
from maps.island.adventures import boxed_chapters, island_setup
from maps.voyage import any_cats, toughened, voyage_setup

ISLAND_GAMES = 6


def islands(seats: int, seed: str) -> list[IslandPosition]:
    setup = island_setup(seats, boxed_chapters(), Options())
    matches = [Match(IslandPosition(setup), f"{seed}/{n}", recording=False) for n in range(ISLAND_GAMES)]
    for match in matches:
        play_out(match, [ISLAND_BOTS["normal"]] * seats)
    return [match.position for match in matches]


def wins_voyage(setup: Setup, island: IslandPosition, seed: str) -> bool:
    voyage = Match(VoyagePosition.opening(setup), seed, recording=False).position
    voyage.island, voyage.camp = island, camp.arrive(setup, voyage.camp, island, None)
    play_out(Match(voyage, f"{seed}/below", recording=False), [BOTS["normal"]] * setup.seats)
    return bool(voyage.caverns and voyage.caverns.dungeon.won)


def wins_plainly(setup: Setup, mat: str, seed: str) -> bool:
    position = CavernsPosition(caverns_setup(deal_classes([None] * setup.seats, seed), setup.caverns.mode, mat))
    play_out(Match(position, seed, recording=False), [CAVERNS_BOTS["normal"]] * setup.seats)
    return bool(position.dungeon.won)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each cell")
    parser.add_argument("--seed", default="grand")
    parser.add_argument("--mat", default="standard")
    parser.add_argument("--plain", action="store_true", help="also play the caverns alone")
    parser.add_argument(
        "--points", type=int, nargs="*", default=[], help="try these on the boss instead of the table's"
    )
    arguments = parser.parse_args()
    for seats in SEAT_COUNTS:
        played = islands(seats, arguments.seed)
        for mode in MODES:
            plain = caverns_setup(any_cats(seats), mode, arguments.mat)
            setup = voyage_setup(played[0].setup, plain)
            tried = {} if arguments.points else {"voyage": setup}
            for points in arguments.points:
                bosses = {name: toughened(boss, points) for name, boss in plain.bosses.items()}
                tried[f"boss +{points}"] = replace(setup, caverns=replace(plain, bosses=bosses))
            seeds = [f"{arguments.seed}/{mode}/{n}" for n in range(arguments.games)]
            rates = {
                name: mean(wins_voyage(it, played[n % ISLAND_GAMES], seed) for n, seed in enumerate(seeds))
                for name, it in tried.items()
            }
            if arguments.plain:
                rates["caverns alone"] = mean(wins_plainly(setup, arguments.mat, seed) for seed in seeds)
            purses = [setup.exchange.purses(island) for island in played]
            fish = f"fish {mean(map(min, purses)):.1f} to {mean(map(max, purses)):.1f}"
            print(
                f"{seats} seats, {mode}, {fish}:", *(f"{name} {rate:.1%}" for name, rate in rates.items()), flush=True
            )


if __name__ == "__main__":
    main()
