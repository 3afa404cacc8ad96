"""A view of this machine in which packages can be installed without changing it."""

from __future__ import annotations

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest import SkipTest

# Holds the mounts until its input is closed.
_HOLDER = """
mount -t tmpfs layers "$1"
for folder in etc usr var; do
  mkdir "$1/$folder" "$1/$folder.work"
  mount -t overlay overlay -o "lowerdir=/$folder,upperdir=$1/$folder,workdir=$1/$folder.work" \
    "/$folder"
done
echo ready
read -r _
"""


@contextmanager
def private_system(layers: Path) -> Iterator[list[str]]:
    """Yields the words that run a command in it. Writes to /etc, /usr and /var end with it."""
    layers.mkdir()
    command = ["unshare", "--mount", "--propagation=private", "sh", "-ec", _HOLDER, "sh", layers]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        list(map(str, command)), stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True
    ) as holder:
        assert holder.stdout
        answer = holder.stdout.readline().strip()
        if answer != "ready":
            raise SkipTest(f"installing a .deb needs root and overlay mounts: {answer}")
        yield ["nsenter", f"--mount=/proc/{holder.pid}/ns/mnt"]
