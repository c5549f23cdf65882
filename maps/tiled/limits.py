"""The most that a file may hold, well above real use. docs/developers/art-and-maps.md states each."""

MAX_BYTES = 4_000_000  # a map and the tilesets and templates that it uses, together
MAX_PARTS = 100_000  # XML elements, or JSON lists and objects, counted together likewise
MAX_VALUES = 200_000  # XML attributes or JSON keys, likewise
MAX_DEPTH = 64  # of those parts
MAX_GROUP_DEPTH = 16
MAX_SIDE = 32
MAX_LAYERS = 64  # visible ones; also the different tiles on one square
MAX_CELLS = MAX_LAYERS * (2 * MAX_SIDE) ** 2  # painted or not: an infinite map's chunks overhang the board
MAX_OBJECTS = 4096
MAX_POINTS = 50_000  # of the polygons and lines that count
MAX_REFERENCES = 64  # tilesets and templates
MAX_TILES = 1000  # in a tileset
MAX_PATH = 1024
