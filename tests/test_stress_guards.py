import pytest

from benchmarks.stress.drills import DRILLS
from benchmarks.stress.guards import ROOT, read_guards
from benchmarks.stress.ledger import FAULTS

GUARDS = read_guards()


@pytest.mark.parametrize("guard", GUARDS.values(), ids=GUARDS)
def test_each_guard_is_still_where_its_removal_looks_for_it(guard):
    source = (ROOT / guard.file).read_text()
    assert source.count(guard.old) == 1, "Update benchmarks/stress/guards.toml"
    compile(source.replace(guard.old, guard.new), guard.file, "exec")
    assert guard.drill in DRILLS
    assert guard.fault in FAULTS
