"""Contrast and labels on every tab, in light and dark, by axe-core."""

import re
from importlib.resources import files

import pandas as pd
from playwright.sync_api import expect

from tests.app.driving import drop, go_to, open_desk, serving, upload
from tests.app.made_up import GOOD, participants

RUBRIC = pd.DataFrame({"item": "鳥-飛行機", "criterion": ["空中を移動できる", "翼を持つ"], "points": [2, 1]})
VIOLATIONS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""


def themes(page):
    for theme in ("dark", "light"):
        page.evaluate("dark => document.body.classList.toggle('dark', dark)", theme == "dark")
        yield theme


def luminance(colour):
    channels = [float(number) / 255 for number in re.findall(r"[\d.]+", colour)[:3]]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def assert_outline_is_seen(page, control, edge):
    """axe-core measures only text. WCAG asks 3 to 1 of a control's outline."""
    read = f"node => [getComputedStyle(node).{edge}Color, getComputedStyle(node).backgroundColor]"
    for theme in themes(page):
        assert control.evaluate(f"node => getComputedStyle(node).{edge}Style") == "solid"
        darker, lighter = sorted(map(luminance, control.evaluate(read)))
        assert (lighter + 0.05) / (darker + 0.05) >= 3, theme


def test_every_tab_in_light_and_dark(visitor, model, tmp_path):
    found = []

    def check(tab):
        found.extend(f"{tab}, {theme}: {fault}" for theme in themes(page) for fault in page.evaluate(VIOLATIONS))

    with serving(model, rubric=RUBRIC, studies=tmp_path) as address:
        page = visitor.open(address)
        page.locator("#response input").fill("翼がある")
        page.keyboard.press("Enter")
        expect(page.locator("[data-score]")).to_be_visible()
        page.add_script_tag(content=(files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
        page.add_style_tag(content="* { transition: none !important; }")
        page.locator("#item input").click()
        page.keyboard.press("ArrowDown")
        assert_outline_is_seen(page, page.locator("[role=option].active"), "outline")
        page.keyboard.press("Escape")
        expect(page.get_by_role("listbox")).to_have_count(0)
        check("try")

        upload(page, "study.csv", participants(3, varied=0.3))
        page.evaluate("document.querySelectorAll('.label-wrap:not(.open)').forEach((fold) => fold.click())")
        assert_outline_is_seen(page, page.get_by_label("Read the files as I say"), "borderTop")
        drop(page, "more.csv", participants(3, seed=5))
        expect(page.locator("#plan")).to_be_visible()
        check("study")
        open_desk(page)
        check("review")

        go_to(page, "take")
        for number, response in enumerate(GOOD):
            page.locator("#questions input").nth(number).fill(response)
        page.click("#finish")
        page.locator("#total summary").click()
        check("take")

        page.get_by_role("tab", name="One person").click()
        page.locator("#person-items input[type=text]").first.fill(GOOD[0])
        check("person")
        page.get_by_role("tab", name="Your own test").click()
        expect(page.get_by_role("tabpanel").get_by_role("textbox").first).to_be_visible()
        check("own test")
        page.close()
    assert not found, "\n".join(found)
