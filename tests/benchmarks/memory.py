"""A worker's memory over 100,000 varied requests, then the cost of large input under a cap."""

import socket
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import quote

import psutil

from calculators.engines.conventions import Scenario
from tests.benchmarks.births import birth, query
from tests.benchmarks.client import Client
from tests.server import Server
from tests.support import BAZI, MINA, NAMES, PREFIXES, SAJU, couple

REQUESTS = 100_000
HEADROOM = 32 * 2**20  # The cap: what the worker has when warm, plus this.


def varied(random):
    word = "".join(random.choices("abcdeilnorsé서울北", k=random.randint(1, 12)))
    pair = query(birth(random), birth(random))
    calendar = random.choice(["gregorian", "chinese-lunar", "korean-lunar"])
    pair += f"&a-calendar={calendar}&scenario={random.choice(list(Scenario))}"
    return random.choice(list(PREFIXES.values())) + random.choice(
        [
            f"{BAZI}?{pair}",
            f"{BAZI}result.json?{pair}",
            f"{SAJU}?{pair}",
            f"{SAJU}result.json?{pair}&a-place={quote(word)}",
            f"{BAZI}result.json?{pair}&b-zone={quote(word)}",
            f"{NAMES}?name1={quote(word)}&name2=Jordan",
            f"/places.json?q={quote(word)}",
            f"/{quote(word)}/",
        ]
    )


def cost(client, path):
    def once():
        started = perf_counter()
        client.get(path)
        return perf_counter() - started

    return median(once() for _ in range(50))


def refusal(server, head, size):
    """The status line, and how long it took, for a request padded to `size` bytes."""
    started = perf_counter()
    with socket.create_connection(("127.0.0.1", server.port), timeout=5) as connection:
        with suppress(ConnectionError):  # The server may hang up before it has all been sent.
            connection.sendall(head.replace(b"@", b"x" * size))
        status = connection.recv(12).decode()
    return f"{status} in {(perf_counter() - started) * 1000:.0f} ms"


def main(home):
    random = Random(2)
    with Server(home) as server:
        client = Client(server)
        worker = max(server.workers, key=lambda process: process.memory_info().rss)
        for number in range(1, REQUESTS + 1):
            assert client.get(varied(random)) in (200, 400, 404)
            if number % (REQUESTS // 10) == 0:
                print(f"{number:7,} requests: {worker.memory_info().rss / 1e6:.1f} MB", flush=True)

        worker.rlimit(psutil.RLIMIT_AS, (worker.memory_info().vms + HEADROOM,) * 2)
        for name, path, usual in (
            ("names", f"{NAMES}?name1=@&name2=@", quote("José María García ")),
            ("unknown town", f"{BAZI}?{couple(MINA)}&a-place=@", quote("Villanueva Perdida ")),
            ("whole query", f"{BAZI}?@", f"{query(birth(random), birth(random))}&"),
        ):
            once, tenfold = (cost(client, path.replace("@", usual * n)) for n in (1, 10))
            print(f"Ten times the usual input, {name}: {tenfold / once:.1f} times the cost")
        get = b"GET /?@ HTTP/1.1\r\nHost: localhost\r\n\r\n"
        for size in (20_000, 50_000_000):
            print(f"A query of {size:,} bytes: {refusal(server, get, size)}")
        post = (
            b"POST /admin/login/ HTTP/1.1\r\nHost: localhost\r\nContent-Length: 50000000\r\n\r\n@"
        )
        print(f"A body of 50,000,000 bytes: {refusal(server, post, 50_000_000)}")
        assert worker.is_running()
        assert Client(server).get("/") == 200


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder))
