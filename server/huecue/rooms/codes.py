"""Four-letter room codes."""

import re
import unicodedata
from random import Random

# No vowels, so that no word is spelled; no L or V, which read as I and U across a room.
ALPHABET = "BCDFGHJKMNPQRSTWXZ"
LENGTH = 4

# What can still be read as rude without its vowels, in English or Indonesian.
_RUDE = re.compile(
    "FCK|FKN|FKR|FGT|FGG|FFS|FK$|SHT|CNT|KNT|CCK|DCK|DKH|PRCK|PSS|TWT|TTS|WNK|WTF|STF|BTCH|BSTD"
    "|NGG|NGR|KKK|NZ|RTRD|CRP|DMN|PRN|SX|XXX|JZZ|SCK|MF|BJ|KYS"
    "|KTN|MMK|NJG|NJN|BGS|BNGS|NGT|JNC|JMB|PPK|PNTK|GBK|KMP|BCT|PKI"
)


def is_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(ALPHABET) and not _RUDE.search(text)


def new_code(random: Random) -> str:
    while True:
        code = "".join(random.choices(ALPHABET, k=LENGTH))
        if is_code(code):
            return code


def typed_code(text: str) -> str:
    """The code that someone meant, whatever case, spaces, accents or stops they typed."""
    return re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKD", text).upper())
