"""Engine.IO's packets, made safe for its parser, whichever transport they came by."""

_EMPTY_MESSAGE = "4"  # which the hub ignores


def safe_packet(packet: str | bytes | None) -> str | None:
    """The packet as Engine.IO may see it, or None for text that is no packet at all."""
    if not packet:
        return None
    if isinstance(packet, bytes) or packet[0] == "b":  # binary, as each transport spells it
        return _EMPTY_MESSAGE
    if packet[0] not in "0123456":
        return None
    # Engine.IO tries a payload that opens like JSON on a parser that deep nesting overflows.
    return packet[0] if packet[1:].lstrip()[:1] in ("[", "{") else packet
