"""The page as Markdown. Each section begins with a comment that names it, so that it can be replaced alone."""

import os
import platform
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from scripts.measure.sections import Section

NOT_RUN = "This has not been run on this version."

_INTRODUCTION = """\
# Measurements

`scripts/python dev -m scripts.measure [SECTION ...]` writes this page: it runs the named sections' commands, or all of
them, which takes hours. Their words and commands are in `scripts/measure/sections.toml`.

Every rate of wins comes from bots; no games by people have been measured. A seed gives the same games on any machine.
By chance alone, a rate near 50% is off by up to about 3 points over 1,000 games, 5 over 400 and 10 over 100. On the
island a game is one adventure, and a shared first place is a share of a win. "The usual rules" include our round limits
and the volcano.
"""
_MARK = re.compile(r"^<!-- section: (\S+) -->$", re.MULTILINE)


def machine() -> str:
    cpu = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", cpu.read_text(encoding="utf-8"), re.MULTILINE) if cpu.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    return f"{platform.system()}, {os.cpu_count()} cores of {processor}, Python {platform.python_version()}"


def heading(section: Section) -> str:
    """All of a section that does not come from a run."""
    commands = "\n".join(f"scripts/python dev -m {command}" for command in section.commands)
    return (
        f"<!-- section: {section.name} -->\n## {section.title}\n\n{section.about.strip()}\n\n"
        + (f"**Target:** {section.target.strip()}\n\n" if section.target else "")
        + f"```sh\n{commands}\n```\n\n"
    )


def measured(section: Section, outputs: Sequence[str], where: str) -> str:
    figures = "\n\n".join(map(_as_markdown, outputs))
    return f"{heading(section)}Section `{section.name}`: {section.sample}. Machine: {where}.\n\n{figures}\n"


def not_run(section: Section) -> str:
    return f"{heading(section)}Section `{section.name}`. {NOT_RUN}\n"


def _as_markdown(output: str) -> str:
    text = output.strip("\n").rstrip()
    return text if "| ---" in text else f"```\n{text}\n```"


def split(page: str) -> dict[str, str]:
    """Each section's text, by name."""
    _introduction, *parts = _MARK.split(page)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {name: f"<!-- section: {name} -->{text.rstrip()}\n" for name, text in pairs}


def join(sections: Sequence[Section], texts: Mapping[str, str]) -> str:
    return "\n".join([_INTRODUCTION, *(texts.get(section.name) or not_run(section) for section in sections)])


def replace(file: Path, sections: Sequence[Section], name: str, text: str) -> None:
    """The file is read again each time, as another run may have written other sections meanwhile."""
    texts = split(file.read_text(encoding="utf-8")) if file.exists() else {}
    file.write_text(join(sections, texts | {name: text}), encoding="utf-8", newline="\n")
