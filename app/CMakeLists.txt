# One target a folder. A folder may use only those above it, which .ci/layers checks.
function(layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES")
    sources_in(${name} sources)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(EMSCRIPTEN) # A page has no command line.
        list(FILTER sources EXCLUDE REGEX "^desktop/(bench|options)\\.cpp$")
    endif()
    add_library(tlg_${name} STATIC ${sources})
    target_include_directories(tlg_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tlg_${name} PUBLIC ${layer_USES})
endfunction()

add_library(tlg_embedded STATIC)
target_include_directories(tlg_embedded PUBLIC .)
target_link_libraries(tlg_embedded PUBLIC tlg_engine)
set_target_properties(tlg_embedded PROPERTIES UNITY_BUILD OFF) # Or twolayergo-cli would carry the fonts.
function(embed_folder function pattern)
    file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${pattern})
    list(TRANSFORM files REPLACE ".*/" "" OUTPUT_VARIABLE names)
    embed(tlg_embedded ${function} "${names}" "${files}")
endfunction()
embed_folder(translations assets/languages/*.po)
embed_folder(lessons assets/lessons/*.sgf)
embed_folder(puzzles assets/puzzles/*.txt)

layer(system USES tlg_engine $<$<BOOL:${WIN32}>:comdlg32>)
layer(text USES tlg_engine tlg_embedded)
layer(storage USES tlg_system tlg_text)

sources_in(cli sources)
add_executable(twolayergo-cli ${sources})
target_link_libraries(twolayergo-cli PRIVATE tlg_storage CLI11::CLI11 nlohmann_json::nlohmann_json)

layer(model USES tlg_storage nlohmann_json::nlohmann_json)
layer(scene USES tlg_model glm::glm)
layer(tutorial USES tlg_text)
layer(puzzles USES tlg_model)
layer(modes USES tlg_scene tlg_tutorial tlg_puzzles)

if(NOT TLG_WINDOW)
    return()
endif()

embed_folder(portraits assets/portraits/*.svg)
embed_folder(shaders shaders/*)
cut_fonts(font_names font_files)
embed(tlg_embedded fonts "${font_names}" "${font_files}")

layer(gl USES glad glm::glm tlg_embedded)
layer(render USES tlg_gl tlg_scene stb::stb)
layer(view3d USES tlg_render)
layer(theme USES tlg_gl tlg_scene imgui::imgui stb::stb)
layer(panels USES tlg_theme tlg_modes)
layer(desktop USES tlg_panels tlg_view3d CLI11::CLI11)

if(EMSCRIPTEN)
    add_subdirectory(browser)
    return()
endif()

add_executable(twolayergo desktop/main.cpp)
target_link_libraries(twolayergo PRIVATE tlg_desktop)
add_custom_target(programs DEPENDS twolayergo twolayergo-cli)
