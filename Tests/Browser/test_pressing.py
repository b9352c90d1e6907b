"""The tests' own way of pressing, on a page that changes at the worst moment."""

import pytest
from Browser.browser import PHONE, in_both_browsers
from Browser.pressing import Saying

PAGE = """
<p><button id="wanted">Wanted</button></p>
<p><button id="other">Other</button></p>
<script>
  window.clicks = [];
  addEventListener("click", (event) => clicks.push(event.target.id));
  const move = () => wanted.parentNode.before(other.parentNode);
  const replace = () => wanted.replaceWith(wanted.cloneNode(true));
  %s
</script>
"""


@in_both_browsers
@pytest.mark.parametrize(
    ("hand", "moment", "change", "fault"),
    [
        ("click", "pointermove", "move", "moved"),
        ("click", "pointerdown", "replace", "was replaced"),
        ("touch", "pointerdown", "move", "moved"),
    ],
)
def test_a_press_fails_if_its_button_leaves_the_pointer(browser, site, hand, moment, change, fault):
    browser.emulate(PHONE)
    site.body = PAGE % f'addEventListener("{moment}", {change}, {{ once: true }});'
    browser.open(site.url)
    with pytest.raises(AssertionError, match=f"#wanted {fault} under the pointer"):
        getattr(browser, hand)("#wanted")


def test_a_press_waits_until_the_page_is_no_longer_busy(browser, site):
    # The page stays busy until it has been asked three times whether it is.
    busy = """let looks = 0;
      document.documentElement.hasAttribute = () => {
        if (++looks === 3) { move(); replace(); }
        return looks <= 3;
      };"""
    site.body = PAGE % busy
    browser.open(site.url)
    browser.click(Saying("button", "Wanted"))
    assert browser.run("return window.clicks") == ["wanted"]
    assert browser.all("button", "node.id") == ["other", "wanted"]
