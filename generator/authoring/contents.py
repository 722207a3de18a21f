"""What `exgen list` prints."""

import json

from generator.bank.library import DRILL, Bank
from generator.bank.model import in_language


def contents_json(bank: Bank) -> str:
    templates = [
        {
            "name": exercise.name,
            "kind": exercise.template.kind,
            "topic": exercise.topic,
            "difficulty": exercise.template.difficulty,
            "title": in_language(exercise.template.title, "en"),
        }
        for exercise in bank.exercises.values()
    ]
    assignments = [
        {"name": name, "title": in_language(brief.assignment.title, "en")}
        for name, brief in bank.briefs.items()
    ]
    return json.dumps({"templates": templates, "assignments": assignments}, indent=1)


def contents_text(bank: Bank) -> str:
    width = max(map(len, bank.exercises))
    lines = ["Assignments"]
    for name, brief in bank.briefs.items():
        if brief.document:
            lines.append(f"  {name:{width + 5}}  {in_language(brief.assignment.title, 'en')}")
    lines += [
        f"  {DRILL + 'TOPIC':{width + 5}}  Every template of one topic",
        "",
        "Topics, with their templates and difficulty (1 to 3)",
    ]
    topic = ""
    for exercise in bank.exercises.values():
        if exercise.topic != topic:
            lines.append(f"  {(topic := exercise.topic)}")
        template = exercise.template
        lines.append(
            f"    {exercise.name:{width}}  {template.difficulty}  {in_language(template.title, 'en')}"
        )
    return "\n".join(lines)
