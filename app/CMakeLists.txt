# One target a folder. A folder may use only those above it, and the link lists keep that true.
function(layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;SOURCES")
    list(TRANSFORM layer_SOURCES PREPEND ${name}/)
    add_library(tlg_${name} STATIC ${layer_SOURCES})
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

set(native console.cpp file_dialog.cpp files.cpp host.cpp process.cpp)
list(TRANSFORM native PREPEND ${platform}/)
layer(system USES tlg_engine $<$<BOOL:${WIN32}>:comdlg32> SOURCES files.cpp ${native})
layer(text USES tlg_engine tlg_embedded SOURCES catalogue.cpp language.cpp problems.cpp words.cpp)
layer(storage USES tlg_system tlg_text SOURCES data_folder.cpp library.cpp records.cpp)

add_executable(twolayergo-cli cli/bench.cpp cli/contestant.cpp cli/main.cpp cli/match.cpp cli/networks.cpp
               cli/records.cpp cli/train.cpp)
target_link_libraries(twolayergo-cli PRIVATE tlg_storage CLI11::CLI11 nlohmann_json::nlohmann_json)

layer(model USES tlg_storage nlohmann_json::nlohmann_json
      SOURCES keeper.cpp move_list.cpp session.cpp session_files.cpp session_thinking.cpp settings.cpp status.cpp
              terms.cpp thinker.cpp)
layer(tutorial USES tlg_model SOURCES desk.cpp exercise.cpp goal.cpp lesson.cpp)
layer(scene USES tlg_tutorial glm::glm SOURCES board_scene.cpp camera.cpp motion.cpp picking.cpp rig.cpp)

if(NOT TLG_WINDOW)
    return()
endif()

embed_folder(shaders shaders/*)
embed(tlg_embedded fonts "regular;bold;korean" "${TLG_FONT_REGULAR};${TLG_FONT_BOLD};${TLG_FONT_KOREAN}")

layer(gl USES glad glm::glm tlg_embedded SOURCES program.cpp stream.cpp texture.cpp)
layer(render USES tlg_gl tlg_scene stb::stb
      SOURCES flat_view.cpp glyphs.cpp marks.cpp mesh.cpp painter.cpp pieces.cpp sprites.cpp wood.cpp)
layer(view3d USES tlg_render SOURCES bowls.cpp links.cpp slabs.cpp view3d.cpp)
layer(theme USES tlg_gl tlg_scene imgui::imgui
      SOURCES colours.cpp controls.cpp fonts.cpp icons.cpp imgui_backend.cpp kit.cpp)
layer(panels USES tlg_theme
      SOURCES actions.cpp banners.cpp details_dialog.cpp dialog_parts.cpp file_dialog.cpp flat_panel.cpp help_dialog.cpp
              layout.cpp lesson_panel.cpp lessons_dialog.cpp
              library_dialog.cpp move_panel.cpp new_game_dialog.cpp play_controls.cpp prompts.cpp
              review_panel.cpp score_panel.cpp settings_dialog.cpp steering.cpp top_bar.cpp view_controls.cpp workspace.cpp)
layer(desktop USES tlg_panels tlg_view3d CLI11::CLI11
      SOURCES app.cpp bench.cpp event_loop.cpp file_chooser.cpp options.cpp sounds.cpp views.cpp window.cpp)

add_executable(twolayergo desktop/main.cpp)
target_link_libraries(twolayergo PRIVATE tlg_desktop)
add_custom_target(programs DEPENDS twolayergo twolayergo-cli)
