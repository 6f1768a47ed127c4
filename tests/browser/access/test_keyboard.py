"""The course by keyboard alone, on a wide screen and on a narrow one."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.access import (
    DESKTOP,
    NO_PYTHON,
    NO_TRANSITIONS,
    PHONE,
    open_folds,
    pages_with_every_kind,
    wait_for_widgets,
)

pytestmark = pytest.mark.slow

MOST_STOPS = 600
CONTROLS = re.compile(r'data-(?:widget|kind)="[\w-]+"|scene-orbit|scene-grip')
# Arrows choose within a radio group.
ONE_STOP = ".cell-code, [role=radiogroup], fieldset:has([type=radio])"
# Notes the focused element as reached, and tells what is wrong with it.
STOP = """async ([end, oneStop]) => {
  await new Promise(requestAnimationFrame);
  const stop = document.activeElement;
  if (stop === document.body) return { last: true, arrows: 0, faults: [] };
  (window.reached ??= new Set()).add(stop.closest(oneStop) ?? stop);
  const ringed = (part) => part && getComputedStyle(part).outlineStyle !== 'none';
  const shown = stop.matches('input') && stop.closest('label') || stop;
  const uncovered = [...shown.getClientRects()].some(({ left, right, top, bottom }) => {
    const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
    const y = (Math.max(top, 0) + Math.min(bottom, innerHeight)) / 2;
    const over = document.elementFromPoint(x, y);
    return over && (shown.contains(over) || over.closest('article')?.contains(shown));
  });
  const faults = [];
  if (!uncovered || !shown.checkVisibility({ visibilityProperty: true })) faults.push('out of sight');
  if (![stop, shown, stop.closest('.md-search__form')].some(ringed) && !stop.closest('.cm-editor')) faults.push('no ring');
  const last = stop === [...document.querySelectorAll(end)].at(-1);
  const tools = [...stop.closest('[role=toolbar]')?.querySelectorAll('button') ?? []];
  const arrows = tools.some((tool) => tool.tabIndex < 0 && !tool.repeat) ? tools.length : 0;
  return { last, arrows, faults: faults.map((fault) => `${fault}: ${stop.outerHTML.slice(0, 140)}`) };
}"""
# A cloud of draggable points is one stop.
SHOWN = """[...document.querySelectorAll('a[href], button, input, select, textarea, summary, [tabindex="0"]')]
  .filter((part) => !part.matches(':disabled') && part.checkVisibility({ visibilityProperty: true }))"""
# Takes out of the walk the controls of a kind that was met before, and returns the kinds met so far.
SKIP_REPEATS = f"""(kinds) => {{
  const met = new Set(kinds);
  for (const part of {SHOWN}) {{
    if (part.closest('{ONE_STOP}, .md-footer')) continue;
    const names = [part.parentElement, part].map((each) => [each.localName, each.type, ...each.classList]);
    const kind = [part.closest('[data-widget]')?.dataset.widget, part.tabIndex, ...names].join();
    if (met.has(kind)) Object.assign(part, {{ tabIndex: -1, repeat: true }}); // a redraw would wipe an attribute
    met.add(kind);
  }}
  return [...met];
}}"""
UNREACHED = f"""() => {SHOWN}
  .filter((part) => !part.repeat)
  .filter((part) => !reached.has(part.closest('{ONE_STOP}') ?? part))
  .map((part) => `never reached: ${{part.outerHTML.slice(0, 140)}}`)"""


@pytest.fixture(params=[DESKTOP, PHONE], ids=["wide", "narrow"])
def reader(request, new_page):
    page = new_page(viewport=request.param)
    page.add_init_script(NO_PYTHON)
    return page


def tab_to(page, target, key="Tab"):
    for _ in range(MOST_STOPS):
        if target.evaluate_all("all => all.includes(document.activeElement)"):
            return
        page.keyboard.press(key)
    pytest.fail(f"{key} never reaches {target}")


def walk(page, key="Tab", end=".md-footer a"):
    """Presses the key until the last element that matches `end` has the focus."""
    page.add_style_tag(content=NO_TRANSITIONS)
    faults = []
    for _ in range(2 * page.evaluate(f"{SHOWN}.length")):
        page.keyboard.press(key)
        stop = page.evaluate(STOP, [end, ONE_STOP])
        faults += stop["faults"]
        for _ in range(stop["arrows"]):  # a toolbar may be one stop, which the arrows go round
            page.keyboard.press("ArrowRight")
            faults += page.evaluate(STOP, [end, ONE_STOP])["faults"]
        if stop["last"]:
            return faults
    return [*faults, f"{key} is trapped"]


@pytest.mark.parametrize(
    "whole", [False, pytest.param(True, marks=pytest.mark.audit)], ids=["kinds", "whole"]
)
def test_tab_reaches_every_control_and_shows_where_it_is(reader, site, site_url, whole):
    problems, met = [], []
    for address in pages_with_every_kind(site, CONTROLS.findall):
        reader.goto(site_url + address)
        wait_for_widgets(reader)
        open_folds(reader)
        if not whole:
            met = reader.evaluate(SKIP_REPEATS, met)
        problems += [f"/{address}: {fault}" for fault in walk(reader) + reader.evaluate(UNREACHED)]
    assert not problems, "\n".join(problems)


def test_going_backwards_the_focus_is_never_under_the_header(reader, site_url):
    reader.goto(site_url + "erreur/droite/")
    wait_for_widgets(reader)
    reader.locator(".md-footer a").last.focus()
    assert walk(reader, "Shift+Tab", ".md-skip") == []


def test_the_skip_link_leads_past_the_navigation(reader, site_url):
    reader.goto(site_url + "erreur/droite/")
    reader.keyboard.press("Tab")
    expect(reader.get_by_role("link", name="Aller au contenu")).to_be_focused()
    reader.keyboard.press("Enter")
    reader.keyboard.press("Tab")
    expect(reader.locator("article :focus")).to_have_count(1)


def test_the_contents_lead_to_another_chapter(reader, site_url):
    reader.goto(site_url)
    contents = reader.get_by_role("navigation", name="Sommaire du cours")
    if reader.viewport_size == PHONE:
        opener = reader.get_by_role("button", name="Sommaire", exact=True)
        tab_to(reader, opener)
        reader.keyboard.press("Enter")
        reader.keyboard.press("Tab")
        expect(contents.locator(":focus")).to_have_count(1)
        reader.keyboard.press("Escape")
        expect(contents).to_be_hidden()
        expect(opener).to_be_focused()
        reader.keyboard.press("Space")
    tab_to(reader, contents.locator("summary", has_text="1. "))
    reader.keyboard.press("Enter")
    tab_to(reader, contents.get_by_role("link", name="La surface d’erreur"))
    reader.keyboard.press("Enter")
    expect(reader.get_by_role("heading", name="La surface d’erreur")).to_be_focused()
    expect(contents).to_be_visible(visible=reader.viewport_size == DESKTOP)


def test_the_theme_is_switched_and_kept(reader, site_url):
    reader.goto(site_url)
    tab_to(reader, reader.get_by_role("button", name="Passer au thème sombre"))
    reader.keyboard.press("Enter")
    expect(reader.get_by_role("button", name="Passer au thème clair")).to_be_focused()
    reader.reload()
    expect(reader.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_a_search_leads_to_a_result_or_is_left_with_escape(reader, site_url):
    reader.goto(site_url)
    results = reader.locator(".md-search-result__link")
    start = reader.get_by_role("button" if reader.viewport_size == PHONE else "textbox", name="Rechercher")
    tab_to(reader, start)
    for word, key in [("cuvette", "Escape"), ("lasso", "Tab")]:
        if reader.viewport_size == PHONE:
            reader.keyboard.press("Enter")
        reader.keyboard.press("Control+a")
        reader.keyboard.insert_text(word)  # letter by letter, later results would replace the first ones
        reader.keyboard.press("End")
        expect(results.locator("mark", has_text=word).first).to_be_visible()
        reader.keyboard.press(key)
        if key == "Escape":
            expect(results.first).to_be_hidden()
            expect(start).to_be_focused()
    tab_to(reader, results)
    address = reader.evaluate("document.activeElement.href")
    reader.keyboard.press("Enter")
    expect(reader).to_have_url(address)
    expect(results.first).to_be_hidden()


def test_no_single_letter_is_a_shortcut(page, site_url):
    page.add_init_script(NO_PYTHON)
    page.goto(site_url + "erreur/droite/")
    wait_for_widgets(page)
    page.evaluate("addEventListener('keydown', (key) => (window.taken ??= []).push(key.defaultPrevented))")
    page.keyboard.type("sfnp/,.")
    assert page.evaluate("taken") == [False] * 7
    assert page.evaluate("document.activeElement === document.body && !document.querySelector('.loading')")
    expect(page).to_have_url(site_url + "erreur/droite/")
