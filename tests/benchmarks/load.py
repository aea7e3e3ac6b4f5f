"""wrk on loopback: 64 connections for 60 s of good and bad requests, while an editor saves."""

import json
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from calculators.replay import reference
from calculators.replay.cases import uniform
from tests.benchmarks.births import query
from tests.editor import Editor
from tests.server import Server
from tests.support import BAZI, NAMES, SAJU

HERE = Path(__file__).parent
CONNECTIONS, SECONDS = 64, 60


def cases():
    """Each expects text that only its own request gives. Pillars come from lunar-python."""
    random = Random(3)
    for number in range(300):
        a, b = uniform(random), uniform(random)
        pair = query((a, None), (b, None))
        pillars = dict(zip(reference.POSITIONS, reference.charts(a)["23"], strict=True))
        name = "".join(random.choices("abcdefghij", k=8))
        yield f"{BAZI}result.json?{pair}", 200, json.dumps(pillars, ensure_ascii=False)
        yield f"{BAZI}?{pair}", 200, f"{a.day} {a:%B %Y}"
        yield f"/ko{SAJU}?{pair}&a-zone=UTC&b-zone=UTC", 200, f"{b.year}년 {b.month}월 {b.day}일"
        yield f"{NAMES}?name1={name}&name2=Kim", 200, f"{name} &amp; Kim"
        yield f"{BAZI}?{pair}&a-place=zq{name}", 200, f'value="zq{name}"'
        yield f"/zh-hans{SAJU}result.json?{pair}&a-month=2&a-day=31", 400, f"{a.year}年2月"
        if number % 3 == 0:
            yield f"/{name}/", 404, "Page not found"


def wrk(server, rows):
    file = server.home / "cases.tsv"
    file.write_text("".join("{}\t{}\t{}\n".format(*row) for row in rows), "utf-8")
    options = [f"-t{CONNECTIONS}", f"-c{CONNECTIONS}", f"-d{SECONDS}s", "--timeout=10s"]
    command = ["wrk", *options, "-s", HERE / "load.lua", server.url, "--", file]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def main(folder):
    rows = list(cases())
    for workers in (1, 2):
        with Server(
            folder / f"empty{workers}", workers, (sys.executable, HERE / "empty.py")
        ) as server:
            line = wrk(server, [("/", 200, "ok")]).communicate()[0].splitlines()[-1]
            print(f"{workers} worker(s), empty view: {line}")
        with Server(folder / f"site{workers}", workers) as server:
            server.add_editor("hana")
            hana, load, saves = Editor(server, "hana"), wrk(server, rows), 0
            while load.poll() is None:
                saves += 1
                hana.save("en.bazi.verdict.balanced.text", f"Edit number {saves}.")
                time.sleep(1)
            line = load.communicate()[0].splitlines()[-1]
            print(f"{workers} worker(s), the site: {line}; {saves} saves")


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(Path(temporary))
