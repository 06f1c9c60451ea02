"""import-linter compares siblings, and so cannot see a circle that runs through a package's own `__init__`."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp


def test_no_files_import_each_other_in_a_circle():
    plugins = [folder.name for folder in Path(__file__).parents[1].glob("plugins/*/playshelf_*")]
    graph = grimp.build_graph("playshelf", *plugins, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # Raises CycleError, which names the circle.
    assert order.index("playshelf.play.session") < order.index("playshelf.shell.shell")
