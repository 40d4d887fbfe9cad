# What is built into the programs, as embedded.hpp lists it.

function(embed_files function files)
    list(TRANSFORM files REPLACE ".*/" "" OUTPUT_VARIABLE names)
    embed(tlg_embedded ${function} "${names}" "${files}")
endfunction()

function(embed_folder function pattern)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern})
    embed_files(${function} "${files}")
endfunction()

embed_folder(lessons assets/lessons/*.sgf)
embed_folder(puzzles assets/puzzles/*.txt)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/languages/*.po)
add_custom_command(OUTPUT translations.cpp DEPENDS ${CMAKE_CURRENT_LIST_DIR}/translations.py ${translations} VERBATIM
    COMMAND ${CMAKE_COMMAND} -E env PYTHONPATH=${polib_sources}
            ${Python3_EXECUTABLE} ${CMAKE_CURRENT_LIST_DIR}/translations.py translations.cpp ${translations})
target_sources(tlg_embedded PRIVATE translations.cpp)

if(NOT TLG_WINDOW)
    return()
endif()

embed_folder(shaders shaders/*)

cut_fonts(font_names font_files)
if(EMSCRIPTEN) # The page fetches them, and at first only those that it needs.
    add_custom_target(font-files DEPENDS ${font_files})
    set_target_properties(font-files PROPERTIES FILES "${font_files}")
else()
    embed(tlg_embedded fonts "${font_names}" "${font_files}")
endif()

find_program(TLG_RSVG_CONVERT rsvg-convert REQUIRED)
file(GLOB drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/portraits/*.svg)
foreach(drawing IN LISTS drawings)
    cmake_path(GET drawing STEM character)
    set(picture ${CMAKE_CURRENT_BINARY_DIR}/${character}.png)
    add_custom_command(OUTPUT ${picture} DEPENDS ${drawing} VERBATIM
        COMMAND ${TLG_RSVG_CONVERT} --width 192 --height 192 --output ${picture} ${drawing})
    list(APPEND pictures ${picture})
endforeach()
embed_files(portraits "${pictures}")
