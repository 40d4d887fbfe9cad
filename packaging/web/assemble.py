"""Lays out the site: assemble.py SITE PAGE_SOURCES MODULE_JS LICENCES NETWORK FONT...

All but the few files that must have fixed names go into a folder that is named after their contents, so that no cache
can mix two releases.
"""
import gzip
import hashlib
import json
import shutil
import sys
from pathlib import Path

HERE = Path(__file__).parent
FIXED_NAMES = {"index.html", "manifest.webmanifest", "service_worker.js"}


def assemble(site: Path, page: Path, module: Path, licences: Path, network: Path, *fonts: Path) -> None:
    sources = {file.name: file.read_bytes() for file in sorted(page.iterdir())}
    large = {
        "twolayergo.wasm": module.with_suffix(".wasm").read_bytes(),
        "twolayergo.js": module.read_bytes() + b"\n" + sources.pop("worker.js"),
        "network": network.read_bytes(),
    } | {font.name: font.read_bytes() for font in fonts}
    # Not ".gz", which some hosts would have the browser unpack, and some would not.
    packed = {name: gzip.compress(content, mtime=0) for name, content in large.items()}
    sizes = {name: len(content) for name, content in packed.items()}

    inner = {name: content for name, content in sources.items() if name not in FIXED_NAMES}
    inner |= {f"{name}.packed": content for name, content in packed.items()}
    inner["sizes.js"] = f"export default {json.dumps(sizes)};\n".encode()
    outer = {name: sources[name] for name in sorted(FIXED_NAMES)}
    outer |= {icon.name: icon.read_bytes() for icon in [HERE.parent / "icon.svg", *sorted(HERE.glob("*.png"))]}

    release = hashlib.sha256(b"".join([*inner.values(), *outer.values()])).hexdigest()[:12]
    files = outer | {f"{release}/{name}": content for name, content in inner.items()}
    offline = " ".join("./" if name == "index.html" else name for name in files if name != "service_worker.js")
    for name in FIXED_NAMES:
        files[name] = files[name].replace(b"@RELEASE@", release.encode()).replace(b"@FILES@", offline.encode())

    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree(licences, site / "licences")
    shutil.copy(HERE.parent.parent / "third_party/NOTICES.md", site)
    shutil.copy(HERE.parent.parent / "LICENSE", site)
    (site / release).mkdir()
    for name, content in files.items():
        (site / name).write_bytes(content)


if __name__ == "__main__":
    assemble(*map(Path, sys.argv[1:]))
