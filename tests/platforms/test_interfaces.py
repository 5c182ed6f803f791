import sys

import pytest

from kingclub.web import addresses


def test_a_mac_invites_to_its_wifi_and_not_to_a_virtual_machine(monkeypatch):
    found = [("bridge100", "192.168.64.1"), ("utun3", "100.64.0.2"), ("en0", "10.0.1.7")]
    monkeypatch.setattr(addresses, "_from_psutil", lambda: found)
    assert addresses.nearby_urls("0.0.0.0", 1993)[0] == "http://10.0.1.7:1993"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux goes without psutil")
def test_linux_finds_its_addresses_without_psutil():
    found = dict(addresses._from_linux())
    assert found["lo"] == "127.0.0.1"
    assert found.keys() >= dict(addresses._from_psutil()).keys()
