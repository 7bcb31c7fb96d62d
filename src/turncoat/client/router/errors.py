"""Why a router forwards no port, and what else to do."""

from turncoat.problems import Reason


class RouterFault(Reason):
    ROUTER_SILENT = (
        "No router answers. Switch on UPnP in its settings and try again, "
        "or let a friend host the game."
    )
    ROUTER_REFUSES = (
        "The router refuses to open a port ({detail}). Allow this computer to use UPnP in its "
        "settings and try again, or let a friend host the game."
    )
    ROUTER_UNINTELLIGIBLE = (
        "The router's answer makes no sense. Restart it and try again, "
        "or let a friend host the game."
    )
    ROUTER_NOT_PUBLIC = (
        "The router's own address, {address}, is not public: it is behind another router, perhaps "
        "your provider's. Let a friend host the game, or meet on a server or in a VPN."
    )
    ROUTER_OFFLINE = (
        "The router has no public address: it is offline or behind another router, perhaps "
        "your provider's. Let a friend host the game, or meet on a server or in a VPN."
    )
