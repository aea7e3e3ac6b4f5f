#!/bin/sh
# Bring each language's django.po up to date with the labels in the code and templates.
set -eu
cd "$(dirname "$0")/.."
template=calculators/locale/django.pot
uv run pybabel -q extract -F pyproject.toml -c Translators: --add-location=file --width=100 \
    --project=compatsite -o "$template" calculators templates
uv run pybabel -q update -D django -d calculators/locale -i "$template" --width=100 \
    --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date
