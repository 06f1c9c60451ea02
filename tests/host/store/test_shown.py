"""The file of what each child is shown means what the clicks meant, and stays small."""

import copy
import random

import pytest
import tomli_w

from playshelf.children import shown_table
from playshelf.children.content_rules import ContentRules, Rule
from playshelf.store.notices import Notices

CHILDREN, ITEMS = ["ann", "bo", "cy", "di"], [f"{letter}.png" for letter in "abcdef"]
OLD = {
    "children": {
        "first": {"later": True, "except": ["a.png", "a.png"]},
        "bo": {"later": False, "except": ["a.png", "b.png"]},
    }
}


@pytest.fixture
def rules():
    return ContentRules(Notices())


def shown(data, child):
    rule = Rule.of(shown_table.table_in(data), [child])
    return "".join(key[0] for key in ("a.png", "b.png", "c.png", "new.png") if rule.shows(key))


def test_any_clicks_mean_what_they_would_with_a_list_for_each_child():
    dice, data = random.Random(0), {}
    later, decided = dict.fromkeys(CHILDREN, True), {child: {} for child in CHILDREN}
    for _click in range(400):
        who, keys, on = (
            dice.sample(CHILDREN, dice.randint(1, 4)),
            dice.sample(ITEMS, dice.randint(1, 6)),
            dice.random() < 0.5,
        )
        rule, switch = Rule.of(shown_table.table_in(data), who), dice.random() < 0.3
        (rule.with_later(on, keys) if switch else rule.showing(keys, on)).table.write_to(data)
        for child in who:
            if not switch:
                decided[child] |= dict.fromkeys(keys, on)
            elif later[child] != on:
                decided[child], later[child] = {key: decided[child].get(key, not on) for key in keys}, on
        for child in CHILDREN:
            rule = Rule.of(shown_table.table_in(data), [child])
            assert [rule.shows(key) for key in ITEMS] == [decided[child].get(key, later[child]) for key in ITEMS]
            assert rule.later == later[child]


def test_each_item_and_child_is_named_once_whatever_is_clicked(rules, home):
    children, items = [f"kid{number}x" for number in range(12)], [f"photo{number}.png" for number in range(200)]
    rules.change("slide", children, lambda rule: rule.showing(items, False))
    for child, item in zip(children, items, strict=False):
        rules.change("slide", [child], lambda rule, item=item: rule.showing([item], True))
    rule = rules.change("slide", children[::2], lambda rule: rule.with_later(False, items))
    text = (home / "data/shown/slide.toml").read_text()
    assert (text.count("photo"), text.count("kid")) == (200, 12)
    assert (rule.shows("photo0.png"), rule.shows("photo1.png"), rule.later) == (None, False, False)


def test_an_old_file_is_rewritten_with_its_meaning_and_children_can_be_renamed_and_taken_out(rules, home):
    (file := home / "data/shown/slide.toml").parent.mkdir(parents=True)
    file.write_text(tomli_w.dumps({"format": 1, **OLD}))
    assert rules.rule("slide", ["bo"]).shows("b.png") and "except" not in file.read_text()
    assert rules.rename_child("first", "ann")
    ann, bo = rules.rules("slide", ["ann", "bo"])
    assert (ann.shows("a.png"), ann.later, bo.shows("a.png"), bo.later) == (False, True, True, False)
    assert rules.remove_child("ann") and not any("ann" in each.read_text() for each in file.parent.glob("slide*"))
    bo = rules.rule("slide", ["bo"])
    assert (bo.shows("a.png"), bo.shows("c.png")) == (True, False)


def test_a_backup_adds_only_the_choices_of_children_who_have_none_here():
    ours = {}
    Rule.of(shown_table.table_in(ours), ["bo"]).showing(["c.png"], False).table.write_to(ours)
    shown_table.merge(ours, OLD, {"first": "ann"}, {"picture/a.png": "picture/b.png"})
    assert [shown(ours, child) for child in ("ann", "bo", "first")] == ["cn", "abn", "abcn"]
    shown_table.merge(again := copy.deepcopy(ours), OLD, {"first": "ann"}, {})
    assert again == ours


@pytest.mark.parametrize(
    "wrong", ['ids = ["a"]\nlater_hidden_from = "1-9999999999"', "hidden_from = {1 = [3]}", "ids = 3"]
)
def test_a_file_of_the_wrong_shape_is_set_aside(home, wrong):
    (file := home / "data/shown/slide.toml").parent.mkdir(parents=True)
    file.write_text(f"format = 2\n{wrong}")
    assert ContentRules(notices := Notices()).rule("slide", ["a"]).hides_nothing and "damaged" in notices.take()[0]
