import inspect
import json
import subprocess
import sys

from fastapi.routing import APIRoute

from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.web import routes
from tests.support.nodes import environment, king


def test_a_whole_evening_needs_no_thread_and_leaves_a_club_that_a_server_opens(tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "tests.pocket.evening", tmp_path / FILE_NAME],
        env=environment({"KING_POCKET": "1"}),
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert not result.stderr, result.stderr
    assert result.stdout == "Done\n"
    [member] = json.loads(king("club", "list", "--json", "--data", tmp_path).stdout)
    assert (member["name"], member["games"]) == ("Анна", 1)


def test_every_route_and_dependency_is_async():
    """FastAPI would run any other on a thread."""

    def calls(dependant):
        yield dependant.call
        for inner in dependant.dependencies:
            yield from calls(inner)

    routers = [module.router for module in vars(routes).values() if hasattr(module, "router")]
    served = [route for router in routers for route in router.routes if isinstance(route, APIRoute)]
    assert len(served) > 40
    assert not {
        call
        for route in served
        for call in calls(route.dependant)
        if not (inspect.iscoroutinefunction(call) or inspect.isasyncgenfunction(call))
    }
