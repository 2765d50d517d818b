"""A total that a lone player types, one digit at a time."""

from game.core.errors import IllegalAction
from game.core.messages import _
from game.twelve.plays import HIGHEST_TOTAL

COMMANDS = ("digit", "erase", "enter")


class TypedTotal:
    """A total is claimed at its last digit. One that also begins a longer total, as 12 begins 120, waits for Enter."""

    def __init__(self, highest: int | None) -> None:
        self._totals = [str(total) for total in range(12, (highest or HIGHEST_TOTAL) + 1, 12)]
        self.digits = ""

    @property
    def needs_enter(self) -> bool:
        return self.digits in self._totals

    @property
    def prompt(self) -> str:
        """What to do next, where that is not plain."""
        return _("Press Enter for {total}, or keep typing.", total=self.digits) if self.needs_enter else ""

    @property
    def spoken(self) -> str:
        return self.prompt or self.digits or _("Nothing typed.")

    def command_for(self, key_command: str) -> str:
        """Backspace takes back a digit before it clears the cards, and Enter has no use until one is typed."""
        if self.digits:
            return "erase" if key_command == "clear" else key_command
        return "" if key_command == "enter" else key_command

    def press(self, command: str) -> int | None:
        """``digit:6``, ``erase`` or ``enter``. Returns the total to claim, if there is one now.

        Raises IllegalAction if the digits are no total. A wrong first digit is dropped. A later one stays,
        so that Backspace can correct it.
        """
        if command == "erase":
            self.digits = self.digits[:-1]
            return None
        if command != "enter":
            self._add(command.removeprefix("digit:"))
        possible = self._possible()
        if self.needs_enter and (command == "enter" or len(possible) == 1):
            total = int(self.digits)
            self.clear()
            return total
        if not possible and len(self.digits) == 1:
            digit = self.digits
            self.clear()
            raise IllegalAction(_("No total on the pad starts with {digits}.", digits=digit))
        if not possible:
            raise IllegalAction(_("No total on the pad starts with {digits}. Press Backspace.", digits=self.digits))
        if command == "enter":
            raise IllegalAction(_("Type the whole total, such as {total}.", total=possible[0]))
        return None

    def clear(self) -> None:
        self.digits = ""

    def _add(self, digit: str) -> None:
        """A wrong number gives way to the next."""
        if not self._possible():
            self.clear()
        self.digits += digit

    def _possible(self) -> list[str]:
        return [total for total in self._totals if total.startswith(self.digits)]
