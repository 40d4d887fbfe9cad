"""Writes the source of embedded::translations(). Entries that are fuzzy or not yet translated are left out.

usage: translations.py OUTPUT FILE.po...
"""
import json
import sys
from pathlib import Path

import polib  # type: ignore


def messages_of(file: Path) -> str:
    rows = []
    for entry in polib.pofile(str(file)).translated_entries():
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        rows.append(", ".join(json.dumps(text, ensure_ascii=False) for text in (entry.msgid, forms[0], forms[-1])))
    return "".join(f"    {{{row}}},\n" for row in rows)


files = [Path(name) for name in sys.argv[2:]]
tables = "".join(f"constexpr Message {file.stem}[]{{\n{messages_of(file)}}};\n" for file in files)
translations = ", ".join(f'{{"{file.stem}", {file.stem}}}' for file in files)
Path(sys.argv[1]).write_text(f"""#include "embedded/embedded.hpp"
namespace tlg::embedded {{
{tables}std::span<const Translation> translations() {{
    static constexpr Translation all[]{{{translations}}};
    return all;
}}
}}
""", encoding="utf-8")
