"""Serves a folder to this computer alone, and prints its address: serve.py FOLDER"""
import contextlib
import functools
import http.server
import sys

# A browser keeps games by the port too, so the same one is tried first each time. 0 is any that is free.
PORTS = [*range(8619, 8629), 0]


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def serve(folder: str) -> None:
    handler = functools.partial(QuietHandler, directory=folder)
    for port in PORTS:
        try:
            server = http.server.ThreadingHTTPServer(("127.0.0.1", port), handler)
        except OSError:
            continue
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        print("Open that in a browser. Ctrl+C stops the server.", file=sys.stderr)
        with server, contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
        return
    sys.exit("run: there is no free port on 127.0.0.1.")


if __name__ == "__main__":
    serve(sys.argv[1])
