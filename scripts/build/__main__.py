"""Make a folder that runs without Python, try it, and zip it. It builds for the system that it runs on."""

import ast
import json
import os
import platform
import shutil
import stat
import subprocess
import sys
import tempfile
import time
import tomllib
import zipfile
from pathlib import Path

from scripts.build import NAME, ROOT, licences

DIST = ROOT / "dist"
ICON = ROOT / "sprites" / "baked" / "icons" / "app.png"
# What the libraries would use if they found it. With no ssl, the game could not reach the web if it tried.
_UNWANTED = ("numpy", "scipy", "PIL", "setuptools", "pkg_resources", "tkinter", "ssl", "_ssl", "_hashlib", "readline")
_LONGEST_WAIT, _WATCHED = 180, 10  # seconds for the window to make a move, and to go on playing after that


def data_files() -> list[Path]:
    """All that the wheel holds besides code."""
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["hatch"]["build"]["targets"]
    files = (path for top in wheel["wheel"]["only-include"] for path in sorted((ROOT / top).rglob("*")))
    return [path for path in files if path.is_file() and path.suffix not in (".py", ".pyc")]


def freeze(work: Path, folder: Path) -> Path:
    """Returns the program."""
    for file in data_files():
        (copy := work / "data" / file.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    options = ["--name", NAME, "--log-level", "WARN", "--add-data", f"{work / 'data'}{os.pathsep}."]
    options += ["--collect-data", "fontpkg_nunito", *(f"--exclude-module={module}" for module in _UNWANTED)]
    options += [f"--{place}path={work / place}" for place in ("dist", "work", "spec")]
    options += [] if sys.platform == "linux" else ["--windowed", "--icon", str(ICON)]  # Linux has neither
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, str(ROOT / "main.py")], check=True, cwd=ROOT)
    if sys.platform == "darwin":
        folder.mkdir()
        return Path(shutil.move(work / "dist" / f"{NAME}.app", folder)) / "Contents" / "MacOS" / NAME
    shutil.move(work / "dist" / NAME, folder)
    for library in ("libstdc++.so.6", "libgcc_s.so.1"):  # older than the player's, they would break graphics drivers
        (folder / "_internal" / library).unlink(missing_ok=True)
    return folder / (f"{NAME}.exe" if sys.platform == "win32" else NAME)


def frozen_modules(work: Path) -> list[str]:
    """From PyInstaller's own list. It takes what a library merely might import, if that is installed."""
    _archive, modules = ast.literal_eval((work / "work" / NAME / "PYZ-00.toc").read_text(encoding="utf-8"))
    return [name for name, _source, _kind in modules]


def try_out(program: Path, work: Path) -> None:
    """From another folder and with an empty path: play a game, and show it in an unseen window."""
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "LD_"))}
    bare |= {"PATH": "", "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    save, data = work / "tried.json", work / "tried"
    subprocess.run(
        [program, "simulate", "caverns", "--save", save], check=True, cwd=work, env=bare, stdout=subprocess.DEVNULL
    )
    if not json.loads(save.read_bytes())["events"]:
        sys.exit("The build played no game.")
    play = ["play", "island", "--seats", "easy,easy", "--lang", "fr", "--data-dir", str(data)]
    with subprocess.Popen([str(program), *play], cwd=work, env=bare) as window:
        give_up_at, played = time.monotonic() + _LONGEST_WAIT, False
        while not played and window.poll() is None and not (data / "logs").exists() and time.monotonic() < give_up_at:
            time.sleep(1)
            played = any(data.glob("saves/*.previous"))  # it has saved twice
        time.sleep(_WATCHED)
        played = played and window.poll() is None
        window.kill()
    logs = [log.read_text(encoding="utf-8") for log in data.glob("logs/*")]
    if logs or not played:
        sys.exit("\n".join(["The build's window did not run.", *logs]))


def pack(folder: Path) -> Path:
    """With links and the right to run kept, which `shutil.make_archive` would not do for the links."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    archive = DIST / f"{NAME}-{system}-{platform.machine().lower()}.zip"
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                link = zipfile.ZipInfo(name)
                link.create_system, link.external_attr = 3, (stat.S_IFLNK | 0o755) << 16  # 3 is Unix
                packed.writestr(link, str(path.readlink()))
            else:
                packed.write(path, name)
    return archive


def main() -> None:
    folder = DIST / NAME
    shutil.rmtree(folder, ignore_errors=True)
    DIST.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        program = freeze(Path(work), folder)
        licences.gather(folder / "licences", folder, ["PyInstaller", *frozen_modules(Path(work))])
        shutil.copyfile(ICON, folder / "icon.png")
        try_out(program, Path(work))
    print(program, pack(folder), sep="\n")


if __name__ == "__main__":
    main()
