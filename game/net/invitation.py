"""What a host gives its guest: an address and a join code, as people type and paste them."""

import re
import secrets
import unicodedata

from game.net.errors import NetError
from game.net.transport import DEFAULT_PORT, HIGHEST_PORT

CODE_GROUPS = 5  # of four digits: 66 bits, which read aloud alike in any language and suit a pad
SHORTEST_CODE = 12
LONGEST_ADDRESS, LONGEST_CODE = 100, 500  # in a menu, a code is cut there
LONGEST_MESSAGE = 1000

_ADDRESS = re.compile(r"(?:\[(?P<v6>[\w:.%]+)\]|(?P<name>[\w.-]+))(?::(?P<port>[0-9]{1,5}))?")
_NUMBERS = re.compile(r"[0-9.-]+")
_IPV4 = re.compile(r"\.".join([r"(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9]?[0-9])"] * 4))
_BARE_IPV6 = re.compile(r"[0-9a-fA-F]*(:[0-9a-fA-F.]*){2,7}(%\w+)?")
_ADDRESS_IN_A_MESSAGE = re.compile(r"(?<![\w.:-])(?![0-9]+:)(\[[\w:.%]+\]|[\w.-]+):[0-9]{1,5}(?![\w-])")
_CODE_IN_A_MESSAGE = re.compile(r"\D?".join([r"[0-9]{4}"] * CODE_GROUPS))


def new_code() -> str:
    return "-".join(f"{secrets.randbelow(10_000):04}" for _ in range(CODE_GROUPS))


def plain_code(code: str) -> str:
    """The code with no letter case, spaces or dashes. Raises NetError if it is too short."""
    folded = unicodedata.normalize("NFKC", code).casefold()
    plain = "".join(each for each in folded if not _is_separator(each))
    if not (plain and len(code.strip()) >= SHORTEST_CODE):
        raise NetError("bad_code", least=SHORTEST_CODE)
    return plain


def _is_separator(character: str) -> bool:
    """Chat programs and word processors swap in dashes and spaces of their own, and invisible marks."""
    return character.isspace() or character == "−" or unicodedata.category(character) in ("Pd", "Cf")


def parse_address(text: str) -> tuple[str, int]:
    """The host and the port of `name`, `name:port`, an IPv6 address or `[address]:port`. Raises NetError."""
    text = "".join(text.split())
    if _BARE_IPV6.fullmatch(text):
        return text, DEFAULT_PORT
    found = _ADDRESS.fullmatch(text) if len(text) <= LONGEST_ADDRESS else None
    if not found or not 0 < (port := int(found["port"] or DEFAULT_PORT)) <= HIGHEST_PORT:
        raise NetError("bad_address")
    host = found["v6"] or found["name"]
    if _NUMBERS.fullmatch(host) and not _IPV4.fullmatch(host):
        raise NetError("bad_address")  # the system would take "192.168.1" or "10.0.0.010" for somebody else's
    return host, port


def is_name(text: str) -> bool:
    """Whether an address names its host, as opposed to giving its IP address."""
    found = _ADDRESS.fullmatch("".join(text.split()))
    return bool(found and found["name"] and not _NUMBERS.fullmatch(found["name"]))


def written_address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def find_invitation(text: str) -> tuple[str, str] | None:
    """The `ADDRESS:PORT` and the code in a pasted message. A code of the host's own must come last."""
    text = text[:LONGEST_MESSAGE]
    if not (address := _ADDRESS_IN_A_MESSAGE.search(text)):
        return None
    before, after = text[: address.start()], text[address.end() :]
    found = _CODE_IN_A_MESSAGE.search(after) or _CODE_IN_A_MESSAGE.search(before)
    code = found[0] if found else after.rpartition("with the code")[2].strip()[:LONGEST_CODE]
    return (address[0], code) if len(code) >= SHORTEST_CODE else None
