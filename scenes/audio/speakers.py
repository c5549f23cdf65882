"""Each system's own offline voice. Everything here may block, so only the voice's thread calls it."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sys
import unicodedata
from abc import ABC, abstractmethod
from pathlib import Path

from scenes.audio import windows_voices
from scenes.system.programs import system_environment, system_libraries

FAILURES = (OSError, ValueError, subprocess.SubprocessError)
_TIMEOUT = 10  # seconds for a program to list its voices


class BlockedError(OSError):
    """The system has voices, but does not let the game use them."""


def plain(text: str) -> str:
    """The text without what a synthesiser would obey: [[commands]], <markup> and control characters."""
    kept = (" " if letter in "[]<>" or unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in text)
    return " ".join("".join(kept).split())


class Speaker(ABC):
    def __init__(self, program: str) -> None:
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None

    @abstractmethod
    def voices(self) -> dict[str, str]:
        """The voice to use for each language that has one."""

    @abstractmethod
    def start(self, text: str, voice: str, volume: float) -> None:
        """Begin to speak text that `plain` has been through."""

    def busy(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def hush(self) -> None:
        self._end_process()

    def kill(self) -> None:
        """Safe from any thread: it frees the one that waits for an answer."""
        if process := self._process:
            with contextlib.suppress(OSError):
                process.kill()

    def close(self) -> None:
        self._end_process()

    def _end_process(self) -> None:
        self.kill()
        if process := self._process:
            self._process = None
            with contextlib.suppress(OSError), process:  # closes the pipes, and waits
                pass

    def _spawn(self, *arguments: str, answers: bool = False) -> subprocess.Popen[bytes]:
        self._end_process()
        with system_libraries():
            self._process = subprocess.Popen(
                [self._program, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE if answers else subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=system_environment(),
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        return self._process

    def _output(self, *arguments: str) -> str:
        return self._spawn(*arguments, answers=True).communicate(timeout=_TIMEOUT)[0].decode(errors="replace")

    def _feed(self, text: str, *arguments: str) -> None:
        pipe = self._spawn(*arguments).stdin
        assert pipe
        with contextlib.suppress(BrokenPipeError), pipe:  # with no sound card it may have left already
            pipe.write(text.encode())


class Espeak(Speaker):
    def voices(self) -> dict[str, str]:
        return {code: code for code in re.findall(r"^ *\d+ +([a-z]+)", self._output("--voices"), re.MULTILINE)}

    def start(self, text: str, voice: str, volume: float) -> None:
        # The newline is for the versions that drop the last byte of their input.
        self._feed(f"{text}\n", "-v", voice, "-a", str(round(100 * volume)), "-s", "150", "-b", "1", "--stdin")


class SpeechDispatcher(Speaker):
    def voices(self) -> dict[str, str]:
        # Line by line: one search through its 13,000 voices would hold the GIL and stall a frame.
        rows = (line.split() for line in self._output("--list-synthesis-voices").splitlines()[1:])
        return {code: code for code in (row[-2].partition("-")[0] for row in rows if len(row) > 2)}

    def start(self, text: str, voice: str, volume: float) -> None:
        self._feed("", "--wait", "--language", voice, f"--volume={round(200 * volume) - 100}", "--", text)

    def hush(self) -> None:
        if self.busy():  # the server does the speaking, and would go on without its client
            self._output("-S")  # version 0.11 refuses the long form, --stop

    def close(self) -> None:
        with contextlib.suppress(*FAILURES):
            self.hush()
        super().close()


class MacSay(Speaker):
    # The list is alphabetical, and begins with joke voices such as Albert and Bad News.
    _USUAL = ("Samantha", "Daniel", "Alex", "Thomas", "Amélie", "Amelie", "Mónica", "Monica", "Paulina", "Anna")

    def voices(self) -> dict[str, str]:
        listed = re.findall(r"^(.+?) +([a-z]{2,3})[_-][\w-]+ +#", self._output("-v", "?"), re.MULTILINE)
        places = {name: place for place, name in enumerate(self._USUAL)}
        listed.sort(key=lambda voice: places.get(voice[0].partition(" (")[0], len(places)))
        return {language: name for name, language in reversed(listed)}

    def start(self, text: str, voice: str, volume: float) -> None:
        self._feed(f"[[volm {volume:.2f}]] {text}" if volume < 1 else text, "-v", voice, "-f", "-")


class WindowsSpeech(Speaker):
    """SAPI, in one PowerShell from the first utterance on, as that takes a second to start. It ends with its input.

    Each line to it gets one line back. A line is JSON in ASCII: the text is never code, and no code page touches it.
    """

    # Speak's flags: 1 is not to wait, 2 to drop what is being said, and 16 to take no markup.
    SCRIPT = """
        $ErrorActionPreference = 'Stop';
        $speaker = New-Object -ComObject SAPI.SpVoice;
        [Console]::Out.WriteLine('ready');
        while ($line = [Console]::In.ReadLine()) {
            $answer = 'idle';
            try {
                $order = ConvertFrom-Json $line;
                if ($order.verb -eq 'say') {
                    $voice = New-Object -ComObject SAPI.SpObjectToken;
                    $null = $voice.SetId($order.voice);
                    $speaker.Voice = $voice;
                    $speaker.Volume = $order.volume;
                    $null = $speaker.Speak($order.text, 19)
                } elseif ($order.verb -eq 'hush') {
                    $null = $speaker.Speak('', 19)
                } elseif (-not $speaker.WaitUntilDone(1)) {
                    $answer = 'busy'
                }
            } catch { $answer = 'failed' };
            [Console]::Out.WriteLine($answer)
        }
    """

    def voices(self) -> dict[str, str]:
        return windows_voices.by_language()

    def start(self, text: str, voice: str, volume: float) -> None:
        if not self._process:
            self._start_powershell()
        self._ask(verb="say", voice=voice, volume=round(100 * volume), text=text)

    def busy(self) -> bool:
        return self._ask(verb="busy") == "busy"

    def hush(self) -> None:
        self._ask(verb="hush")

    def _start_powershell(self) -> None:
        """A PC's rules may forbid it, or put it in constrained language mode, where the script ends at once."""
        try:
            self._spawn("-NoProfile", "-NonInteractive", "-Command", " ".join(self.SCRIPT.split()), answers=True)
            while self._answer() != "ready":
                pass
        except OSError as error:
            raise BlockedError from error

    def _ask(self, **order: str | int) -> str:
        if not (self._process and self._process.stdin):
            return "idle"
        self._process.stdin.write(f"{json.dumps(order)}\n".encode())
        self._process.stdin.flush()
        return self._answer()

    def _answer(self) -> str:
        assert self._process and self._process.stdout
        if not (answer := self._process.stdout.readline()):
            raise BrokenPipeError("PowerShell has ended")
        return answer.decode("ascii", errors="ignore").strip()


def installed(platform: str = sys.platform) -> list[Speaker]:
    """The speakers whose program is there, best first."""
    kinds: dict[str, type[Speaker]]
    if platform == "win32":
        # By its full path, as Windows would look in the current folder first.
        system = Path(os.environ.get("SYSTEMROOT", "C:/Windows"))
        programs = Path(os.environ.get("PROGRAMW6432", "C:/Program Files"))
        kinds = {
            str(system / "System32/WindowsPowerShell/v1.0/powershell.exe"): WindowsSpeech,
            str(programs / "eSpeak NG/espeak-ng.exe"): Espeak,
        }
    elif platform == "darwin":
        kinds = {"say": MacSay}
    else:
        kinds = {"espeak-ng": Espeak, "espeak": Espeak, "spd-say": SpeechDispatcher}
    return [kind(program) for name, kind in kinds.items() if (program := shutil.which(name))]
