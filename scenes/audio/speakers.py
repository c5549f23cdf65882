"""Each system's own offline voice. Everything here may block, so only the voice's thread calls it."""

import base64
import contextlib
import os
import re
import shutil
import subprocess
import sys
import unicodedata
from abc import ABC, abstractmethod
from pathlib import Path

from scenes.programs import system_environment

FAILURES = (OSError, ValueError, subprocess.SubprocessError)
_PATIENCE = 10  # seconds for a program to list its voices


def plain(text: str) -> str:
    """Without what a synthesiser would obey: [[commands]], <markup> and control characters."""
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
        return self._spawn(*arguments, answers=True).communicate(timeout=_PATIENCE)[0].decode(errors="replace")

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
        # Line by line: one search through its 13,000 voices would keep the interpreter from the frame.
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
    """One PowerShell for the whole game, as it takes a second to start. It ends when its input does.

    Each line to it gets one line back. The text travels in base64: it is never code, and no code page touches it.
    """

    SCRIPT = """
        $ErrorActionPreference = 'Stop';
        Add-Type -AssemblyName System.Speech;
        $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer;
        $voices = @($speaker.GetInstalledVoices() | Where-Object { $_.Enabled } | ForEach-Object { $_.VoiceInfo });
        $prompt = $null;
        while ($line = [Console]::In.ReadLine()) {
            $verb, $voice, $volume, $text = $line.Split(' ');
            $answer = 'idle';
            try {
                if ($verb -eq 'voices') {
                    $answer = ($voices | ForEach-Object { $_.Culture.TwoLetterISOLanguageName }) -join ' '
                } elseif ($verb -eq 'say') {
                    $speaker.SelectVoice($voices[[int]$voice].Name);
                    $speaker.Volume = [int]$volume;
                    $prompt = $speaker.SpeakAsync([Text.Encoding]::UTF8.GetString([Convert]::FromBase64String($text)))
                } elseif ($verb -eq 'hush') {
                    $prompt = $null;
                    $speaker.SpeakAsyncCancelAll()
                } elseif ($prompt -and -not $prompt.IsCompleted) {
                    $answer = 'busy'
                }
            } catch { $answer = '' };
            [Console]::Out.WriteLine($answer);
            [Console]::Out.Flush()
        }
    """

    def voices(self) -> dict[str, str]:
        self._spawn("-NoProfile", "-NonInteractive", "-Command", " ".join(self.SCRIPT.split()), answers=True)
        return {language: str(n) for n, language in reversed(list(enumerate(self._ask("voices").split())))}

    def start(self, text: str, voice: str, volume: float) -> None:
        self._ask(f"say {voice} {round(100 * volume)} {base64.b64encode(text.encode()).decode()}")

    def busy(self) -> bool:
        return self._ask("busy") == "busy"

    def hush(self) -> None:
        self._ask("hush")

    def _ask(self, line: str) -> str:
        assert self._process and self._process.stdin and self._process.stdout
        self._process.stdin.write(f"{line}\n".encode())
        self._process.stdin.flush()
        if not (answer := self._process.stdout.readline()):
            raise BrokenPipeError("PowerShell has ended")
        return answer.decode("ascii", errors="ignore").strip()


def installed(platform: str = sys.platform) -> list[Speaker]:
    """The speakers whose program is there, best first."""
    kinds: dict[str, type[Speaker]]
    if platform == "win32":
        # By its full path, as Windows would look in the current folder first.
        system = Path(os.environ.get("SYSTEMROOT", "C:/Windows"))
        kinds = {str(system / "System32/WindowsPowerShell/v1.0/powershell.exe"): WindowsSpeech}
    elif platform == "darwin":
        kinds = {"say": MacSay}
    else:
        kinds = {"espeak-ng": Espeak, "espeak": Espeak, "spd-say": SpeechDispatcher}
    return [kind(program) for name, kind in kinds.items() if (program := shutil.which(name))]
