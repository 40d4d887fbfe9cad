add_library(tlg_engine STATIC)
target_include_directories(tlg_engine PUBLIC .)
target_compile_definitions(tlg_engine PUBLIC TLG_VERSION="${PROJECT_VERSION}")
target_link_libraries(tlg_engine PUBLIC tl::expected fmt::fmt Threads::Threads
                      PRIVATE hwy::hwy uchardet::uchardet $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
set_target_properties(tlg_engine PROPERTIES UNITY_BUILD_MODE GROUP)

# A folder may use only those above it.
function(folder name)
    list(TRANSFORM ARGN PREPEND ${name}/)
    target_sources(tlg_engine PRIVATE ${ARGN})
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
endfunction()

folder(core bytes.cpp geometry.cpp notation.cpp strings.cpp utf8.cpp)
folder(rules board.cpp game.cpp)
folder(scoring benson.cpp result.cpp score.cpp)
folder(record charset.cpp dialect.cpp encoding.cpp ending_notes.cpp komi.cpp properties.cpp reader.cpp
       record.cpp review_notes.cpp sgf_parser.cpp sgf_writer.cpp summary.cpp tidying.cpp tree.cpp)
target_sources(tlg_engine PRIVATE record/${platform}/convert.cpp)
folder(play bookmark.cpp clock.cpp edit.cpp line.cpp play.cpp)
folder(playout light_playout.cpp playout_board.cpp tactics.cpp uniform.cpp)
folder(network cache.cpp census.cpp grid.cpp inputs.cpp network.cpp plain_kernels.cpp weights.cpp)
target_sources(tlg_engine PRIVATE network/vector_kernels.cpp)
embed(tlg_engine networks built-in ${CMAKE_CURRENT_SOURCE_DIR}/network/built_in.net)
folder(search analyser.cpp life_and_death.cpp marks.cpp network_search.cpp playout_search.cpp search.cpp situation.cpp)
folder(player advice.cpp ataris.cpp coach.cpp ending.cpp examination.cpp explanation.cpp first_capture.cpp forecast.cpp
       free_handicap.cpp grading.cpp levels.cpp loose_ends.cpp natural_move.cpp player.cpp review.cpp review_writer.cpp
       stakes.cpp time_plan.cpp)
folder(training backpropagation.cpp checkpoint.cpp duel.cpp gumbel.cpp learner.cpp loss.cpp self_play.cpp train.cpp)
folder(gtp analysis_stream.cpp diagram.cpp engine.cpp gtp_player.cpp protocol.cpp)

# These two passes of g++ reorder the kernels' products, until a tile no longer fits in the registers.
set_source_files_properties(network/vector_kernels.cpp PROPERTIES COMPILE_OPTIONS
                            "$<$<CXX_COMPILER_ID:GNU>:-fno-tree-ter;-fno-tree-pre>")

# Checking each of their loads makes every test that thinks five times as slow. Their plain twin is checked.
if(TLG_SANITIZE)
    set_property(SOURCE network/vector_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all -O2)
endif()

# The loops between the kernels are left to the compiler to vectorise.
if(NOT MSVC)
    target_compile_options(tlg_engine PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>)
endif()
