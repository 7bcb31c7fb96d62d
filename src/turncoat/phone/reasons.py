"""Why the gateway turns a browser away. The server's own reasons are passed on as they are."""

from turncoat.problems import Reason


class PhoneFault(Reason):
    LINK_UNKNOWN = (
        "This link is wrong, or the invitation has ended. Scan the code again, or ask for a new "
        "link."
    )
    LINK_INCOMPLETE = "This address needs the table's code after the slash. Scan the code instead."
    LINK_GUESSED = "Too many wrong links have been tried. Try again in {seconds} seconds."
    UNKNOWN_SITE = "The table cannot be reached under this name. Use the invitation's own address."
    FOREIGN_PAGE = "Only Turncoat's own page may connect to a table."
    METHOD_REFUSED = "Pages can only be fetched here."
    TOO_MANY_REQUESTS = "Too many requests have come from your address. Wait a moment."
    ADDRESS_REMOVED = (
        "The table's owner has removed someone at your address, so nobody new may come in from it."
    )
