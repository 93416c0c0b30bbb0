import pytest

from tests.telegram.party import Party


@pytest.fixture
def party(hosted):
    """`party(3)` is a group of three, in which the first has sent /new."""
    parties = []

    def gather(people, *, opens=True, topic=None, inline=False, **settings):
        parties.append(Party(hosted(telegram=settings, sms={}, inline=inline), people, topic))
        if opens:
            parties[-1].says(parties[-1].users[0], "/new")
        return parties[-1]

    yield gather
    for each in parties:
        assert [refusal for refusal in each.telegram.refusals if "Too Many" in refusal] == []
