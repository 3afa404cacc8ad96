"""Uses an installation as a release's users did. Recording and testing both go through here."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from pathlib import Path

from formats import describe, parse_json

CUDA_PLUGIN = "lib/switchblas/device-cuda.so"
INHERITED = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


class Workspace:
    """A folder with the release's inputs, where commands see the simulated device and no GPU."""

    def __init__(self, prefix: Path, release: Path, folder: Path) -> None:
        # Bazel's tree is made of links, and the product finds its parts from their real paths.
        self.prefix = (prefix / "bin/switchblas").resolve(strict=True).parents[1]
        self.release = release.resolve()
        self.folder = folder
        (folder / "device-sim.so").symlink_to(self.prefix / "lib/switchblas/device-sim.so")
        for name in ("nvblas.conf", "invented.profile"):
            shutil.copyfile(release / name, folder / name)
        self.environment = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "PATH": f"{self.prefix}/bin:{os.environ['PATH']}",
            "HOME": str(folder),
            "CUDA_VISIBLE_DEVICES": "",
            "OPENBLAS_NUM_THREADS": "1",
            "SWITCHBLAS_PLUGIN": "./device-sim.so",
        }
        self.build("blas_calls", self.release)

    def run(
        self, *words: str | Path, settings: dict[str, str] | None = None
    ) -> subprocess.CompletedProcess[str]:
        environment = self.environment | (settings or {})
        return subprocess.run(
            words, cwd=self.folder, env=environment, input="", capture_output=True, text=True
        )

    def output(self, *words: str | Path) -> str:
        """Of a command that must succeed."""
        done = self.run(*words)
        if done.returncode != 0:
            raise AssertionError(f"{words} ended with {done.returncode}:\n{done.stderr}")
        return done.stdout

    def build(self, program: str, header_folder: Path) -> Path:
        """Compiles one of the release's programs, and links it with the installation's library."""
        flags = ["-std=c11", "-Wall", "-Werror", "-Wno-deprecated-declarations"]
        inputs = [self.release / f"{program}.c", self.prefix / "lib/libswitchblas.so.1"]
        places = [f"-I{header_folder}", f"-Wl,-rpath,{self.prefix}/lib"]
        self.output("gcc", *flags, *inputs, *places, "-o", program)
        return self.folder / program

    def read(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")

    def symbols(self, library: str) -> set[str]:
        table = self.output("nm", "-D", "-g", "--defined-only", "-P", self.prefix / library)
        return {line.split()[0].partition("@@")[0] for line in table.splitlines()}

    def soname(self, library: str) -> str:
        section = self.output("objdump", "-p", self.prefix / library)
        return "".join(re.findall(r"SONAME +(\S+)", section))

    def observe(self, command: str) -> set[str]:
        """Runs a line of shell that must succeed, and describes what it prints under --json."""
        output = self.output("bash", "-o", "pipefail", "-c", command)
        values = parse_json(output) if "--json" in command.split() else []
        return {fact for value in values for fact in describe(value)}

    def complaint(self, settings: dict[str, str]) -> str:
        """What the product says against these settings; nothing if it accepts them."""
        if "SWITCHBLAS_KERNEL" in settings:
            # Only the CUDA plugin knows the variants, and explain asks it without a GPU.
            cuda = {"SWITCHBLAS_PLUGIN": str(self.prefix / CUDA_PLUGIN), "SWITCHBLAS_MATH": "fast"}
            words = ["explain", "--resident", "--profile", "invented.profile", "dgemm n=128"]
            done = self.run("switchblas", *words, settings=cuda | settings)
        else:
            done = self.run("./blas_calls", settings={"SWITCHBLAS_LOG_FILE": os.devnull} | settings)
        return done.stderr + (f"exit status {done.returncode}" if done.returncode else "")


def for_routines(setting: str, routines: list[str]) -> list[str]:
    """The names that a setting stands for: one for each routine if it ends in <ROUTINE>."""
    return sorted({setting.replace("<ROUTINE>", routine.upper()) for routine in routines})
