"""The tree, its search and filters, the URL and the keyboard."""

import pytest

from page.nights import LONG_SUBTESTS


@pytest.fixture
def tree(page, report):
    page.open(report, "#view=tests")
    return page


def cells_of(page, label):
    return page.script(
        "return [...arguments[0].closest('.line').querySelectorAll('.cell .words')]"
        ".map((words) => words.textContent)", page.one("#tree .label", label))


def test_groups_unfold_to_a_column_for_each_run(tree):
    assert tree.texts(".heading .cell") == ["night-1", "night-2"]
    assert "store" not in tree.tree
    assert cells_of(tree, "images") == ["1 pass", "1 problem"]
    tree.click(".label", "math")
    assert cells_of(tree, "store") == ["pass", "fail"]
    assert cells_of(tree, "removed") == ["pass", "notrun"]
    tree.click(".label", "math")
    assert "store" not in tree.tree


@pytest.mark.parametrize("query, leaves", [
    ("STORE", ["wrong", "right"]),
    ("wrong math", ["wrong"]),
    ("math@store@ri", ["right"]),
    ("math@ri", []),
    (".*", []),
])
def test_search(tree, query, leaves):
    tree.click("#search")
    tree.press(query)
    assert tree.texts("#tree .line:not([aria-expanded]) .label") == leaves
    assert tree.text("#matches").startswith(f"{len(leaves)} match")


def test_filters_combine_and_are_kept_in_the_url(tree):
    tree.click("[data-status=fail]")
    failing = tree.tree
    assert {"paint", "wrong", "log"} <= set(failing) and "right" not in failing
    tree.click("[data-change=regression]")
    regressed = tree.tree
    assert {"paint", "wrong"} <= set(regressed) and not {"log", "first"} & set(regressed)
    tree.click(".label", "wrong")

    tree.reload()
    assert tree.tree == regressed and tree.text("#detail h2") == "wrong"
    assert len(tree.all(".chip[aria-pressed=true]")) == 2
    tree.back()
    assert not tree.one("#detail").is_displayed()
    tree.back()
    assert tree.tree == failing
    tree.click("#clear")
    assert tree.state == {"view": "tests"}


def test_search_is_one_step_back(tree):
    tree.press("/", *"slow")
    assert tree.state["q"] == "slow"
    tree.back()
    assert tree.one("#search").get_property("value") == "" and "crashes" in tree.tree


def test_cell_opens_its_own_run(tree):
    tree.press("/", "wrong")
    tree.click(".line:last-child [data-run='0']")
    assert "in night-1" in tree.text(".outcome") and not tree.all(".mismatch")


def test_only_the_lines_in_view_are_drawn(page, report):
    page.open(report, "#view=tests&q=case")
    page.click(".line:last-child .twisty")
    assert LONG_SUBTESTS[0] in page.tree and len(page.tree) < 50
    page.script("document.getElementById('tree').scrollTop = 1e6")
    page.wait_for(lambda: LONG_SUBTESTS[-1] in page.tree)
    assert page.is_in_view(page.one(".label", LONG_SUBTESTS[-1])) and len(page.tree) < 50
    page.script("document.getElementById('tree').scrollTop -= 300")
    page.wait_for(lambda: LONG_SUBTESTS[-1] not in page.tree)
    first = LONG_SUBTESTS.index(page.tree[0])
    assert page.tree == LONG_SUBTESTS[first:first + len(page.tree)]


def test_link_reveals_its_subtest(page, report):
    page.open(report, "#view=tests&test=long&subtest=case+250")
    assert page.text("#detail h2") == "case 250"
    # The detail narrows the tree, which then scrolls again.
    page.wait_for(lambda: page.script(
        "const line = document.querySelector('[aria-selected=true]').getBoundingClientRect();"
        "const tree = document.getElementById('tree').getBoundingClientRect();"
        "return tree.top < line.top && line.bottom <= tree.bottom + 1"))


def test_nonsense_in_the_url_is_survived(page, report):
    page.open(report, "#view=constructor&run=99&in=-1&status=x&test=%ZZ")
    assert page.all(".verdict.bad") and page.text("#detail h2") == "Not found"


def test_keyboard_alone(page, report):
    page.open(report)
    page.press("/", "store", "DOWN", "END")
    assert page.text(".cursor .label") == "right"
    page.press("ENTER")
    assert page.text("#detail h2") == "right"
    page.press("UP")
    page.wait_for(lambda: page.text("#detail h2") == "wrong")
    page.press("ESCAPE", "LEFT", "LEFT")
    assert "test" not in page.state and page.tree[-1] == page.text(".cursor .label") == "store"
    page.press("RIGHT", "RIGHT")
    assert page.text(".cursor .label") == "wrong"


def test_focus_goes_to_the_detail_and_back(page, report):
    page.open(report)
    page.one("#regression > h2 a").send_keys(page.keys.TAB)
    page.press("TAB")
    assert page.has_focus(".finding")
    page.press("ENTER")
    assert page.has_focus("#detail")
    page.press("ESCAPE")
    assert page.has_focus(".finding")
