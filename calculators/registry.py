"""The calculators. URLs, navigation, the home page, the sitemap and the admin all read this."""

from calculators.views import bazi, names, saju

CALCULATORS = (names.CALCULATOR, bazi.CALCULATOR, saju.CALCULATOR)
