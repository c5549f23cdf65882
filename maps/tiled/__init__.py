"""Reading the files of the Tiled map editor, in any of the formats that it saves.

pytmx crashes on, or silently misreads, many ordinary files. So `documents` parses XML or JSON within `limits`,
`sources` finds what a file refers to, `tilesets`, `layers` and `objects` check it, `placing` puts it on squares, and
`painting` hands pytmx one plain map.
"""

from maps.tiled.limits import MAX_BYTES, MAX_SIDE
from maps.tiled.painting import Painting, read_painting

__all__ = ["MAX_BYTES", "MAX_SIDE", "Painting", "read_painting"]
