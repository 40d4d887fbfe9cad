set(search_sources
    search/explorer.cpp search/features.cpp search/judge.cpp search/ownership.cpp search/playout.cpp
    search/playout_board.cpp search/search.cpp search/search_tree.cpp search/situation.cpp search/tactics.cpp
    search/uniform.cpp search/weights.cpp)
add_library(tlg_engine STATIC
    core/geometry.cpp core/notation.cpp core/strings.cpp core/utf8.cpp
    rules/board.cpp rules/game.cpp
    scoring/benson.cpp scoring/result.cpp scoring/score.cpp
    record/charset.cpp record/dialect.cpp record/encoding.cpp record/komi.cpp record/properties.cpp
    record/reader.cpp record/record.cpp record/sgf_parser.cpp record/sgf_writer.cpp record/summary.cpp
    record/tree.cpp
    play/bookmark.cpp play/clock.cpp play/edit.cpp play/ending.cpp play/line.cpp play/play.cpp
    ${search_sources}
    player/advice.cpp player/levels.cpp player/loose_ends.cpp player/player.cpp player/review.cpp
    training/fit.cpp training/self_play.cpp training/train.cpp
    gtp/diagram.cpp gtp/engine.cpp gtp/mind.cpp gtp/protocol.cpp)
target_include_directories(tlg_engine PUBLIC .)
target_compile_definitions(tlg_engine PUBLIC TLG_VERSION="${PROJECT_VERSION}")
target_link_libraries(tlg_engine PUBLIC tl::expected fmt::fmt Threads::Threads PRIVATE Iconv::Iconv uchardet::uchardet)

# A playout is a few small functions in a tight loop, so they are compiled as one unit and with every optimisation.
set_target_properties(tlg_engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${search_sources} PROPERTIES UNITY_GROUP search)
target_compile_options(tlg_engine PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>)
