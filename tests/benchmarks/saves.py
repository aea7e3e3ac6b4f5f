"""A site of 300 pages: what a save costs the next request in each language, and a worker's memory.

The cost is the time that the request takes beyond its usual time. Exits with 1 past a limit.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from tests.benchmarks.client import Client
from tests.editor import Editor
from tests.server import Server, eventually, manage
from tests.support import BAZI, PREFIXES, couple

PAGES, SAVES = 300, 22
LIMIT_MS, LIMIT_MB = 50, 150
BROWSING = (  # Between saves.
    "/admin/",
    "/admin/calculators/pages/",
    "/admin/calculators/text/?q=wedding+days",
    "/admin/calculators/document/pages.p1/change/",
    "/admin/calculators/preview/pages.p1/",
)
WRITE_PAGES = """
from calculators.models import Document
from calculators.storage.documents import LANGUAGES
for number in range({pages}):
    values = dict(address=f"page-{{number}}", order=str(number), status="published")
    for code, name in LANGUAGES.items():
        values[f"title-{{code}}"] = f"{{name}} {{number}}"
        line = f"Some **words** in {{name}}, and [a link](/page-{{number // 2}}/).\\n\\n"
        values[f"text-{{code}}"] = line * ({characters} // len(line))
    Document(pk=f"pages.p{{number}}").revise(values, "hana")
"""


def milliseconds(client, path):
    started = perf_counter()
    assert client.get(path) == 200, path
    return (perf_counter() - started) * 1000


def main(home, characters):
    paths = [f"{prefix}{BAZI}?{couple()}" for prefix in PREFIXES.values()]
    with Server(home) as server:
        server.add_editor("hana")
        command = WRITE_PAGES.format(pages=PAGES, characters=characters)
        manage(home, "shell", "--command", command).check_returncode()
        eventually(lambda: server.get(f"/page-{PAGES - 1}/")[0] == 200)
    with Server(home) as server:
        hana, client = Editor(server, "hana"), Client(server)
        worker = max(server.workers, key=lambda process: process.memory_info().rss)
        usual = {path: median(milliseconds(client, path) for _ in range(9)) for path in paths}
        costs, sizes = {path: [] for path in paths}, [worker.memory_info().rss / 1e6]
        for number in range(SAVES):
            hana.save("en.site.credit.text", words := f"Saved {number} times.")
            sleep(2)  # The worker looks for changes every second.
            for path in paths:
                costs[path].append(milliseconds(client, path) - usual[path])
            assert words in server.get("/")[1]
            hana.open(BROWSING[number % len(BROWSING)])
            sizes.append(worker.memory_info().rss / 1e6)
    cost, worst = max(map(median, costs.values())), max(map(max, costs.values()))
    print(f"A reading usually takes {median(usual.values()):.0f} ms")
    print(f"A save adds {cost:.0f} ms in the slowest language (median), and once {worst:.0f} ms")
    print(f"Memory: {sizes[0]:.0f} MB at first, and at most {max(sizes):.0f} MB over {SAVES} saves")
    return cost <= LIMIT_MS and max(sizes) <= LIMIT_MB


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--characters", type=int, default=4000, help="of a page in each language")
    with TemporaryDirectory() as folder:
        sys.exit(not main(Path(folder), parser.parse_args().characters))
