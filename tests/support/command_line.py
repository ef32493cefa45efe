"""The `usaaf` command's tree of commands and flags."""

import click

from usaaf.harness.cli import usaaf


def commands(command=usaaf, name="usaaf"):
    """Each command by its full name, such as `usaaf disk make`."""
    found = {name: command}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for word in command.list_commands(context):
            found |= commands(command.get_command(context, word), f"{name} {word}")
    return found


def flags(command):
    options = (option for option in command.params if isinstance(option, click.Option))
    return {flag for option in options for flag in option.opts + option.secondary_opts}


def unknown_words(line, known):
    """The words of a command line that should name a command or a flag, and do not."""
    name, *words = line.partition(" #")[0].split()
    while words and f"{name} {words[0]}" in known:
        name += f" {words.pop(0)}"
    if isinstance(known[name], click.Group) and words and words[0].islower() and words[0].isalpha():
        return words[:1]
    allowed = flags(known[name]) | {"--help", "-h"}
    if name == "usaaf":
        allowed |= flags(known["usaaf play"])
    given = (
        word.partition("=")[0] if word[1] == "-" else word[:2] for word in words if _flag(word)
    )
    return [flag for flag in given if flag not in allowed]


def _flag(word):
    return word.startswith("-") and len(word) > 1
