"""Any gamepad or joystick of the host's, as the Apple's two-button joystick."""

from contextlib import suppress
from typing import Final

import pygame

from usaaf.emu.window.console import CENTRE, Joystick

DEAD_ZONE: Final = 0.15  # of a stick's throw: few come back to the very centre
FACE_BUTTONS: Final = 4  # the even ones are the Apple's button 0, the odd ones button 1
EVENTS: Final = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
)


class Gamepad:
    """Follows the left stick, the direction pad and the face buttons of all that are plugged in."""

    def __init__(self) -> None:
        self._devices: dict[int, pygame.joystick.JoystickType] = {}  # events come only while open
        self._axes = [0.0, 0.0]
        self._pad = (0, 0)
        self._held: set[int] = set()
        with suppress(pygame.error):
            pygame.joystick.init()

    def read(self, event: pygame.Event) -> Joystick:
        """The joystick after one of `EVENTS`."""
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):
                device = pygame.joystick.Joystick(event.device_index)
                self._devices[device.get_instance_id()] = device
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._devices.pop(event.instance_id, None)
            self._axes, self._pad, self._held = [0.0, 0.0], (0, 0), set()
        elif event.type == pygame.JOYAXISMOTION and event.axis < len(self._axes):
            self._axes[event.axis] = event.value
        elif event.type == pygame.JOYHATMOTION:
            self._pad = event.value[0], -event.value[1]
        elif event.type == pygame.JOYBUTTONDOWN and event.button < FACE_BUTTONS:
            self._held.add(event.button)
        elif event.type == pygame.JOYBUTTONUP:
            self._held.discard(event.button)
        across, down = (_position(self._pad[axis] or self._axes[axis]) for axis in (0, 1))
        down_now = {button % 2 for button in self._held}
        return Joystick(across, down, (0 in down_now, 1 in down_now))


def _position(throw: float) -> int:
    """A paddle's 0 to 255, from a throw of -1 to 1."""
    beyond = max(0.0, abs(throw) - DEAD_ZONE) / (1 - DEAD_ZONE)
    return max(0, min(255, CENTRE + round(CENTRE * beyond) * (1 if throw > 0 else -1)))
