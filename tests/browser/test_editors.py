from playwright.sync_api import expect

from tests.server import PASSWORD, eventually
from tests.support import SAJU, couple


def test_an_editor_finds_previews_saves_sees_and_reverts_a_text(open_tab, site):
    site.add_editor("hana")
    tab, visitor = open_tab(width=1280), open_tab()

    def shows(sentence):
        visitor.goto(f"{SAJU}?{couple()}")
        return sentence in visitor.inner_text("main")

    tab.goto("/admin/")
    tab.get_by_label("Username").fill("hana")
    tab.get_by_label("Password").fill(PASSWORD)
    tab.get_by_role("button", name="Log in").click()
    tab.get_by_role("link", name="Texts", exact=True).click()
    tab.locator("#searchbar").fill("old friends")
    tab.locator("#searchbar").press("Enter")
    tab.get_by_role("link", name="belong to the same trine").click()

    for wording in ("{a_animal} and **{b_animal}** get on.", "A second thought."):
        tab.get_by_label("Text", exact=True).fill(wording)
        tab.get_by_role("button", name="Preview").click()
        filled = wording.format(a_animal="Dragon", b_animal="Rat").replace("**", "")
        expect(tab.locator("#preview")).to_have_text(filled)
        assert not shows(filled)
        tab.get_by_role("button", name="Save").click()
        eventually(lambda filled=filled: shows(filled), 5)

    tab.get_by_role("button", name="Revert to this").click()
    eventually(lambda: shows("Dragon and Rat get on."), 5)
    tab.get_by_role("button", name="Back to the shipped text").click()
    eventually(lambda: shows("old friends"), 5)
