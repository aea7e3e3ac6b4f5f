from django.apps import AppConfig
from django.db.models.signals import post_migrate


class CalculatorsConfig(AppConfig):
    name = "calculators"
    verbose_name = "Site wording"

    def ready(self) -> None:
        from calculators.editing.setup import list_texts_and_editors

        post_migrate.connect(list_texts_and_editors, sender=self)
