"""A game's options, declared once as the attributes of a class.

    class PigOptions(Options):
        turns = number("How many turns a game has.", 10, 1, 30)

That gives the flag --turns, a row on the options screen, the variant "turns=5", the words
"5 turns", and `options.turns`, an int, for the rules. Values are stored as they would be typed.
"""

import os
import shlex
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self, TypedDict, TypeVar, Unpack, overload

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within

T = TypeVar("T")

STANDARD = "standard"  # the variant with every option at its default
_WITH_NAMES = "named-"  # in a slot, before an option's name


class Traits(TypedDict, total=False):
    """What any kind of option may also say."""

    label: str  # on the options screen, where the name with a capital will not do
    phrase: Callable[[Any], str]  # a value in a heading, where "VALUE NAME" will not do
    show: Callable[[str], str]  # a text on the options screen, where its spelling will not do
    metavar: str
    flags: Mapping[str, str]  # flags that each stand for a value, in place of --name VALUE
    positional: bool
    is_rule: bool  # If not, it names no variant, and applies to a resumed game too.
    picks_game: bool  # If so, a value is like a chosen seed: it names no variant, and never ranks.
    remembered: bool  # whether a value from the command line is kept for the options screen
    needs: tuple[Callable[[Any], bool], str]  # when it has an effect: a test, and that in words
    fit: Callable[[str, tuple[int, int]], str]  # settles a value by the screen, as a game starts


class Option(Generic[T]):
    """`convert` turns text into the value that the rules read.

    `choices` are all the texts there are. With a `parse` they are just those that the arrow keys
    offer; `parse` gives typed text its one spelling, or raises BadInput with cause and cure.
    """

    name = ""  # the flag without its dashes, taken from the attribute

    def __init__(
        self,
        help: str,
        default: str,
        convert: Callable[[str], T],
        choices: Sequence[str] = (),
        parse: Callable[[str], str] | None = None,
        **traits: Unpack[Traits],
    ) -> None:
        self.help, self.default, self.convert = help, default, convert
        self.choices, self.parse = choices, parse
        self.label = traits.get("label", "")
        self.show = traits.get("show", lambda text: text)
        self.metavar = traits.get("metavar", "|".join(choices))
        self.flags = traits.get("flags", {})
        self.positional = traits.get("positional", False)
        self.is_rule = traits.get("is_rule", True)
        self.picks_game = traits.get("picks_game", False)
        self.remembered = traits.get("remembered", False)
        self.has_effect, self.condition = traits.get("needs", (lambda options: True, ""))
        self.fit = traits.get("fit", lambda text, screen: text)
        self._phrase = traits.get("phrase")

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.name = attribute.replace("_", "-")
        self.label = self.label or attribute.replace("_", " ").capitalize()

    @overload
    def __get__(self, options: None, owner: type) -> Self: ...
    @overload
    def __get__(self, options: object, owner: type) -> T: ...
    def __get__(self, options: Any, owner: type) -> Self | T:
        return self if options is None else self.convert(options.texts[self.name])

    def read(self, text: str) -> str:
        """The one spelling of a typed value. Raises BadInput."""
        if text == self.default:
            return text
        if self.parse:
            return self.parse(text)
        if text.lower() not in self.choices:
            raise BadInput(f'{self.name} cannot be "{text}". Choose {", ".join(self.choices)}.')
        return text.lower()

    def as_rule(self, text: str) -> str:
        """What a value contributes to the variant."""
        return text

    def rows(self, people: Sequence[str]) -> "Sequence[Option[Any]]":
        """What stands for it on the options screen, given the names of the known players."""
        return [self]

    # A row that is only a part of an option overrides these three.

    def text_in(self, options: "Options") -> str:
        return options.texts[self.name]

    def choices_in(self, options: "Options") -> Sequence[str]:
        return self.choices

    def written(self, options: "Options", text: str) -> str:
        """The option's text once the row holds this. Raises BadInput."""
        return text

    def arguments(self, text: str) -> list[str]:
        """What to type on the command line for this value."""
        if self.flags:
            return [flag for flag, meaning in self.flags.items() if meaning == text][:1]
        return [text] if self.positional else [f"--{self.name}", text]

    def phrase(self, text: str) -> str:
        """A value as a heading says it: 'hard level', '2 decks'."""
        if self._phrase:
            return self._phrase(self.convert(text))
        return self.label.lower() if text == "on" else f"{text} {self.label.lower()}"


def choice(help: str, *choices: str, **traits: Unpack[Traits]) -> Option[str]:
    """An option that is one of a few words. The first is the default."""
    return Option(help, choices[0], str, choices, **traits)


class _Switch(Option[bool]):
    def __set_name__(self, owner: type, attribute: str) -> None:
        super().__set_name__(owner, attribute)
        self.flags = {f"--{self.name}": "on"}


def switch(help: str, **traits: Unpack[Traits]) -> Option[bool]:
    """An option that is off unless its flag, which takes no value, is given."""
    return _Switch(help, "off", lambda text: text == "on", ("off", "on"), **traits)


def number(help: str, default: int, low: int, high: int, **traits: Unpack[Traits]) -> Option[int]:
    """An option that is a whole number within limits."""

    def parse(text: str) -> str:
        if not is_number_within(text, low, high, digits=9):
            cure = f"Give a whole number from {low} to {high}."
            raise BadInput(f'{option.name} cannot be "{text}". {cure}')
        return str(int(text))

    traits.setdefault("metavar", "N")
    option = Option(help, str(default), int, [*map(str, range(low, high + 1))], parse, **traits)
    return option


