import re
from graphlib import TopologicalSorter

from tests.machine import ROOT

SCRIPTS = (ROOT / "static/js").resolve()
IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"(\.[^"]+)";', re.MULTILINE)


def imported_by(script):
    return [(script.parent / each).resolve() for each in IMPORT.findall(script.read_text("utf-8"))]


def test_no_scripts_import_each_other_and_the_socket_knows_nothing_of_the_page():
    imports = {each: imported_by(each) for each in SCRIPTS.rglob("*.js")}
    assert set(TopologicalSorter(imports).static_order()) == set(imports)
    assert imports[SCRIPTS / "socket.js"] == [SCRIPTS / "sign-in.js"]
