"""`king club host-link`: the way in to the host's page."""

from kingclub.cli.data import LOCAL_ADDRESS, ClubAddress, DatabaseUrl, DataFolder, existing_club
from kingclub.cli.output import errors, plain_refusals
from kingclub.words import DEFAULT_LANGUAGE, say


def host_link(
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
    public_url: ClubAddress = LOCAL_ADDRESS,
) -> None:
    """Print a new private link to the host's page. The old one stops working, in every browser."""
    from kingclub.club.host_link import renew
    from kingclub.web.addresses import checked_public_url

    with plain_refusals():
        address = checked_public_url(public_url)
        with existing_club(data, database_url) as database:
            print(address + database.write_now(renew))
    errors.print(say(DEFAULT_LANGUAGE, "host.link_issued"), soft_wrap=True)
