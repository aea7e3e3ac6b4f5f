from collections.abc import Mapping
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from calculators.forms import respelling
from calculators.forms.base import CalculatorForm, Offer, check_length
from calculators.language.labels import _

DEFAULTS = {"name1": "Alex", "name2": "Jordan"}
_CODE = "inputError"  # The contract has one code for every refusal.


class NamesForm(CalculatorForm):
    name1 = forms.Field(required=False)
    name2 = forms.Field(required=False)

    @property
    def shown(self) -> Mapping[str, str]:
        return self.query if self.is_bound else DEFAULTS

    def field_label(self, name: str) -> str:
        return _("One name") if name == "name1" else _("The other name")

    def clean(self) -> dict[str, Any]:
        for field in DEFAULTS:
            try:
                self.cleaned_data[field] = self._respell(field, self.data.get(field, ""))
            except ValidationError as error:
                self.add_error(field, error)
        return self.cleaned_data

    def _respell(self, field: str, name: str) -> str:
        check_length(name, _CODE)
        try:
            spelled = respelling.respell(name)
        except respelling.DigitError:
            raise _refusal(
                _("Digits have no letter value. Spell them out or leave them out.")
            ) from None
        except respelling.SymbolError:
            raise _refusal(_("Emoji and symbols have no letter value. Leave them out.")) from None
        except respelling.ScriptError:
            if not (spelling := respelling.romanise(name)):
                raise _refusal(
                    _("This method counts Latin letters. Spell the name in them.")
                ) from None
            self.offers[field] = [Offer(spelling, spelling)]
            message = _(
                "This method counts Latin letters. Try “{spelling}”, or edit it to the spelling "
                "you use.",
                spelling=spelling,
            )
            raise _refusal(message) from None
        if not spelled:
            raise _refusal(_("Enter a name."))
        return spelled


def _refusal(message: str) -> ValidationError:
    return ValidationError(message, _CODE)
