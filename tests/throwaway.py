"""Writes throwaway plugins, laid out as an installer would, into a folder to put on sys.path or PYTHONPATH."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

EXTRAS = sorted(file.parent.name for file in Path(__file__).parents[1].glob("extras/*/pyproject.toml"))
"""These are installed too, wherever the tests run."""
VIEW = "from playshelf import Activity\n\nclass View(Activity): ...\n"


def hook(name, **fields):
    """The source of a plugin with one activity. `fields` add to its spec, or replace parts of it."""
    spec = {"id": name, "title": name.title(), "icon": "🎈", "activity": f"playshelf_{name}.view:View", **fields}
    return (
        "from playshelf import ActivitySpec, hookimpl\n\n"
        f"@hookimpl\ndef playshelf_activities():\n    return [ActivitySpec(**{spec!r})]\n"
    )


def install(site, name, source=None, *, before="", files=None, version="1.0", editable=False, **fields):
    """Installs the package `playshelf_<name>` with the entry point `name`, and gives the package's folder.

    Its `__init__.py` is `before` and then `source`, which defaults to `hook(name, **fields)`. `files` maps further
    names in the package to text or bytes; `view.py` holds an empty activity unless it is among them.
    """
    uninstall(site, name)
    package = Path(site) / f"playshelf_{name}"
    code = "".join(
        filter(None, [before and dedent(before) + "\n", hook(name, **fields) if source is None else dedent(source)])
    )
    _write(package, {"__init__.py": code, "view.py": VIEW, **(files or {})})
    metadata = {
        "METADATA": f"Metadata-Version: 2.1\nName: playshelf-{name}\nVersion: {version}\n",
        "entry_points.txt": f"[playshelf]\n{name} = {package.name}\n",
        "RECORD": "",
    }
    if editable:
        metadata["direct_url.json"] = json.dumps({"url": package.parent.as_uri(), "dir_info": {"editable": True}})
    _write(Path(site) / f"{package.name}-{version}.dist-info", metadata)
    return package


def uninstall(site, name):
    for folder in [*Path(site).glob(f"playshelf_{name}"), *Path(site).glob(f"playshelf_{name}-*.dist-info")]:
        shutil.rmtree(folder)


def _write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())


def wheel(
    folder, name, source=None, *, requires=(), plugin=True, version="1.0", tag="py3-none-any", says="", **options
):
    """Builds a wheel of what `install` would write, and gives its path.

    Without `plugin` it has no entry point. `says` is more lines of its metadata. Names in `files` may start with `../`.
    """
    site = Path(folder) / f"{name}-{version}-unpacked"
    install(site, name, source, version=version, **options)
    about = site / f"playshelf_{name}-{version}.dist-info"
    metadata = (about / "METADATA").read_text() + "".join(f"Requires-Dist: {each}\n" for each in requires) + says
    layout = f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n"
    _write(about, {"METADATA": metadata, "WHEEL": layout})
    if not plugin:
        (about / "entry_points.txt").unlink()
    files = [file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()]
    _write(about, {"RECORD": "".join(f"{file},,\n" for file in files)})
    built = Path(shutil.make_archive(str(site), "zip", site))
    shutil.rmtree(site)
    return built.replace(Path(folder) / f"playshelf_{name}-{version}-{tag}.whl")
