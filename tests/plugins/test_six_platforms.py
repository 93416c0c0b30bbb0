from contextlib import AsyncExitStack
from functools import partial

from facedown_discord.adapter import DiscordAdapter, DiscordSettings
from facedown_matrix.adapter import MatrixAdapter, MatrixSettings
from facedown_whatsapp.adapter import WhatsAppAdapter, WhatsAppSettings

from facedown.adapters.web.adapter import WebAdapter, WebSettings
from tests.standins import browser, discord, whatsapp
from tests.standins.matrix import Homeserver, until


def test_one_table_on_six_platforms_finishes_crazy_eights_across_a_restart(hosted, synapse):
    stack = AsyncExitStack()

    def with_the_rest(room):
        room.discord = room.run(stack.enter_async_context(discord.Discord(room.public_url)))
        room.matrix = Homeserver(synapse, stack)
        room.whatsapp = room.run(stack.enter_async_context(whatsapp.WhatsApp(room.public_url)))
        room.builders |= {
            "whatsapp": partial(WhatsAppAdapter, WhatsAppSettings(**room.whatsapp.settings)),
            "discord": partial(DiscordAdapter, DiscordSettings(**room.discord.settings)),
            "matrix": partial(MatrixAdapter, MatrixSettings(**room.matrix.settings)),
            "web": partial(WebAdapter, WebSettings()),
        }

    async def open_tab():
        session = await stack.enter_async_context(browser.session())
        return await browser.Tab(session, room.public_url).open()

    how = {"_simulated": False, "_pacing_enabled": False, "server": {"rates": False}}
    room = hosted(sms={}, telegram={}, before=with_the_rest, **how)
    tab = room.run(open_tab())
    people = [room.twilio.phone(), room.telegram.user("Bob"), tab]
    people += [room.run(room.matrix.person("Dee")), discord.Person(room.discord, "Eve")]
    people += [whatsapp.Person(room.whatsapp, "Fay")]
    try:
        room.run(people[0].say("new eights Ann; set quick; set timer off"))
        room.run(until(lambda: "Code: " in "".join(people[0].texts)))
        code = room.code = "".join(people[0].texts).partition("Code: ")[2][:5]
        for seats, (person, name) in enumerate(
            zip(people[1:], ["Bob", "Cat", "Dee", "Eve", "Fay"], strict=True), 2
        ):
            room.run(person.say(f"join {code} {name}"))
            room.run(until(lambda seats=seats: len(room.peek()[0].seats) == seats))
        room.run(people[0].say("deal"))
        moves = 0
        while not (match := room.peek()[1]).outcome:
            if (moves := moves + 1) == 8:
                room.run(tab.close())
                room.restart()
                room.run(tab.open())
            seat = match.awaited[0]
            room.run(people[seat].say(match.example(seat).spell(match.names)))
            room.run(until(lambda step=match.step: room.peek()[1].step > step))
        room.run(until(lambda: all("Game over" in "".join(each.texts) for each in people)))
        assert moves > 8 and len({seat.platform for seat in room.peek()[0].seats}) == 6
    finally:
        room.run(tab.close())
        room.stop()
        room.run(stack.aclose())
