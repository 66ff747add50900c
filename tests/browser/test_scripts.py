import re
from graphlib import TopologicalSorter

from tests.machine import ROOT

IMPORT = re.compile(r'^(?:import|export)\b[^;"]*"\.\.?/([\w.-]+)";', re.MULTILINE)


def test_no_scripts_import_each_other_and_the_socket_knows_nothing_of_the_page():
    scripts = (ROOT / "static/js").rglob("*.js")
    imports = {each.name: IMPORT.findall(each.read_text("utf-8")) for each in scripts}
    assert set(TopologicalSorter(imports).static_order()) == set(imports)
    assert imports["socket.js"] == ["sign-in.js"]
