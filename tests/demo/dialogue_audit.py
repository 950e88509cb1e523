"""Reads the village's dialogue trees without playing them, and lists what is wrong.

The expressions are valid Python too, so `ast` parses them. Each call in a condition is a
question with a few possible answers. A line is reachable if some run of answers leads to it,
where a question keeps its answer until an effect might have changed it.
"""

import ast
import csv
import itertools
import json
import re
from functools import cache
from pathlib import Path

from relationship_meter import presets

VILLAGE = Path(__file__).parents[2] / "demo_scenes" / "village"
TASTES = ("loved", "liked", "disliked", "hated")
ITEMS = set(re.findall(r'^\t"(\w+)": "', (VILLAGE / "state/bag.gd").read_text(), re.M))
GOALS = set(re.findall(r'^\t"(\w+)": "', (VILLAGE / "state/diary.gd").read_text(), re.M))
SHEET = (VILLAGE / "village.cast.csv").read_text()
CAST = {row["id"]: row for row in csv.DictReader(SHEET.splitlines())}
# What the argument after the character's id names, by method.
NAMED_BY = {
    "at_least": "tiers",
    "opening_at_least": "tiers",
    "perform": "deeds",
    "axis": "axes",
    "is_open": "gates",
    "has_reached": "milestones",
}
RIFT_STAGES = ("none", "hurt", "cooling", "proving", "ready")


def load_trees():
    return {path.stem: json.loads(path.read_text()) for path in VILLAGE.glob("dialogue/*.json")}


def scene_of(character):
    return (VILLAGE / "folk" / f"{character}.tscn").read_text()


def names_of(character, kind):
    profile = presets.named(CAST[character]["profile"] or "classic")
    return [part.name for part in getattr(profile, kind)]


def tastes_of(character):
    cells = {taste: f"{CAST[character][taste]};{CAST['*'][taste]}" for taste in TASTES}
    return {taste: items for taste, cell in cells.items() if (items := re.findall(r"\w+", cell))}


def openings():
    """The (tree, section) pairs that a scene or the main script starts a talk with."""
    found = {("bram", "arrival"), ("rumour", "start"), ("ending", "start")}
    for scene in VILLAGE.rglob("*.tscn"):
        text = scene.read_text()
        for key, section in re.findall(r'dialogue = ExtResource\((".*")\)\n(section = .*)?', text):
            tree = re.search(rf'dialogue/(\w+)\.json" id={key}', text)[1]
            found.add((tree, section.split('"')[1] if section else "start"))
    return found


def entries(trees):
    """Every step and choice, with its place: (tree, section, step[, choice])."""
    for name, tree in trees.items():
        for section, steps in tree.items():
            for index, step in enumerate(steps if section != "who" else []):
                yield (name, section, index), step
                for number, choice in enumerate(step.get("choices", [])):
                    yield (name, section, index, number), choice


def expressions(entry):
    effects = entry.get("do", [])
    codes = [effects] if isinstance(effects, str) else list(effects)
    codes += [entry[key] for key in ("if", "each") if key in entry]
    for key in ("say", "tell", "text"):
        codes += re.findall(r"\{([^{}]+)\}", entry.get(key, ""))
    return [node for code in codes for node in ast.walk(ast.parse(code))]


def method_and_words(call):
    words = [a.value for a in call.args if isinstance(a, ast.Constant) and isinstance(a.value, str)]
    return ast.unparse(call.func), words


def answers(question):
    """What a question can give, when that is one of a set of names; else None."""
    asked = re.fullmatch(r"Relationships\.(\w+)\('(\w+)'\)(\.reaction)?", question)
    if asked and asked[1] in ("tier", "opening_tier"):
        return names_of(asked[2], "tiers")
    if asked and asked[3]:
        return ["neutral", *tastes_of(asked[2])]
    return RIFT_STAGES if question.endswith("get_rift_stage()") else None


def unknown_names(trees):
    characters = set(CAST)
    keys = recorded(trees, (".start_rumour", ".make_promise"))
    problems = []
    for place, entry in entries(trees):
        uses = [(entry["go"], trees[place[0]])] if "go" in entry else []
        uses += [(entry["item"], ITEMS)] if "item" in entry else []
        for node in expressions(entry):
            if isinstance(node, ast.Compare) and (known := answers(ast.unparse(node.left))):
                uses.append((node.comparators[0].value, known))
            if isinstance(node, ast.Call):
                uses += _names_in_call(node, place[0], characters, keys)
        problems += [f"{place}: unknown '{name}'" for name, known in uses if name not in known]
    return problems


