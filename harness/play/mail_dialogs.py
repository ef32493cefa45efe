"""What the window says and asks about turn files."""

import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path

from usaaf.emu.window.keyboard import copy_to_clipboard
from usaaf.emu.window.paint import Action
from usaaf.emu.window.panels import Message
from usaaf.emu.window.side import Note
from usaaf.emu.window.window import Window
from usaaf.harness.play import by_mail
from usaaf.harness.play.open_game import OpenGame
from usaaf.harness.play.running_game import RunningGame
from usaaf.harness.play.turn_file import TurnFile, read_turn_file

InGame = Callable[[str, Callable[[OpenGame], Action]], None]


class MailDialogs:
    """The offer at a hand-over, the file once written, and the news on opening one."""

    def __init__(self, window: Window, running: Callable[[], RunningGame], in_game: InGame) -> None:
        """`running` gives the game that is open, and `in_game` is `GameWindow.in_game`."""
        self._window, self._running, self._in_game = window, running, in_game

    def offer(self) -> Note | None:
        """At a hand-over. It knows, once a file has been sent, which seats are played here."""
        running = self._running()
        status, match = running.status, running.match
        if status is None or status.seat is None or not running.is_at_hand_over:
            return None
        whose = running.hosted.seats[status.seat]
        write = [("Write the turn file", self.write)]
        if not match.name:
            words = (
                f"At one keyboard, the {whose} player presses *Space*.\n\n"
                "To play by mail, *PgUp* writes a small file to send to them instead."
            )
            return Note("HAND-OVER", "Playing by mail?", words, write)
        if status.seat in match.seats:
            return Note("BY MAIL", "Your move", f"You play the {whose} side. Press *Space*.")
        words = (
            f"*PgUp* writes the file to send to the {whose} player.\n\n"
            "When the answer comes, drop it on this window. You can close the window meanwhile."
        )
        return Note("BY MAIL", "Their move", words, write)

    def asks_before_playing(self) -> bool:
        """In a game by mail, a key pressed from habit must not open another player's turn."""
        running = self._running()
        status, match = running.status, running.match
        if not (match.name and status and running.is_at_hand_over):
            return False
        if status.seat is None or status.seat in match.seats:
            return False
        whose = running.hosted.seats[status.seat]
        words = f"In this game by mail, the {whose} side is played by someone else."
        buttons: list[tuple[str, Action]] = [
            ("Write the turn file", self.write),
            ("Play it here", partial(running.console.type, b" ")),
        ]
        self._window.show(Message(f"The {whose} player's turn", words, buttons))
        return True

    def write(self) -> None:
        """Write the file, and say where it is."""
        path, turn = by_mail.write_turn(self._running())
        whom = f"the {turn.seat_name} player" if turn.seat_name else "the other players"
        words = (
            f"Send this file to {whom}, by any mail or chat:\n\n*{path.name}*\nin {path.parent}\n\n"
            "They drop it on their window, or start that with usaaf play --turn FILE."
        )
        buttons: list[tuple[str, Action]] = [
            ("Done", lambda: None),
            ("Show the folder", partial(webbrowser.open, path.parent.as_uri())),
            ("Copy its path", partial(copy_to_clipboard, str(path))),
        ]
        self._window.show(Message("The turn file is written", words, buttons))

    def open(self, path: Path) -> None:
        """A file that was dropped. One person may hold two seats of three, so that is offered."""
        turn = read_turn_file(path)
        try:
            self.take_up(turn, path)
        except by_mail.OtherSeatError as error:
            buttons: list[tuple[str, Action]] = [
                ("Leave it", lambda: None),
                (f"I play the {turn.seat_name} side too", partial(self.take_up, turn, path, True)),
            ]
            self._window.show(Message("Not your turn", f"{error}.", buttons))

    def take_up(self, turn: TurnFile, path: Path, any_seat: bool = False) -> None:
        """Go on from a file, unless it is refused: then nothing changes."""
        window = self._window

        def prepare(game: OpenGame) -> Action:
            by_mail.check_turn(turn, path, game.running.data_dir, any_seat)
            loaded = by_mail.load_turn(game.running, turn, path, window.renderer.wait_for)

            def go_on() -> None:
                game.update.cancel()
                news = by_mail.take_up_turn(game.running, turn, loaded)
                window.is_paused = False
                self._tell(turn, news)

            return go_on

        self._in_game(turn.game, prepare)

    def _tell(self, turn: TurnFile, news: str) -> None:
        whose = f"the {turn.seat_name} player's move" if turn.seat_name else "the game is over"
        self._window.say(f"Game {turn.number}, {turn.caption}: {whose}.")
        if news:
            self._window.show(Message("Since your last turn", news, [("Go on", lambda: None)]))
