"""Where the hub listens, and what it is called from outside."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

EVERY_ADAPTER = ("0.0.0.0", "::", "")


@dataclass(frozen=True, slots=True)
class Site:
    host: str
    port: int
    public_url: str | None = None
    addresses: Callable[[], dict[str, str]] = dict  # this computer's, with their adapters' names

    def url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"http://{name}" if self.port == 80 else f"http://{name}:{self.port}"

    @property
    def own_url(self) -> str:
        """For the laptop's own browser. Only `localhost` counts as a secure context there."""
        return self.url("localhost" if self.host in EVERY_ADAPTER else self.host)

    @property
    def is_behind_proxy(self) -> bool:
        """A public URL in plain http on the hub's own port is only another name for the hub."""
        if self.public_url is None:
            return False
        public = urlsplit(self.public_url)
        return (public.scheme, public.port or 80) != ("http", self.port)

    def guest_urls(self) -> dict[str, str]:
        """Each address for guests with its adapter's name; empty when there is no network."""
        if self.public_url:
            return {self.public_url: ""}
        if self.host not in EVERY_ADAPTER:
            return {self.url(self.host): ""}
        return {self.url(ip): adapter for ip, adapter in self.addresses().items()}
