"""Years of study, written straight into a store."""

import json
import random

from arcade.games.quiz.study.scheduler import Grade, schedule
from arcade.kit.memory import today

NEVER = 9999999


def history(rng, answers, days):
    """The days and grades of a card's answers in the past so many days, and where they lead."""
    progress, grades = None, []
    for day in sorted(today() - rng.randint(1, days) for _ in range(answers)):
        grades.append((day, Grade.GOOD if rng.random() < 0.7 else Grade.AGAIN))
        progress = schedule(progress, grades[-1][1], day)
    return grades, progress


def store_answers(store, keys, answers, days):
    """Every card gets one of 200 histories of so many answers."""
    rng, own = random.Random(1), (store.players.current.id, "quiz")
    histories = [history(rng, answers, days) for _ in range(200)]

    def change(db):
        for key in keys:
            grades, progress = rng.choice(histories)
            db.executemany(
                "INSERT INTO facts VALUES (?, ?, ?, random(), ?, ?, 0, ?)",
                [(*own, key, day, n, str(grade.value)) for n, (day, grade) in enumerate(grades, 1)],
            )
            row = (*own, key, json.dumps(progress), answers, progress.last, NEVER, progress.due)
            db.execute("INSERT INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    store.players.write(change)