def _names_in_call(call, tree, characters, keys):
    method, words = method_and_words(call)
    owner, _, verb = method.rpartition(".")
    if owner == "bag":
        return [(word, ITEMS) for word in words]
    if verb == "apply_changes":
        return [(key.value, names_of(tree, "axes")) for key in call.args[0].keys]
    if verb == "go_to":
        scene = VILLAGE / "places" / f"{words[0]}.tscn"
        text = scene.read_text() if scene.exists() else ""
        return [(words[1], re.findall(r'node name="(\w+)"', text))]
    if owner != "Relationships" and verb not in ("folk", "label", "was_cut_short"):
        return []
    if verb == "start_rumour":
        return [(known_by.value, characters) for known_by in call.args[2].elts]
    if verb in ("disprove", "knows", "has_promise", "keep_promise"):
        return [*((word, characters) for word in words[:-1]), (words[-1], keys)]
    if verb == "give_gift":
        return [(words[0], characters), *((word, ITEMS) for word in words[1:])]
    if verb in NAMED_BY and words[0] in characters:
        return [(words[1], names_of(words[0], NAMED_BY[verb]))]
    return [(words[0], characters)]


def recorded(trees, methods=(".note", ".remember")):
    """What some line gives to these methods: by default, the diary's events and memories."""
    calls = [n for _, entry in entries(trees) for n in expressions(entry) if type(n) is ast.Call]
    return {
        word
        for method, words in map(method_and_words, calls)
        if method.endswith(methods)
        for word in words
    }


def _questions(node, events):
    """Each question in a condition, with its possible answers."""
    if isinstance(node, ast.BoolOp):
        return {q: a for part in node.values for q, a in _questions(part, events).items()}
    if isinstance(node, ast.UnaryOp):
        return _questions(node.operand, events)
    if isinstance(node, ast.Compare):
        question = ast.unparse(node.left)
        return {question: answers(question) or (0, 1, 2, 3, 4, 100)}
    method, words = method_and_words(node) if isinstance(node, ast.Call) else ("", [])
    never = method.endswith((".has", ".today", ".remembers")) and words[0] not in events
    return {ast.unparse(node): (False,) if never else (False, True)}


@cache
def _truth_table(condition, events):
    parsed = ast.parse(condition, mode="eval").body
    questions = _questions(parsed, events)
    rows = []
    for chosen in itertools.product(*questions.values()):
        facts, code = dict(zip(questions, chosen, strict=True)), ast.unparse(parsed)
        for question, answer in facts.items():
            code = code.replace(question, repr(answer))
        rows.append((eval(code, {}), facts))
    return rows


def _outcomes(entry, facts, events):
    """Each (whether the condition holds, the facts that make it so)."""
    for holds, needed in _truth_table(entry["if"], events) if "if" in entry else [(True, {})]:
        if all(facts.get(question, answer) == answer for question, answer in needed.items()):
            yield holds, facts | needed


def unreachable(trees):
    events, reached, seen = frozenset(recorded(trees)), set(), set()
    queue = [((tree, section, 0), {}) for tree, section in openings()]

    def take(place, entry, facts, onward):
        reached.add(place)
        if "do" in entry or "choices" in entry:
            facts = {q: answer for q, answer in facts.items() if "opening_" in q}
        return ((place[0], entry["go"], 0) if "go" in entry else onward), facts

    while queue:
        place, facts = queue.pop()
        tree, section, index = place
        steps = trees[tree].get(section, [])
        if index >= len(steps) or (state := (place, frozenset(facts.items()))) in seen:
            continue
        seen.add(state)
        step, following = steps[index], (tree, section, index + 1)
        for holds, known in _outcomes(step, facts, events):
            after = take(place, step, known, following) if holds else (following, known)
            if not holds or "choices" not in step:
                queue.append(after)
                continue
            for number, choice in enumerate(step["choices"]):
                for offered, now in _outcomes(choice, after[1], events):
                    if offered:
                        queue.append(take((*place, number), choice, now, after[0]))
    return [place for place, _ in entries(trees) if place not in reached]
