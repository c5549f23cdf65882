"""The Demon square as an icon. Its mark fills a whole square, and so is too wide to stand among words."""

from sprites.art.svg import Picture, place
from sprites.art.table.faces import imp
from sprites.art.table.kit import centred, icons
from sprites.art.table.marks import demon_disc


def pictures() -> dict[str, Picture]:
    return icons({"demon-square": place(demon_disc(), 48, 48, 0.8) + centred(imp(), 48, 47, 0.64)})
