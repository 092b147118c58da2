"""Random keys never win a patience."""

from tests.families.patience.tables import win_with_the_coach

finish = win_with_the_coach
