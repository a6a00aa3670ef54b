"""Every kind of store that tests and benchmarks can run on, and one way to start each."""

import os
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import pytest

from tests.fakes.shops import read_catalogue


@dataclass(frozen=True)
class Kind:
    name: str
    module: str
    address_variable: str = ""  # a real store runs already, where this environment variable says

    def running(self, catalogue=None):
        """A real store outlives its `running`, which must put back on sale whatever was withdrawn."""
        return import_module(self.module).running(catalogue or self.usual_catalogue())

    def usual_catalogue(self):
        if self.address_variable:
            return read_catalogue(Path(os.environ["SCOOPSIE_DATA"], "stores", "outdoors.json"))
        return read_catalogue()

    def lacks(self):
        """Why it cannot run here, if it cannot."""
        if self.address_variable:
            for variable in (self.address_variable, "SCOOPSIE_DATA"):
                if not os.environ.get(variable):
                    return f"{variable} is not set"
        return ""


STAND_INS = [
    Kind(name, f"tests.fakes.shops.{name}") for name in ("woocommerce", "medusa", "ucp_rest", "ucp_mcp", "mapped")
]
REAL = [
    Kind("real_woocommerce", "tests.stores.woocommerce", "SCOOPSIE_TEST_WOOCOMMERCE"),
    Kind("real_medusa", "tests.stores.medusa", "SCOOPSIE_TEST_MEDUSA"),
]
KINDS = {kind.name: kind for kind in STAND_INS + REAL}


def each_of(kinds):
    """Parameters for pytest. Their ids let `-k real` select the real stores."""
    return [
        pytest.param(kind, id=kind.name, marks=pytest.mark.skipif(bool(kind.lacks()), reason=kind.lacks()))
        for kind in kinds
    ]
