import pytest
from playwright.sync_api import expect

from tests.media import photo


@pytest.mark.thorough
def test_a_handout_goes_from_the_table_to_the_shelf_and_into_the_scenario(demo):
    gm, phone, questions = demo.gm, demo.mio, []
    gm.page.on("dialog", lambda question: (questions.append(question.message), question.dismiss()))
    gm.open("#start")
    gm.submit()
    gm.panel("handouts")
    phone.panel("handouts")
    gm.open("#add-handout")
    gm.attach("new_picture", photo())
    gm.submit(name="Token", text="One way.")
    token = ".handouts > li:has-text('Token')"
    gm.tap(f"{token} [hx-post$='/show/']")
    expect(phone(token)).to_be_visible()
    gm(f"{token} [hx-post$='/hide/']").click()
    gm.tap(f"{token} [hx-post$='/put-away/']")
    expect(phone(token)).to_be_hidden()

    phone.follow("#region-handouts a[href$='/shelf/']")
    expect(phone(".shelved")).to_contain_text("One way.")
    expect(phone(".shelved img")).to_have_js_property("naturalWidth", 64)
    phone.shoot("shelf", whole=True)

    gm.follow(".top nav a[href$='/shelf/']")
    gm.follow("main a[href$='/scenario/']")
    gm.shoot("keeping", whole=True)
    gm.tap("#keeping li button")
    expect(gm("#keeping")).to_contain_text("nothing left to keep")
    gm.follow("#original")
    expect(gm(".copy-in-play")).to_be_visible()
    gm.open("[aria-label='Edit: Token']")
    gm("#dialog .danger").click()
    assert questions == [
        "Take it back? The players lose it from the table and the shelf.",
        "Delete Token?\nIts picture stays among the uploads.",
    ]
