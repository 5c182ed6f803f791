"""Keeping order at a table with friends."""

from collections.abc import Sequence

from kingclub.admission.attendance import Attendance, HostView
from kingclub.admission.events import AdmissionEvent, SentAway
from kingclub.hosting import Context
from kingclub.play.state import Stage, TableState


def attendance(state: TableState, context: Context) -> Attendance | None:
    if not state.config.friends:
        return None
    people = state.people
    by_seniority = sorted(people, key=lambda seat: state.occupants[seat].seated_at)
    return Attendance(
        state.admission,
        seats={people[seat]: seat for seat in by_seniority},
        expected=[person for person, _ in state.former_seats + state.reserved_seats],
        nicknames={},
        present=context.present,
        may_unseat=state.stage is Stage.GATHERING,
    )


def host_views(
    state: TableState, person_ids: Sequence[str], context: Context
) -> dict[str, HostView]:
    """For those of these people who keep order."""
    host, present = state.config.host, context.present
    if not state.config.friends:
        return {}
    keepers = [host]
    if host not in present and (here := attendance(state, context)):
        keepers += filter(here.keeps_order, person_ids)
    watchers = present.difference([occupant.person for occupant in state.occupants])
    barred = len(state.admission.barred)
    return {
        keeper: {"watchers": len(watchers) - (keeper in watchers), "barred": barred}
        for keeper in keepers
    }


def after_admission(state: TableState, event: AdmissionEvent) -> TableState:
    if isinstance(event, SentAway):
        if (seat := state.seat_of(event.person)) is not None:
            state = state.vacated(seat)
        reserved = tuple(kept for kept in state.reserved_seats if kept[0] != event.person)
        state = state._replace(reserved_seats=reserved)
    return state._replace(admission=state.admission.after(event))
