# Builds `files` into `target`, as the function tlg::embedded::`function`, which lists each under its entry in `names`.
function(embed target function names files)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    add_custom_command(OUTPUT ${function}.cpp DEPENDS ${script} ${files} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${function}.cpp -DFUNCTION=${function} "-DNAMES=${names}" "-DFILES=${files}" -P ${script})
    target_sources(${target} PRIVATE ${function}.cpp)
    if(NOT MSVC)
        set_source_files_properties(${function}.cpp PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
    endif()
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
    return()
endif()

# As a script, it writes OUTPUT, which defines tlg::embedded::FUNCTION as the list of FILES, each under its entry in NAMES.
file(WRITE ${OUTPUT}.part "#include \"core/embedded_file.hpp\"\nusing namespace std::string_view_literals;\n"
     "namespace tlg::embedded {\nstd::span<const File> ${FUNCTION}() {\n    static constexpr File files[]{\n")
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
file(APPEND ${OUTPUT}.part "    };\n    return files;\n}\n}\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})
