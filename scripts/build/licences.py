"""The licences of everything that goes into a build."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tomllib
from importlib import metadata
from pathlib import Path

from scripts.build import NAME, ROOT

_LICENCE = re.compile(r"(LICEN[CS]E|COPYING|LGPL)", re.IGNORECASE)
# Debian's packages of the libraries that pygame-ce's wheel carries with no licence in its source archive.
_UNLISTED = (
    "libasound2-data", "libbrotli1", "libharfbuzz0b", "libsdl2-ttf-2.0-0", "libsndfile1", "libwavpack1", "libxmp4",
)  # fmt: skip


def gather(target: Path, build: Path, work: Path) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = [requirement.partition("==")[0] for requirement in project["dependencies"]]
    found = {NAME: [ROOT / "LICENSE"], "python": _python()}
    found |= {f"{name}-{metadata.version(name)}": _of_package(name) for name in (*packages, "pyinstaller")}
    found["pygame-ce-libraries"] = _inside_pygame(work)
    for name, files in (found | _of_unlisted_libraries(work) | _of_system_libraries(build)).items():
        if not files:
            sys.exit(f"No licence was found for {name}.")
        (target / name).mkdir(parents=True)
        for file in files:
            shutil.copyfile(file, target / name / file.name)


def _of_package(name: str) -> list[Path]:
    files = metadata.files(name) or ()
    return [Path(file.locate()) for file in files if _LICENCE.match(file.name) and file.suffix not in (".py", ".pyc")]


def _python() -> list[Path]:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return [file for home in homes for file in home.glob("LICENSE*")][:1]


def _inside_pygame(work: Path) -> list[Path]:
    """Its wheel brings SDL and some twenty other libraries, but their licences are only in its source archive."""
    wanted = f"pygame-ce=={metadata.version('pygame-ce')}"
    fetch = [sys.executable, "-m", "unearth", "--no-binary", "--download", str(work / "source"), wanted]
    subprocess.run(fetch, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(next((work / "source").glob("*.tar.gz"))) as archive:
        for member in archive:
            if "/docs/licenses/" in member.name and (text := archive.extractfile(member)):
                (work / "source" / Path(member.name).name).write_bytes(text.read())
    return sorted((work / "source").glob("LICENSE*"))


def _of_unlisted_libraries(work: Path) -> dict[str, list[Path]]:
    """The packages are only unpacked, which needs no special rights."""
    if not shutil.which("apt-get"):
        return {}
    (folder := work / "debian").mkdir()
    subprocess.run(["apt-get", "download", "-qq", *_UNLISTED], check=True, cwd=folder)
    for archive in folder.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", archive, folder], check=True)
    return {package: list(folder.glob(f"usr/share/doc/{package}/copyright")) for package in _UNLISTED}


def _of_system_libraries(build: Path) -> dict[str, list[Path]]:
    """On Linux, PyInstaller copies in those that Python needs. Only Debian's family says whose they are."""
    if not shutil.which("dpkg-query"):
        return {}
    copied = [f"*/{file.name}" for file in build.glob("_internal/lib*.so*") if not file.is_symlink()]
    owners = subprocess.run(["dpkg-query", "--search", *copied], capture_output=True, text=True, check=False).stdout
    packages = sorted({line.partition(":")[0] for line in owners.splitlines()})
    notices = {package: Path("/usr/share/doc", package, "copyright") for package in packages}
    return {package: [notice] for package, notice in notices.items() if notice.is_file()}
