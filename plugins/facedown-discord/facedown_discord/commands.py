"""Slash commands: the host's own, each game's verbs, and `/do` for any other words."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from hikari import CommandChoice, CommandInteraction, CommandOption, Locale, OptionType
from hikari.impl import SlashCommandBuilder

from facedown import Host, Usage, phrase

MOST_COMMANDS, MOST_CHOICES, LONGEST_HELP = 100, 25, 100
ANYTHING = "do"


def _described(text: str, instead: str) -> str:
    return text[:LONGEST_HELP] or instead


def _command(usage: Usage, by_locale: Mapping[Locale | str, Usage]) -> SlashCommandBuilder:
    """Builds a slash command. No option is required, since the host asks for what is missing."""
    helps = {locale: _described(each.help, usage.word) for locale, each in by_locale.items()}
    command = SlashCommandBuilder(
        usage.word, _described(usage.help, usage.word), description_localizations=helps
    )
    for place, (name, question, choices, is_number) in enumerate(usage.options):
        listed = choices if len(choices) <= MOST_CHOICES else ()
        option = CommandOption(
            type=OptionType.INTEGER if is_number else OptionType.STRING,
            name=name,
            description=_described(question, name),
            description_localizations={
                locale: _described(each.options[place].question, name)
                for locale, each in by_locale.items()
                if len(each.options) == len(usage.options)
            },
            choices=[CommandChoice(name=each, value=each) for each in listed] or None,
        )
        command.add_option(option)
    return command


def every(host: Host) -> list[SlashCommandBuilder]:
    about = phrase("Tell me anything, in your own words.")
    locales = [locale for locale in Locale if locale.partition("-")[0] in host.languages]
    usages = {locale: host.usage(locale) for locale in locales}
    commands = [
        _command(usage, {locale: each[place] for locale, each in usages.items()})
        for place, usage in enumerate(host.usage())
        if usage.word != ANYTHING
    ]
    described: dict[str, Any] = {
        "description": host.translate(about),
        "description_localizations": {each: host.translate(about, each) for each in locales},
    }
    words = CommandOption(type=OptionType.STRING, name="words", is_required=True, **described)
    anything = SlashCommandBuilder(ANYTHING, options=[words], **described)
    return [*commands[: MOST_COMMANDS - 1], anything]


def typed(host: Host, interaction: CommandInteraction) -> str:
    """Returns the command as text, in slot order. Discord lists options as they were filled in."""
    word = interaction.command_name
    given = {option.name: str(option.value) for option in interaction.options}
    if word == ANYTHING:
        return given["words"]
    names = [each.name for usage in host.usage() if usage.word == word for each in usage.options]
    # Stop at the first missing option, or the host would read the next one in its place.
    return " ".join([f"/{word}", *(given[name] for name in takewhile(given.__contains__, names))])
