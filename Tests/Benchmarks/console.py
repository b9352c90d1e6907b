"""How soon the console's rate grid is on screen, and how smoothly it scrolls, in headless Chromium."""

import statistics

from Browser.chromium import ChromiumTab, start_chromium
from harness import Installation
from harness.staff import add_user

from Benchmarks.bench import Bench
from Benchmarks.hotels import NIGHTS, code_of, settings

WINDOW = (1440, 900)

# Resolves with the time since navigation at which a frame with every cell's value has been painted.
ON_SCREEN = """
window.onScreen = new Promise((resolve) => {
  const check = () => {
    const isFull = document.querySelector(".cell") && !document.querySelector(".cell.loading");
    requestAnimationFrame(isFull ? () => resolve(performance.now()) : check);
  };
  check();
});
"""

# Scrolls through every day and back, while going up and down the rows. Gives each frame's time, and whether
# any of its cells was still waiting for its value, since such a frame is cheaper to draw.
SCROLL = """
const [frameCount] = arguments;
const grid = document.querySelector(".grid");
const nextFrame = () => new Promise(requestAnimationFrame);
return (async () => {
  const frames = [];
  let last = await nextFrame();
  for (let frame = 1; frame <= frameCount; frame++) {
    const wave = (period) => 1 - Math.abs(frame % period / period * 2 - 1);
    grid.scrollTo(wave(1200) * (grid.scrollWidth - grid.clientWidth), wave(200) * 2000);
    const now = await nextFrame();
    frames.push({ time: now - last, waiting: Boolean(grid.querySelector(".cell.loading")) });
    last = now;
  }
  return frames;
})();
"""


def large_hotel(bench: Bench) -> Installation:
    """100 room types under five plans, two of which have prices of their own."""
    hotel = settings(code_of(0))
    hotel["rooms"] = [hotel["rooms"][0] | {"code": f"R{number}"} for number in range(100)]
    hotel["plans"] = hotel["plans"][:5]
    rows = [f"*,*,{night},{bench.random.randint(80, 280)},{bench.random.randint(1, 3)}\n" for night in NIGHTS]
    vacancy = bench.empty()
    vacancy.load(hotel, "room,plan,date,price,min_stay_arrival\n" + "".join(rows), flags=["--property", hotel["code"]])
    return vacancy


def measure(bench: Bench, tab: ChromiumTab, vacancy: Installation, products: int, targets: tuple[str, str]) -> None:
    server = vacancy.serve()
    tab.open(f"{server.url}/admin")
    for name, value in add_user(vacancy, server).cookies.items():
        tab.devtools("Network.setCookie", name=name, value=value, url=server.url)
    loads = []
    frames = []
    for _ in range(bench.options.rounds):
        tab.devtools("Network.clearBrowserCache")
        tab.open(f"{server.url}/admin")
        loads.append(tab.run("return window.onScreen"))
        assert int(tab.one(".grid", "node.ariaRowCount")) > products
        assert int(tab.one(".grid", "node.ariaColCount")) > len(NIGHTS)
        frames += tab.run(SCROLL, 120 if bench.options.toy else 1200)
    assert tab.script_errors() == []
    server.process.stop()

    size = f"{products} products × 730 days"
    spread = f"{statistics.median(loads):.0f} ms [{min(loads):.0f}–{max(loads):.0f}]"
    bench.report(f"Grid on screen, {size}", spread, targets[0], "from navigation, with an empty cache")
    times = [frame["time"] for frame in frames]
    # A frame that lasts three refreshes at 60 Hz can read as 50.1 ms.
    slow = sum(time > 50.5 for time in times)
    waiting = sum(frame["waiting"] for frame in frames)
    detail = f"median {statistics.median(times):.0f} ms; of {len(times)}, {slow} over 50 ms and {waiting} with blanks"
    bench.report(f"Longest frame, {size}", f"{max(times):.0f} ms", targets[1], detail)


def grid(bench: Bench) -> None:
    with start_chromium() as driver:
        driver.set_script_timeout(180)
        tab = ChromiumTab(driver)
        tab.emulate(WINDOW)
        tab.before_each_page(ON_SCREEN)
        measure(bench, tab, bench.installed(1), 72, ("≤ 1 s", "≤ 50 ms"))
        measure(bench, tab, large_hotel(bench), 500, ("≤ 2 s", "≤ 100 ms"))


SUITES = {"console": grid}
