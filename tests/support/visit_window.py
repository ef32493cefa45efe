"""A program that runs `usaaf ARGUMENTS`, and closes the window once a disk has had time to boot.

It then prints the core and the text screen. It needs only an installed usaaf, and no display.
"""

import os

VISIT = 8  # emulated seconds


def main():
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    import pygame

    from usaaf.emu import CYCLES_PER_SECOND, Machine
    from usaaf.harness import cli

    run = Machine.run

    def run_and_leave(machine, *arguments, **options):
        stop = run(machine, *arguments, **options)
        if machine.cycles > VISIT * CYCLES_PER_SECOND:
            Machine.run = run
            print(machine.core, *machine.text(), sep="\n")
            pygame.event.post(pygame.event.Event(pygame.QUIT))
        return stop

    Machine.run = run_and_leave
    cli.main()


if __name__ == "__main__":
    main()
