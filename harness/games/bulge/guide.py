"""What the window's guide says at each question, and the sheet of keys."""

from typing import Final

from usaaf.harness.games.bulge.position import Position
from usaaf.harness.games.interface import KeyGroup, Page
from usaaf.rom.games.bulge.tables.data import ALLIED

COMPUTER_S_TURN: Final = Page(
    "The computer's turn",
    "Each order is shown as it is given. *Space* hurries one, and *Esc* skips the rest.",
)
GUIDE: Final = {
    "WELCOME": Page(
        "Battle of the Bulge",
        "December 1944. The German has ten days to take the towns of the Ardennes, or to cross the"
        " Meuse, on very little fuel. The Allies must hold on until help comes. This guide stays"
        " beside your first turn.",
    ),
    "OPENING_MENU": Page(
        "Choose a game",
        "As it stands you lead the Germans against the computer. *2* and *3* change who plays each"
        " side. Press *Space* to begin.",
    ),
    "BRIEFING": Page(
        "The briefing",
        "Each turn begins here: the score, the weather, what you have to spend, your card and what"
        " the enemy did. *B* on the map brings it back. Press *Space*.",
    ),
    "PIN": Page(
        "Your card pins a stack",
        "It cannot move in its next turn. Put the cursor on an enemy stack that you would rather"
        " not see move, and press *Space*.",
    ),
    "ROCKET": Page(
        "V-2 rockets",
        "You have six, and may fire one a day. Every unit in the hex rolls, so a full stack is the"
        " best target: *N* goes from one to the next, and *Space* fires. *E* keeps the rocket.",
    ),
    "AIR": Page(
        "Air missions",
        "*Space* on an enemy stack plans a strike. Fighters that you keep will intercept the"
        " enemy's. *X* gets the German his jets, which nothing intercepts. *E* goes on.",
    ),
    "MISSION": Page(
        "Choose the planes",
        "Each letter sends one plane fewer of its kind, and after none, all. *Space* strikes.",
    ),
    "JETS": Page(
        "Jets",
        "Give up planes for jets with *1* to *4*. They wait, for days if you like, until *L*"
        " launches them all. *Esc* goes back to the map.",
    ),
    "ORDERS": Page(
        "Move and attack",
        "Each unit may move once and attack once, in either order. *Space* or a click on your own"
        " stack picks it, and on the enemy's plans an attack. Attack first: it opens roads, and"
        " advancing is free. *N* finds something to do, and *E* ends the turn.",
    ),
    "DESTINATION": Page(
        "Choose a lit hex",
        "Take the cursor there and press *Space*, or click it. A move stops next to the enemy."
        " *A* to *F* leave units behind, and the rest may then go further. *U* takes a move back.",
    ),
    "ATTACK": Page(
        "Plan the attack",
        "The strongest force is already chosen, in inverse. A letter puts a unit in or out, and the"
        " forecast follows. Cover cancels hits, but not those of guns. *Space* rolls the dice.",
    ),
    "BATTLE_RESULT": Page(
        "The dice",
        "A unit hits if its twelve-sided die is no more than its number. Hits are in inverse.",
    ),
    "ADVANCE": Page(
        "The hex is empty",
        "*Space* advances the marked units, for no fuel, but they cannot move again today. Leave"
        " out, by their letters, any that should drive on through the gap.",
    ),
    "END_TURN": Page("End the turn?", "Fuel and ammunition keep for tomorrow. *Y* ends it."),
    "COMPUTER": COMPUTER_S_TURN,
    "COMPUTER_ORDER": COMPUTER_S_TURN,
    "NEXT_TURN": Page(
        "That is the whole game",
        "Keep a line of your own hexes back to a source: *S* shows it. *V* shows the whole front,"
        " *P* lets the staff play a turn for you, and *H* lists every key.",
    ),
}
ALLIED_ORDERS: Final = Page(
    "Hold on",
    "You need no fuel, but your units are weak and today move one hex. Hold the towns and the road"
    " junctions: a move stops next to any unit of yours. *Space* or a click picks a stack, *N*"
    " finds the next, and *E* ends the turn.",
)

HELP: Final = (
    KeyGroup(
        "On the map",
        [
            ("Arrows, I J K M", "Move the cursor; so do the keypad and a gamepad"),
            ("Space, click", "Pick a stack, move it, plan an attack, or aim"),
            ("A to F", "Leave a unit of the picked stack behind, or take it"),
            ("N", "Next hex with something to do"),
            ("U", "Take back a move"),
            ("E", "End the step, or the turn"),
            ("P", "Let the staff play the rest of the turn"),
            ("X", "Jets, in the German's air step"),
            ("Q", "Save, or begin a new game"),
        ],
    ),
    KeyGroup(
        "Looking",
        [
            ("L, S", "The stack in full; supply"),
            ("V", "The whole front, and the score"),
            ("R, B", "Reinforcements; the briefing"),
        ],
    ),
    KeyGroup(
        "In an attack",
        [("A to Z", "Put a unit in or out"), ("Space, Esc", "Attack or advance; do not")],
    ),
    KeyGroup("The computer's turn", [("Space, Esc", "Hurry one order; skip the rest")]),
)


def advice(position: Position) -> Page | None:
    """The Allies' first turn is not like the German's."""
    is_first = position.day == 1 and position.side == ALLIED
    return ALLIED_ORDERS if is_first and position.memory.prompt == "ORDERS" else None
