"""Puts a profile's models into the cache, so that the nodes need no network: fetch_models.py PROFILE."""

import logging
import sys

from kl_anon_core.errors import KlAnonError
from kl_anon_core.pipeline import Pipeline
from kl_anon_core.settings import load_settings

logging.basicConfig(format="%(message)s")
logging.getLogger("kl_anon_core").setLevel(logging.INFO)
try:
    Pipeline(load_settings(profile=sys.argv[1]))
except KlAnonError as error:
    sys.exit(f"kl-anon: {error}")
