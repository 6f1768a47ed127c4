"""Before Python: stored frames answer a first gesture, and whatever they cannot show is marked."""

import pytest
from playwright.sync_api import expect

from tests.support.cells import PHONE
from tests.support.live_scenes import (
    Withheld,
    centre,
    current_picture,
    follow,
    picture,
    place,
    readout,
    settled,
    touch,
)
from tests.support.student import editor

pytestmark = pytest.mark.slow

GESTURES = [
    ("slider", "Biais b", "End"),
    ("slider", "Pénalité lambda", "ArrowRight"),
    ("slider", "C", "Home"),
    ("radio", "Sinus", "ArrowRight"),
    ("switch", "Bande", "Space"),
    ("button", "Nouveau tirage", "Enter"),
    ("button", "Optimum", "Enter"),
]


def opened(page, url):
    follow(page, url)
    scene = page.locator("[data-scene][data-mounted]")
    scene.evaluate("scene => scene.scrollIntoView()")
    return scene


def press(scene, name):
    scene.get_by_role("button", name=name).click()


def assert_waiting(scene):
    expect(scene).to_have_attribute("data-stale", "")
    assert "attente" in scene.locator(".scene-view").evaluate(
        "view => getComputedStyle(view, '::after').content"
    )
    expect(scene.locator(".scene-readouts dd").first).to_have_css("opacity", "0.25")
    press(scene, "Télécharger l’image")
    expect(scene.locator(".scene-hint")).to_contain_text("ne peut pas être téléchargée")


def each_gesture(scene):
    seen = []
    for role, name, key in GESTURES:
        press(scene, "Réinitialiser")
        scene.get_by_role(role, name=name, exact=True).press(key)
        seen.append((current_picture(scene), scene.locator(".scene-results").inner_text()))
    return seen


def test_each_kind_of_control_answers_without_python_and_python_takes_over_unnoticed(new_page, samples_url):
    page = new_page(**PHONE)
    python, fetched, downloads = Withheld(page), [], []
    page.on("request", lambda request: request.url.endswith(".frames") and fetched.append(request.url))
    page.on("download", lambda download: downloads.append(download))

    scene = opened(page, samples_url + "vallee/?lien=1&figure-essai-vallee.eta=0.29")
    current_picture(scene)
    expect(scene.locator(".scene-note")).to_contain_text("diverge")
    assert len(fetched) == 1
    press(scene, "Réinitialiser")
    scene.get_by_role("slider", name="Itération").fill("36")
    press(scene, "Lecture")
    expect(scene.locator("[data-control=t] .scene-value")).to_have_text("40")
    current_picture(scene)
    scene.get_by_role("slider", name="Pas eta").press("End")
    assert_waiting(scene)

    scene = opened(page, samples_url + "relief/")
    frame = scene.locator(".scene-frame").first
    label = frame.locator(".scene-label", has_text="Pente")
    before = centre(label)
    touch(page, (place(frame, 0.3, 0.5), place(frame, 0.5, 0.5)))
    turned = current_picture(scene)
    assert centre(label) != pytest.approx(before, abs=10)
    # The relief is too heavy for a frame at each notch: a finger is led to the nearest.
    slider = scene.get_by_role("slider", name="Hauteur")
    slider.scroll_into_view_if_needed()
    touch(page, (place(slider, 0.5, 0.5), place(slider, 0.171, 0.5)))
    assert not current_picture(scene).resembles(turned)
    assert float(slider.input_value()) == pytest.approx(0.28, abs=0.1)

    scene = opened(page, samples_url + "commandes/")
    grip = scene.get_by_role("slider", name="point 1 ")
    home = grip.get_attribute("style")
    stored = each_gesture(scene)
    press(scene, "Réinitialiser")
    first = current_picture(scene)
    for name in ("point 1 ", "Position"):
        scene.get_by_role("slider", name=name).press("Shift+ArrowRight")
        assert_waiting(scene)
        press(scene, "Réinitialiser")
        assert current_picture(scene) == first
    assert grip.get_attribute("style") == home
    scene.get_by_role("slider", name="Biais b").fill("-1.24")
    last = current_picture(scene)
    expect(scene).not_to_have_attribute("data-state", "live")
    assert not downloads

    scene.evaluate("""scene => new MutationObserver(() => window.marked = true)
      .observe(scene, {attributeFilter: ['data-stale']})""")
    python.release()
    assert picture(scene).resembles(last)
    assert not last.resembles(first)
    expect(readout(settled(scene), "Biais")).to_have_text("−1,24")
    assert not page.evaluate("window.marked")
    for (stored_picture, stored_text), (live_picture, live_text) in zip(
        stored, each_gesture(scene), strict=True
    ):
        assert stored_picture.resembles(live_picture)
        assert stored_text == live_text


