"""A room's join address and its QR code, for a screen to draw."""

from functools import lru_cache

from msgspec import Struct


class Invitation(Struct):
    base: str  # the hub's address, for typing
    adapter: str
    url: str
    qr: tuple[str, ...]  # rows of "0" and "1", quiet zone included


def invitation(base: str, adapter: str, code: str) -> Invitation:
    url = f"{base}/j/{code}"
    return Invitation(base, adapter, url, qr_rows(url))


@lru_cache(maxsize=256)
def qr_rows(text: str) -> tuple[str, ...]:
    import qrcode  # not needed until a TV asks, so kept out of the start-up

    # A screen has no smudges to correct, and fewer modules are larger ones, which scan further.
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L, border=4)
    code.add_data(text)
    return tuple("".join("01"[dark] for dark in row) for row in code.get_matrix())
