from arcade.engine.terminal.link import Lag, Link


def link_with(round_trip):
    link = Link()
    link.ask(0)
    link.answered(round_trip)
    return link


def test_a_terminal_that_never_answers_is_asked_once_and_never_lags():
    link = Link()
    assert [link.ask(0), link.ask(1), link.lag(99)] == [True, False, Lag.NONE]


def test_distance_is_no_lag_but_a_queue_is():
    link = link_with(round_trip=0.3)
    assert link.ask(1) and link.ask(1.1)
    assert [link.lag(now) for now in (1.35, 1.5, 2, 6)] == list(Lag)


def test_after_a_late_frame_one_is_sent_at_a_time_until_many_are_prompt():
    link, lags = link_with(round_trip=0), []
    for now, seconds in enumerate([0.3, *[0.01] * 30], 1):
        link.ask(now)
        lags.append(link.lag(now))
        link.answered(now + seconds)
    assert (lags[0], lags[1:10], lags[-1]) == (Lag.NONE, [Lag.BUSY] * 9, Lag.NONE)


def test_one_large_picture_is_waited_for_but_three_late_frames_are_too_many():
    link, lags = link_with(round_trip=0), []
    for now, frames in [(10, 5), (20, 1), (30, 1)]:
        for _ in range(frames):
            link.ask(now)
        for _ in range(frames):
            link.answered(now + 2)
        lags.append(link.lag(now + 2))
    assert lags == [Lag.NONE, Lag.NONE, Lag.TOO_SLOW]


def test_an_answer_that_is_lost_can_be_forgotten():
    link = link_with(round_trip=0)
    link.ask(1)
    link.start_over()
    link.ask(5)
    link.answered(5.01)
    assert link.lag(99) is Lag.NONE
