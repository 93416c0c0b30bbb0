from facedown.program.ports import free_port, listen


def test_a_free_port_is_given_once_and_can_be_listened_on():
    ports = [free_port() for _ in range(400)]
    assert len(set(ports)) == len(ports)
    with listen("127.0.0.1", ports[0]) as server:
        assert server.getsockname()[1] == ports[0]
