"""The messages between client and server, and their framing. Nothing here touches a socket."""
