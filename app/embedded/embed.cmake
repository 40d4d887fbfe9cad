# Writes OUTPUT, which defines tlg::embedded::FUNCTION over FILES, each under its entry in NAMES.
file(WRITE ${OUTPUT}.part
     "#include \"embedded/embedded.hpp\"\nusing namespace std::string_view_literals;\n"
     "std::string_view tlg::embedded::${FUNCTION}(std::string_view name) {\n")
foreach(name file IN ZIP_LISTS NAMES FILES)
    file(READ ${file} bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(APPEND ${OUTPUT}.part "    if (name == \"${name}\") return \"${bytes}\"sv;\n")
endforeach()
file(APPEND ${OUTPUT}.part "    return {};\n}\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})
