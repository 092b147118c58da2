"""A wall clock that a test can set."""

import time
from datetime import date, datetime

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

    def wait(self, hours):
        self._offset += hours * 3600

    def install(self, monkeypatch):
        monkeypatch.setattr(time, "time", self.time)
        fake = type("Date", (date,), {"today": staticmethod(self.today)})
        monkeypatch.setattr("arcade.shell.daily.date", fake)
        fake = type("Datetime", (datetime,), {"now": lambda: datetime.fromtimestamp(self.time())})
        monkeypatch.setattr("arcade.kit.memory.datetime", fake)
        return self
