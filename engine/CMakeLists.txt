add_library(tlg_engine STATIC)
target_include_directories(tlg_engine PUBLIC .)
target_compile_definitions(tlg_engine PUBLIC TLG_VERSION="${PROJECT_VERSION}")
target_link_libraries(tlg_engine PUBLIC tl::expected fmt::fmt Threads::Threads
                      PRIVATE uchardet::uchardet $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
set_target_properties(tlg_engine PROPERTIES UNITY_BUILD_MODE GROUP)

# A folder may use only those above it.
function(folder name)
    list(TRANSFORM ARGN PREPEND ${name}/)
    target_sources(tlg_engine PRIVATE ${ARGN})
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
endfunction()

folder(core geometry.cpp notation.cpp strings.cpp utf8.cpp)
folder(rules board.cpp game.cpp)
folder(scoring benson.cpp result.cpp score.cpp)
folder(record charset.cpp dialect.cpp encoding.cpp komi.cpp properties.cpp reader.cpp record.cpp sgf_parser.cpp
       sgf_writer.cpp summary.cpp tree.cpp)
target_sources(tlg_engine PRIVATE record/${platform}/convert.cpp)
folder(play bookmark.cpp clock.cpp edit.cpp ending.cpp line.cpp play.cpp)
folder(search explorer.cpp features.cpp judge.cpp ownership.cpp playout.cpp playout_board.cpp search.cpp
       search_tree.cpp situation.cpp tactics.cpp uniform.cpp weights.cpp)
folder(player advice.cpp levels.cpp loose_ends.cpp player.cpp review.cpp)
folder(training fit.cpp self_play.cpp train.cpp)
folder(gtp diagram.cpp engine.cpp mind.cpp protocol.cpp)

# A playout is a few small functions in a tight loop.
if(NOT MSVC)
    target_compile_options(tlg_engine PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>)
endif()
