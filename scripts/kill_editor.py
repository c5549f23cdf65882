"""Kill the map editor at random instants, and prove each time that at most the last stroke was lost.

    python -m scripts.kill_editor [--kills 100] [--seed TEXT]

Each victim is the real editor in a window that nobody sees, painted with mouse events and renamed now and then. It
announces each version before it saves it, and like a person it begins no stroke before the last is on the disk.
"""

import hashlib
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from maps.editing.drafts import Draft
from maps.editing.opening import open_map
from maps.editing.strokes import STAMPS
from maps.editing.tmx import to_tmx
from saves.files import DataDir
from scripts.kills import ROOT, LossError, run_kills, unseen_environment

_LONGEST_DELAY = 0.006  # seconds from an announcement to the kill: about as long as a write
_MOST_VERSIONS = 30


@dataclass(frozen=True)
class Kill:
    lost: int  # versions: the one that was being written, or none
    in_a_write: bool


def _fingerprint(draft: Draft) -> bytes:
    return hashlib.sha256(to_tmx(draft).encode()).hexdigest().encode()


def kill_once(kind: str, chance: random.Random, within: int = _MOST_VERSIONS) -> Kill:
    """Raises LossError."""
    with tempfile.TemporaryDirectory(prefix="kill-é-") as root:
        command = [sys.executable, "-m", "scripts.kill_editor", "--victim", root, kind, str(chance.random())]
        with subprocess.Popen(command, cwd=ROOT, env=unseen_environment(), stdout=subprocess.PIPE) as victim:
            assert victim.stdout is not None
            try:
                versions = [victim.stdout.readline().strip() for _ in range(chance.randint(2, within))]
                time.sleep(chance.uniform(0, _LONGEST_DELAY))
                if victim.poll() is not None or not all(versions):
                    raise LossError("the editor stopped by itself")
            finally:
                victim.kill()
            versions += victim.stdout.read().split()
        folder = DataDir(Path(root)).maps
        paths = [path for path in folder.glob("*.tmx") if not path.stem.endswith("-template")]
        if len(paths) != 1:
            raise LossError(f"there are {len(paths)} maps")
        opened = open_map(paths[0])
        if not opened.lossless or _fingerprint(opened.draft) not in versions[-2:]:
            raise LossError("the file holds neither of the last two versions")
        return Kill(int(_fingerprint(opened.draft) != versions[-1]), any(folder.glob("*.tmx.*.tmp")))


def _be_the_victim(root: str, kind: str, seed: str) -> None:
    import pygame

    from scenes.editor.document import Document
    from scenes.editor.scene import EditorScene
    from scenes.launch import new_app, open_window

    save, chance = Document.save, random.Random(seed)

    def announced_save(document: Document, rename: bool = False) -> None:
        os.write(sys.stdout.fileno(), _fingerprint(document.draft) + b"\n")
        save(document, rename)
        document.file.flush()

    Document.save = announced_save  # type: ignore[method-assign, assignment]
    app = new_app(open_window((1024, 600)), DataDir(Path(root)))

    def drag(*names: str) -> None:
        app.frame(2)
        spots = [app.ui.to_pixels(app.controls.all[name].rect.center) for name in names]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spots[0], button=pygame.BUTTON_LEFT))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=spots[-1]))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=spots[-1], button=pygame.BUTTON_LEFT))
        app.frame(2)

    app.go_home()
    for name in ("maps", "new", f"{kind}-empty"):
        drag(name)
    assert isinstance(app.stack.top, EditorScene)
    for _stroke in range(10 * _MOST_VERSIONS):
        drag(chance.choice(STAMPS[app.stack.top.easel.brush.tray]))
        drag(*chance.sample([name for name in app.controls.all if name.startswith("square-")], 2))
        if chance.random() < 0.2:
            drag("name")
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=chance.choice("é/.猫")))


def main() -> None:
    if sys.argv[1:2] == ["--victim"]:
        _be_the_victim(*sys.argv[2:])
        return
    about = "Kill the map editor at random instants, and check its file."
    kills = run_kills(about, 100, lambda number, _seed: ("island", "mat")[number % 2], kill_once)
    print(f"{len(kills)} kills; each left one map, which opened")
    print(f"lost nothing: {sum(not kill.lost for kill in kills)}; lost one stroke: {sum(kill.lost for kill in kills)}")
    print(f"killed inside a write: {sum(kill.in_a_write for kill in kills)}")


if __name__ == "__main__":
    main()
