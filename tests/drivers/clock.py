"""A wall clock that a test can set."""

import time
from datetime import date

DAY = 86400
_real = time.time


class Clock:
    """`clock.day += 1` is a night's sleep. The seconds run on by themselves, from noon."""

    def __init__(self, day=None):
        noon = time.mktime((*date.today().timetuple()[:3], 12, 0, 0, 0, 0, -1))
        self._offset = noon - _real()
        self.day = day or self.day

    def time(self):
        return _real() + self._offset

    def today(self):
        return date.fromtimestamp(self.time())

    @property
    def day(self):
        return self.today().toordinal()

    @day.setter
    def day(self, day):
        self._offset += (day - self.day) * DAY

    def install(self, monkeypatch):
        monkeypatch.setattr(time, "time", self.time)
        fake = type("Date", (date,), {"today": staticmethod(self.today)})
        for module in ("arcade.shell.daily", "arcade.kit.memory"):
            monkeypatch.setattr(f"{module}.date", fake)
        return self
