from calculators.engines.conventions import Conventions, Scenario
from calculators.forms.birth import BirthForm
from calculators.forms.couple import BAZI

_CONVENTIONS = Conventions().parameters()


class BaziForm(BirthForm):
    tradition = BAZI
    defaults = {"scenario": Scenario.MARRIAGE, **BirthForm.defaults, **_CONVENTIONS}

    @property
    def scenario(self) -> Scenario:
        return Scenario(self.chosen("scenario"))

    @property
    def conventions(self) -> Conventions:
        return Conventions(*map(self.chosen, _CONVENTIONS))
