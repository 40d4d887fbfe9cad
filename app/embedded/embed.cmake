# Writes OUTPUT, which defines tlg::embedded::FUNCTION as the list of FILES, each under its entry in NAMES.
file(WRITE ${OUTPUT}.part "#include \"embedded/embedded.hpp\"\nusing namespace std::string_view_literals;\n"
     "std::span<const tlg::embedded::File> tlg::embedded::${FUNCTION}() {\n    static constexpr File files[]{\n")
set(piece 4000) # Visual Studio takes a long string only in pieces.
foreach(name file IN ZIP_LISTS NAMES FILES)
    file(APPEND ${OUTPUT}.part "        {\"${name}\",\n")
    file(SIZE ${file} size)
    foreach(offset RANGE 0 ${size} ${piece})
        file(READ ${file} bytes OFFSET ${offset} LIMIT ${piece} HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        file(APPEND ${OUTPUT}.part "\"${bytes}\"\n")
    endforeach()
    file(APPEND ${OUTPUT}.part "\"\"sv},\n")
endforeach()
file(APPEND ${OUTPUT}.part "    };\n    return files;\n}\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})
