import socket
import sys

import pytest

from sitebuild import server


def test_a_busy_port_is_refused(tmp_path):
    with server.make(tmp_path) as first, pytest.raises(OSError):
        server.make(tmp_path, first.server_port)


@pytest.mark.parametrize(("platform", "is_reused"), [("linux", True), ("win32", False)])
def test_an_address_is_reused_only_where_that_cannot_hide_a_busy_port(tmp_path, monkeypatch, platform, is_reused):
    monkeypatch.setattr(sys, "platform", platform)
    with server.make(tmp_path) as running:
        assert bool(running.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)) == is_reused