def file(help: str, **traits: Unpack[Traits]) -> Option[str]:
    """An option that names a file, or is empty. It is remembered for the options screen."""
    usual: Traits = {"metavar": "FILE", "remembered": True, "phrase": os.path.basename}
    return Option(help, "", str, (), absolute_path, **(usual | traits))


def absolute_path(text: str) -> str:
    """One name for a file, from any folder. It need not exist yet."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadInput("that file's name is not valid text. Rename the file.") from None
    return os.path.abspath(os.path.expanduser(text)) if text else ""


class Options:
    """A value for each declared option: the given text, or else its default."""

    declared: ClassVar[Sequence[Option[Any]]] = ()
    file_option: ClassVar[str] = ""  # Only `FileOptions` have one.

    def __init_subclass__(cls) -> None:
        """Its own options come first. A constant in place of an inherited one withdraws that."""
        names = dict.fromkeys(name for base in cls.__mro__ for name in vars(base))
        attributes = (getattr(cls, name, None) for name in names)
        cls.declared = [option for option in attributes if isinstance(option, Option)]

    def __init__(self, texts: Mapping[str, str] = {}) -> None:
        self.texts = {o.name: texts.get(o.name, o.default) for o in self.declared}

    @classmethod
    def read(cls, typed: Mapping[str, str]) -> Self:
        """Options from text that has not been checked. Raises BadInput."""
        return cls({o.name: o.read(typed[o.name]) for o in cls.declared if o.name in typed})

    @classmethod
    def from_flags(cls, typed: Mapping[str, str]) -> Self:
        """`read` for a command line, where one flag may imply or forbid another."""
        return cls.read(typed)

    def changed(self, texts: Mapping[str, str]) -> Self:
        """A copy with these values."""
        return type(self)({**self.texts, **texts})

    def without_picks(self) -> Self:
        """A copy that leaves it to chance which game is played."""
        return self.changed({o.name: o.default for o in self.declared if o.picks_game})

    def in_effect(self) -> Self:
        """A copy in which each option that has no effect beside the others is at its default."""
        return self.changed({o.name: o.default for o in self.declared if not o.has_effect(self)})

    def fitted(self, screen: tuple[int, int]) -> Self:
        """A copy in which no value depends on the size of the screen any more."""
        return self.changed({o.name: o.fit(self.texts[o.name], screen) for o in self.declared})

    @property
    def looks(self) -> dict[str, str]:
        """The values that change no rule."""
        return {o.name: self.texts[o.name] for o in self.declared if not o.is_rule}

    @property
    def changed_rules(self) -> list[tuple[Option[Any], str]]:
        """Each option that makes the rules differ from the standard ones, with its text."""
        texts = self.in_effect().texts
        return [
            (o, texts[o.name]) for o in self.declared if o.is_rule and texts[o.name] != o.default
        ]

    @property
    def variant(self) -> str:
        """'decks=2 rules=duel'. Defaults are left out, so that a new option orphans no score."""
        rules = [(o, o.as_rule(text)) for o, text in self.changed_rules if not o.picks_game]
        return spell(dict(sorted((o.name, text) for o, text in rules if text != o.default)))

    @property
    def picks(self) -> dict[str, str]:
        """The values that pick one game, as a seed does: {"deal": "617"}."""
        return {option.name: text for option, text in self.changed_rules if option.picks_game}

    @property
    def seating(self) -> dict[str, str]:
        """Any names at the table. They set a saved game apart, but not its scores."""
        return {_WITH_NAMES + o.name: t for o, t in self.changed_rules if o.as_rule(t) != t}

    @property
    def is_demo(self) -> bool:
        """Whether the computer plays alone. Such a game is neither saved nor scored."""
        return False

    @classmethod
    def describe(cls, variant: str) -> str:
        """A variant or a slot in words: 'duel, 2 decks, seed 7'. The standard one has none."""
        texts = {name.removeprefix(_WITH_NAMES): text for name, text in pairs_of(variant).items()}
        phrases = [o.phrase(texts.pop(o.name)) for o in cls.declared if o.name in texts]
        return ", ".join([*phrases, *(f"{name} {text}".strip() for name, text in texts.items())])


def spell(pairs: Mapping[str, str]) -> str:
    """The name of a variant or a slot."""
    return " ".join(f"{name}={shlex.quote(text)}" for name, text in pairs.items()) or STANDARD


def pairs_of(variant: str) -> dict[str, str]:
    """What `spell` made this name from."""
    pairs = (word.partition("=") for word in shlex.split(variant) if word != STANDARD)
    return {name: text for name, _, text in pairs}


def seated_in(slot: str) -> list[str]:
    """Who sits at a slot's table, if anyone there has a name."""
    if _WITH_NAMES not in slot:
        return []
    lists = (text for name, text in pairs_of(slot).items() if name.startswith(_WITH_NAMES))
    return [seat for text in lists for seat in text.split(",")]


_IN_WORDS = {"tab": "when you press Tab", "after": "after each move"}


class CoachOptions(Options):
    coach = choice(
        "The coach speaks when you press Tab, or corrects you after each move. "
        "A game that it helps is kept, but does not rank.",
        *_IN_WORDS,
        show=_IN_WORDS.__getitem__,
        is_rule=False,
    )
