"""The tests' own way of pressing, on a page that moves at the worst moment."""

import pytest
from Browser.browser import PHONE, in_both_browsers
from harness import wait_until

# The buttons change places once, as the first press comes down or just before.
PAGE = """
<p><button id="wanted">Wanted</button></p>
<p><button id="other">Other</button></p>
<script>
  window.clicks = [];
  addEventListener("click", (event) => clicks.push(event.target.id));
  addEventListener("%s", () => wanted.parentNode.before(other.parentNode), { once: true });
</script>
"""


@in_both_browsers
@pytest.mark.parametrize(
    ("hand", "moment"), [("click", "pointermove"), ("click", "pointerdown"), ("touch", "pointerdown")]
)
def test_a_press_follows_a_button_that_moves_and_counts_once(browser, site, hand, moment):
    browser.emulate(PHONE)
    site.body = PAGE % moment
    browser.open(site.url)
    getattr(browser, hand)("#wanted")
    assert wait_until(lambda: browser.run("return window.clicks"), "a click") == ["wanted"]
    assert browser.all("button", "node.id") == ["other", "wanted"]
