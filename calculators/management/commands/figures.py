import json
from typing import Any

from django.core.management import BaseCommand

from calculators.verification import figures


class Command(BaseCommand):
    help = "Recompute the frequencies and the replay's report that the pages quote."

    def handle(self, *args: Any, **options: Any) -> None:
        figures.FIGURES_FILE.write_text(json.dumps(figures.compute(), indent=1) + "\n", "utf-8")
        self.stdout.write(f"Wrote {figures.FIGURES_FILE}")
