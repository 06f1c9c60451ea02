"""A package index on loopback, which is the only one that pip knows of while it is open."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


@contextmanager
def package_index(folder, monkeypatch):
    """`publish` takes wheels, `asked` has the paths that were asked for, and `on_request` is called at each."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            index.asked.append(self.path)
            index.on_request()
            super().do_GET()

        def log_message(self, *_message): ...

    def publish(*wheels):
        for wheel in wheels:
            (project := folder / wheel.name.partition("-")[0].replace("_", "-")).mkdir(parents=True, exist_ok=True)
            shutil.move(wheel, project)

    index = SimpleNamespace(publish=publish, asked=[], on_request=lambda: None)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.handle_error = lambda *_request: None  # A pip that was stopped has hung up.
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        for name in list(os.environ):
            if name.startswith(("PIP_", "UV_")) or name.lower().endswith("_proxy"):
                monkeypatch.delenv(name)
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
        monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{server.server_port}/")
        try:
            yield index
        finally:
            server.shutdown()
