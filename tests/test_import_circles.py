"""import-linter compares siblings, and so cannot see a circle that runs through a package's own `__init__`."""

from graphlib import TopologicalSorter

import grimp
from catalogues import PACKAGES


def test_no_files_import_each_other_in_a_circle():
    plugins = [package.name for package in PACKAGES]
    graph = grimp.build_graph(*plugins, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # Raises CycleError, which names the circle.
    assert order.index("playshelf.play.session") < order.index("playshelf.shell.shell")
