"""Run sections of docs/measurements.md again, and rewrite just those."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from scripts.measure import page
from scripts.measure.sections import ROOT, MeasureError, Section, run, sections

PAGE = ROOT / "docs" / "measurements.md"


def main(words: Sequence[str], known: Sequence[Section], file: Path) -> int:
    by_name = {section.name: section for section in known}
    parser = argparse.ArgumentParser(prog="scripts/python dev -m scripts.measure", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SECTION", help=f"{', '.join(by_name)} (default: all)")
    parser.add_argument("--clear", action="store_true", help="run nothing, and mark these sections as not run")
    arguments = parser.parse_args(words)
    if unknown := [name for name in arguments.names if name not in by_name]:
        parser.error(f"there is no section {unknown[0]!r}; choose from {', '.join(by_name)}")
    if arguments.clear and not arguments.names:
        parser.error("--clear needs the names of sections")
    status = 0
    for name in arguments.names or by_name:
        try:
            text = page.not_run(by_name[name]) if arguments.clear else _measure(by_name[name])
        except MeasureError as error:
            print(f"{name} is left as it was: {error}", file=sys.stderr)
            status = 1
        else:
            page.replace(file, known, name, text)
    return status


def _measure(section: Section) -> str:
    print(f"measuring {section.name}", file=sys.stderr)
    return page.measured(section, [run(section, command) for command in section.commands], page.machine())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], sections(), PAGE))