def test_a_3d_view_is_drawn_on_sight_then_turns_and_resets_with_no_network(new_page, samples_url):
    page = new_page(**PHONE)
    scene = opened(page, samples_url + "relief/")
    first = current_picture(scene)
    expect(scene).to_have_attribute("data-state", "static")
    Withheld(page)
    page.context.route("**/*.frames", lambda route: route.abort())
    frame = scene.locator(".scene-frame").first
    touch(page, (place(frame, 0.3, 0.5), place(frame, 0.5, 0.5)))
    assert not current_picture(scene).resembles(first)
    press(scene, "Réinitialiser")
    assert current_picture(scene) == first


@pytest.mark.parametrize("handle_first", [True, False])
def test_of_a_handle_and_its_slider_the_later_gesture_stands_when_python_arrives(
    new_page, samples_url, handle_first
):
    page = new_page(**PHONE)
    python = Withheld(page)
    scene = opened(page, samples_url + "commandes/")
    handle, slider = (scene.get_by_role("slider", name=name) for name in ("Position", "Biais b"))
    if handle_first:
        handle.press("Shift+ArrowRight")
        slider.press("End")
    else:
        slider.press("End")
        current_picture(scene)
        handle.press("Shift+ArrowRight")
    press(scene, "Copier le lien")
    expect(scene.locator(".scene-hint")).to_contain_text("sans le déplacement")
    python.release()
    expect(readout(settled(scene), "Biais")).to_have_text("2" if handle_first else "1,4")


@pytest.mark.parametrize(
    ("gestures", "expected"),
    [("AaB", ["10", "6"]), ("AaBA", ["7", "6"]), ("ABbA", ["7", "10"]), ("ABba", ["10", "10"])],
)
def test_two_handles_and_their_sliders_act_in_the_order_of_the_gestures(
    new_page, samples_url, gestures, expected
):
    page = new_page(**PHONE)
    python = Withheld(page)
    scene = opened(page, samples_url + "poignees/")
    for name in gestures:
        kind, key = ("Poignée", "Shift+ArrowRight") if name.isupper() else ("Curseur", "End")
        scene.get_by_role("slider", name=f"{kind} {name}").press(key)
    python.release()
    expect(settled(scene).locator(".scene-readouts dd")).to_have_text(expected)


def test_the_code_is_read_and_edited_before_python_and_runs_when_it_arrives(new_page, samples_url):
    page = new_page(**PHONE)
    python = Withheld(page)
    scene = opened(page, samples_url + "vallee/")
    press(scene, "Voir le code")
    expect(editor(scene)).to_contain_text("def figure(")
    editor(scene).fill("print('déjà', 6 * 7)")
    press(scene, "Exécuter")
    expect(scene.locator(".scene-code")).to_contain_text("Chargement de Python")
    python.release()
    expect(scene.locator(".output")).to_contain_text("déjà 42")


def test_python_gives_the_code_that_a_new_deployment_has_moved(new_page, samples_url):
    page = new_page(**PHONE)
    page.context.route("**/assets/frames-*/**", lambda route: route.fulfill(status=404, body="Introuvable"))
    scene = opened(page, samples_url + "vallee/")
    press(scene, "Voir le code")
    expect(editor(scene)).to_contain_text("def figure(")


def test_a_phone_opens_a_link_on_the_panel_that_was_turned(new_page, samples_url):
    page = new_page(**PHONE)
    Withheld(page)
    scene = opened(page, samples_url + "relief/?lien=1&vues.figure-essai-relief={%221%22:[80,20,1,0,0]}")
    expect(scene.get_by_role("button", name="Droite")).to_have_attribute("aria-pressed", "true")
