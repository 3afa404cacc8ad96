"""Runs the tests' commands."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

NOBODY = 65534


@dataclass
class Shell:
    """Runs commands in `folder`, behind `wrapper`, with `settings` added to their environment."""

    folder: Path
    wrapper: Sequence[str] = ()
    settings: dict[str, str] = field(default_factory=dict)

    def attempt(self, *command: str | Path, **settings: str) -> subprocess.CompletedProcess[str]:
        assignments = [f"{name}={value}" for name, value in {**self.settings, **settings}.items()]
        words = [*self.wrapper, "env", f"--chdir={self.folder}", *assignments, *map(str, command)]
        return subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True)

    def run(self, *command: str | Path, **settings: str) -> str:
        """The output of a command that must succeed."""
        result = self.attempt(*command, **settings)
        assert result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}"
        return result.stdout.strip()


def ordinary_user(home: Path, wrapper: Sequence[str] = ()) -> Shell:
    """The shell of a user who is not root, with a bare environment, in the empty folder `home`."""
    if os.geteuid() == 0:
        os.chown(home, NOBODY, NOBODY)
        wrapper = [*wrapper, "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    return Shell(home, [*wrapper, "env", "-i"], {"HOME": str(home), "PATH": "/usr/bin:/bin"})
