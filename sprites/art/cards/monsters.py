"""Every monster, full of fight and giving up."""

from sprites.art.cards import animals, appliances, bugs, dreads, garden, guardians, household, oddments, thieves, toys
from sprites.art.cards.monster_rig import portrait
from sprites.art.svg import Picture

_MONSTERS = {
    "dust-bunny": oddments.dust_bunny,
    "sock-puppet": oddments.sock_puppet,
    "moth": animals.moth,
    "clockwork-mouse": oddments.clockwork_mouse,
    "paper-bag": oddments.paper_bag,
    "hairball": oddments.hairball,
    "happy-dog": animals.happy_dog,
    "magpie": animals.magpie,
    "red-dot": oddments.red_dot,
    "spray-bottle": appliances.spray_bottle,
    "squirrel": animals.squirrel,
    "sticky-tape": oddments.sticky_tape,
    "hair-dryer": appliances.hair_dryer,
    "mirror-cat": dreads.mirror_cat,
    "doorbell": appliances.doorbell,
    "broom": appliances.broom,
    "cone": dreads.cone,
    "goose": animals.goose,
    "pet-carrier": dreads.pet_carrier,
    "thundercloud": dreads.thundercloud,
    "bumblebee": bugs.bumblebee,
    "ant-parade": bugs.ant_parade,
    "spider": bugs.spider,
    "rubber-duck": toys.rubber_duck,
    "balloon": toys.balloon,
    "toy-train": toys.toy_train,
    "jack-in-the-box": toys.jack_in_the_box,
    "teddy": toys.teddy,
    "leaf": garden.leaf,
    "cactus": garden.cactus,
    "sprinkler": garden.sprinkler,
    "lawnmower": garden.lawnmower,
    "garden-gnome": garden.garden_gnome,
    "seagull": thieves.seagull,
    "crab": thieves.crab,
    "raccoon": thieves.raccoon,
    "alarm-clock": household.alarm_clock,
    "toaster": household.toaster,
    "sheet-ghost": household.sheet_ghost,
    "washing-machine": guardians.washing_machine,
    "grandfather-clock": guardians.grandfather_clock,
    "badger": guardians.badger,
}


def pictures() -> dict[str, Picture]:
    return {
        f"monsters/{name}{suffix}": portrait(draw(beaten), beaten)
        for name, draw in _MONSTERS.items()
        for suffix, beaten in (("", False), ("-beaten", True))
    }
