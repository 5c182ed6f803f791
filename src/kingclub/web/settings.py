"""How one server is set up."""

from dataclasses import dataclass, field

from kingclub.play.timing import Timing


@dataclass(frozen=True)
class Settings:
    public_url: str | None = None
    """The address that other people use, for invitations and QR codes."""
    allowed_hosts: frozenset[str] | None = None
    """The only host names answered to; None for any."""
    timing: Timing = field(default_factory=Timing)
    rate_limits: bool = True
    """Off only for tests and benchmarks, where one address plays at a machine's speed."""
