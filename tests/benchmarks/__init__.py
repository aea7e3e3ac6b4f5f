"""Measurements, run by hand; docs/measurements.md has the commands and the figures."""

import os

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
