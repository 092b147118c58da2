"""Writes templates.apkg, its legacy twin, and templates.json: the cards as Anki renders them.

Needs Anki's own library, which the project does not: `pip install anki`.
"""

import json
import tempfile
from pathlib import Path

from anki.collection import Collection, ExportAnkiPackageOptions

HERE = Path(__file__).parent
BACK = "{{FrontSide}}\n<hr id=answer>\n"
OWN_TYPES = {
    "Geography": (
        ["Country", "Flag", "Capital", "Hint"],
        "What is the capital\nof {{Country}}?<br>{{hint:Hint}}",
        "The capital of {{Country}} is {{Capital}}<br><a href='/{{Hint}}'>Report an error</a>",
        "Whose flag is this?<br>{{Flag}}",
        BACK + "{{Country}}",
    ),
    "Japanese": (
        ["Reading", "Meaning", "Example"],
        "{{kanji:Reading}}",
        "{{furigana:Reading}}<br>Meaning: {{Meaning}}"
        "{{#Example}}<div>Example:</div>{{Example}}{{/Example}}",
    ),
    "Scripted": (
        ["Id", "Thing", "Length"],
        "<style>p{}</style><div style='display:none'><div>{{Id}}</div>{{Length}}</div>"
        "{{Thing}} {{tts en_US:Thing}}<script>if (1 < 2) say('{{Id}}')</script>",
        BACK + "{{Length}} km",
    ),
}
NOTES = [
    ("Basic", "Front", "Back"),
    ("Basic", "taxi", "taxi"),
    ("Basic", "Which bird?<img src='owl.jpg'>", "owl"),
    ("Basic", "Which bird?<img src='jay.jpg'>", "jay"),
    ("Basic", "Hund<img src='dog.jpg'>[anki:tts lang=de_DE]Wau[/anki:tts]", "dog[sound:a.mp3]"),
    ("Basic", "[latex]a^2[/latex] &lt; b", "[$]c^2[/$]"),
    ("Basic (optional reversed card)", "one", "uno", "y"),
    ("Basic (optional reversed card)", "two", "dos", ""),
    ("Basic (type in the answer)", "three", "tres"),
    ("Cloze", "{{c1::Juneau}} is in {{c2::Alaska::state}}", "since 1906"),
    ("Geography", "Peru", "<img src='pe.svg'>", "Lima", "a bean"),
    ("Japanese", "日本[にほん] 語[ご]", "Japanese", ""),
    ("Japanese", "水[みず]", "water", "水をください"),
    ("Scripted", "17", "a marathon", "42"),
]


def add_type(collection, name, fields, *sides):
    models = collection.models
    model = models.new(name)
    for field in fields:
        models.add_field(model, models.new_field(field))
    for at, (front, back) in enumerate(zip(sides[::2], sides[1::2], strict=True)):
        models.add_template(model, models.new_template(str(at)) | {"qfmt": front, "afmt": back})
    models.add(model)


with tempfile.TemporaryDirectory() as folder:
    collection = Collection(f"{folder}/scratch.anki2")
    for name, parts in OWN_TYPES.items():
        add_type(collection, name, *parts)
    rendered = []
    for kind, *fields in NOTES:
        note = collection.new_note(collection.models.by_name(kind))
        note.fields = fields
        collection.add_note(note, 1)
        outputs = (card.render_output() for card in note.cards())
        rendered += [[output.question_text, output.answer_text] for output in outputs]
    for name, legacy in (("templates.apkg", False), ("templates_legacy.apkg", True)):
        options = ExportAnkiPackageOptions(legacy=legacy)
        collection.export_anki_package(out_path=str(HERE / name), options=options, limit=None)
    collection.close()
(HERE / "templates.json").write_text(json.dumps(rendered, ensure_ascii=False, indent=0), "utf-8")
