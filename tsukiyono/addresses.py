"""The names by which browsers reach a server that listens on some interface."""

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")  # noqa: S104


def host_names(interface: str) -> list[str]:
    """As they stand in a URL, the most useful first."""
    if interface not in EVERY_INTERFACE:
        return [f"[{interface}]" if ":" in interface else interface]
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4)
    return sorted(map(str, own), key=lambda address: address.startswith(("127.", "169.254.")))
