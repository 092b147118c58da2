"""Words on a topic, for the games that show it as the clue."""

from typing import Self

from arcade.families.words.options import Pool, WordOptions, word_pool
from arcade.kit.assets import asset
from arcade.play.options import choice

TOPICS = ("animals", "fantasy", "food", "home", "jobs", "nature", "ocean", "space", "sport")
_LEAST_WORDS = 20
_SHORTEST_ON_A_TOPIC = 4  # letters


class TopicOptions(WordOptions):
    topic = choice(
        "Words for all ages, with their topic as the clue. Mixed draws on every topic.",
        "none",
        "mixed",
        *TOPICS,
        metavar="NAME",
        phrase=lambda topic: "mixed topics" if topic == "mixed" else topic,
        needs=(lambda options: not options.words, "without a word list"),
    )

    @property
    def has_topic(self) -> bool:
        return self.topic != "none" and not self.words

    @property
    def shortest_standard(self) -> int:
        """The fewest letters that the game deals from the standard lists."""
        raise NotImplementedError

    def in_effect(self) -> Self:
        """A minimum length that the built-in words meet anyway has no effect either."""
        shortest = _SHORTEST_ON_A_TOPIC if self.has_topic else self.shortest_standard
        if self.words or self.min_length > shortest:
            return super().in_effect()
        return super().in_effect().changed({"min-length": WordOptions.min_length.default})


def words_on(topic: str) -> list[str]:
    return asset(f"words/topics/{topic}.txt").read_text("ascii").split()


def pool_for(options: TopicOptions, *, rare: bool) -> Pool:
    """The words of the chosen topic, or with none, what `word_pool` gives."""
    if not options.has_topic:
        return word_pool(options, rare=rare, shortest_built_in=options.shortest_standard)
    chosen = TOPICS if options.topic == "mixed" else [options.topic]
    topics = {word: topic for topic in chosen for word in words_on(topic)}
    shortest = min(options.min_length, sorted(map(len, topics))[-_LEAST_WORDS])
    note = f"Too few of these words are so long. They have {shortest} letters or more."
    words = [word for word in topics if len(word) >= shortest]
    return Pool(words, note if shortest < options.min_length else "", topics)
