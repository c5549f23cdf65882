"""White signs with a thick plum outline, for buttons of any colour."""

from sprites.art.svg import Picture, fill, line, place
from sprites.palette import INK, WHITE


def _glyph(strokes: str = "", solids: str = "", width: float = 16) -> Picture:
    def layer(colour: str, grow: float) -> str:
        drawn = line(strokes, colour, width + grow) if strokes else ""
        return drawn + (fill(solids, colour) + line(solids, colour, 8 + grow) if solids else "")

    return Picture(96, 96, place(layer(INK, 13), 0, 2) + layer(INK, 13) + layer(WHITE, 0))


def pictures() -> dict[str, Picture]:
    glyphs = {
        "tick": _glyph("M19 50L39 71L77 25"),
        "cross": _glyph("M24 23L72 71M72 23L24 71"),
        "plus": _glyph("M48 19V75M20 47H76"),
        "minus": _glyph("M20 47H76"),
        "left": _glyph("M61 19L31 47L61 75"),
        "right": _glyph("M35 19L65 47L35 75"),
        "play": _glyph(solids="M26 16L80 47L26 78Z"),
        "pause": _glyph(solids="M24 18H35V76H24ZM61 18H72V76H61Z"),
        "undo": _glyph("M34 34H56A21 21 0 0 1 56 76H36", "M14 34L35 15V53Z", 14),
        "redo": _glyph("M62 34H40A21 21 0 0 0 40 76H60", "M82 34L61 15V53Z", 14),
        "skip": _glyph(solids="M15 23L44 47L15 71ZM53 23L82 47L53 71Z"),
        "fullscreen": _glyph("M16 31V15H32M64 15H80V31M80 63V79H64M32 79H16V63", width=11),
        "arrow": _glyph(solids="M15 37H49V18L82 47L49 76V57H15Z"),
    }
    return {f"icons/{name}": picture for name, picture in glyphs.items()}
