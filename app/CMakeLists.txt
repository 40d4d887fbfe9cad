# One target a folder. A folder may use only those above it, which .ci/layers checks.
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
layer(text USES tlg_engine tlg_embedded SOURCES catalogue.cpp language.cpp problems.cpp reasons.cpp words.cpp)
layer(storage USES tlg_system tlg_text SOURCES data_folder.cpp library.cpp record_file.cpp records.cpp storage.cpp)

add_executable(twolayergo-cli cli/bench.cpp cli/contestant.cpp cli/main.cpp cli/match.cpp cli/networks.cpp
               cli/records.cpp cli/review.cpp cli/train.cpp)
target_link_libraries(twolayergo-cli PRIVATE tlg_storage CLI11::CLI11 nlohmann_json::nlohmann_json)

layer(model USES tlg_storage nlohmann_json::nlohmann_json
      SOURCES adviser.cpp autosave.cpp enclosure.cpp game_store.cpp inspection.cpp job.cpp move_list.cpp opponent.cpp
              permission.cpp session.cpp settings_file.cpp status.cpp terms.cpp thinker.cpp)
layer(scene USES tlg_model glm::glm SOURCES board_scene.cpp camera.cpp camera_controller.cpp motion.cpp picking.cpp)
layer(tutorial USES tlg_text SOURCES coaching.cpp exercise.cpp goal.cpp)
layer(modes USES tlg_scene tlg_tutorial SOURCES app.cpp game_mode.cpp lesson.cpp)

if(NOT TLG_WINDOW)
    return()
endif()

embed_folder(shaders shaders/*)
embed(tlg_embedded fonts "regular;bold;korean" "${TLG_FONT_REGULAR};${TLG_FONT_BOLD};${TLG_FONT_KOREAN}")

layer(gl USES glad glm::glm tlg_embedded SOURCES program.cpp stream.cpp texture.cpp)
layer(render USES tlg_gl tlg_scene stb::stb
      SOURCES beacons.cpp flat_view.cpp glyphs.cpp marks.cpp mesh.cpp painter.cpp pieces.cpp pointing.cpp sprites.cpp
              stylus.cpp wash.cpp wood.cpp)
layer(view3d USES tlg_render SOURCES bowls.cpp flights.cpp links.cpp slabs.cpp solid.cpp view3d.cpp)
layer(theme USES tlg_gl tlg_scene imgui::imgui
      SOURCES colours.cpp fonts.cpp icons.cpp imgui_backend.cpp scroller.cpp stand_ins.cpp typesetter.cpp widgets.cpp)
layer(panels USES tlg_theme tlg_modes
      SOURCES actions.cpp flat_panel.cpp keys.cpp layout.cpp steering.cpp top_bar.cpp view_controls.cpp workspace.cpp
              dialogs/details_dialog.cpp dialogs/dialog_parts.cpp dialogs/file_dialog.cpp dialogs/help_dialog.cpp
              dialogs/library_dialog.cpp dialogs/new_game_dialog.cpp dialogs/prompts.cpp dialogs/settings_dialog.cpp
              learn/lesson_panel.cpp learn/lessons_dialog.cpp play/banners.cpp play/count_table.cpp
              play/play_controls.cpp play/player_cards.cpp play/task_cards.cpp study/hint_card.cpp
              study/inspection_card.cpp study/move_panel.cpp study/review_panel.cpp)
layer(desktop USES tlg_panels tlg_view3d CLI11::CLI11
      SOURCES bench.cpp desktop.cpp event_loop.cpp file_chooser.cpp options.cpp sounds.cpp views.cpp window.cpp)

add_executable(twolayergo desktop/main.cpp)
target_link_libraries(twolayergo PRIVATE tlg_desktop)
add_custom_target(programs DEPENDS twolayergo twolayergo-cli)
