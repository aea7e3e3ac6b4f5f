from calculators.forms.birth import BirthForm
from calculators.forms.couple import SAJU


class SajuForm(BirthForm):
    tradition = SAJU
