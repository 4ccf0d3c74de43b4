"""Unpacks a zip that someone else has made: only into its folder, and only up to a limit."""

import errno
import re
import stat
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfileobj

from gridchase.grading.players import is_litter

IS_ENCRYPTED, HAS_UTF8_NAME = 0x1, 0x800  # flags of a member
# The other methods can fill the memory before their size is known.
SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DEEPEST_PATH = 30
LONGEST_NAME = 200  # bytes
LONGEST_SUFFIX = 16
FORBIDDEN_LETTER = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
DEVICE_NAME = re.compile(r"(con|prn|aux|nul|com\d|lpt\d|conin\$|conout\$) *(\.|$)", re.IGNORECASE)
CLUTTER = ("thumbs.db", "desktop.ini", "site-packages", "node_modules", "venv")


class BadZip(Exception):
    """Why it cannot be unpacked, worded to follow its name."""


@dataclass
class Allowance:
    """How much may be unpacked, from any number of zips."""

    mebibytes: int
    files: int
    used_bytes: int = 0
    used_files: int = 0

    def take(self, size: int, files: int) -> None:
        if self.used_bytes + size > self.mebibytes << 20:
            raise BadZip(f"unpacks to more than the limit of {self.mebibytes:,} MiB")
        if self.used_files + files > self.files:
            raise BadZip(f"unpacks to more than the limit of {self.files:,} files")
        self.used_bytes += size
        self.used_files += files


def is_clutter(name: str) -> bool:
    """What a system, an editor or pip has put among someone's files."""
    return is_litter(name) or name.lower() in CLUTTER


def portable_name(name: str) -> str:
    """As near to it as every system allows for a file."""
    name = FORBIDDEN_LETTER.sub("_", unicodedata.normalize("NFC", name)).rstrip(". ") or "_"
    if len(name.encode()) > LONGEST_NAME:
        start = name.encode()[:LONGEST_NAME - LONGEST_SUFFIX].decode(errors="ignore")
        name = f"{start}~{zlib.crc32(name.encode()):x}{Path(name).suffix[:LONGEST_SUFFIX]}"
    return "_" + name if DEVICE_NAME.match(name) else name


def parts_of(member: zipfile.ZipInfo) -> list[str]:
    name = member.filename
    if not member.flag_bits & HAS_UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 without saying so
            name = name.encode("cp437").decode()
    return [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]


def _files_of(packed: zipfile.ZipFile) -> dict[Path, zipfile.ZipInfo]:
    files = {}
    for member in packed.infolist():
        parts = parts_of(member)
        if ".." in parts:
            raise BadZip(f"would write outside its folder, to {'/'.join(parts)}")
        if (not parts or member.filename.endswith(("/", "\\")) or any(map(is_clutter, parts))
                or stat.S_ISLNK(member.external_attr >> 16)):
            continue
        if member.flag_bits & IS_ENCRYPTED:
            raise BadZip("needs a password")
        if member.compress_type not in SAFE_METHODS:
            raise BadZip("is compressed by another method than the usual one, Deflate")
        if len(parts) > DEEPEST_PATH:
            raise BadZip(f"has folders more than {DEEPEST_PATH} deep")
        files[Path(*map(portable_name, parts))] = member
    return files


def unpack(archive: Path, folder: Path, *allowances: Allowance) -> None:
    """Links and clutter are left out. The limits are checked before anything is written."""
    try:
        with zipfile.ZipFile(archive) as packed:
            files = _files_of(packed)
            for allowance in allowances:  # zipfile never gives more than the stated size
                allowance.take(sum(member.file_size for member in files.values()), len(files))
            folder.mkdir(parents=True, exist_ok=True)
            for name, member in files.items():
                path = folder / name
                path.parent.mkdir(parents=True, exist_ok=True)
                with packed.open(member) as source, path.open("wb") as target:
                    copyfileobj(source, target)
                if member.external_attr >> 16 & stat.S_IXUSR:
                    path.chmod(0o755)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise BadZip("is damaged, or is not a zip") from None
    except OSError as error:
        if error.errno == errno.ENOSPC:  # which is not the fault of the zip
            raise
        raise BadZip(f"cannot be unpacked: {error.strerror}") from None
