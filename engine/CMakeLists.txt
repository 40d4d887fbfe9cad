add_library(tlg_engine STATIC
    core/geometry.cpp core/notation.cpp core/strings.cpp core/utf8.cpp
    rules/board.cpp rules/game.cpp
    scoring/result.cpp scoring/score.cpp
    record/charset.cpp record/dialect.cpp record/encoding.cpp record/komi.cpp record/properties.cpp
    record/reader.cpp record/record.cpp record/sgf_parser.cpp record/sgf_writer.cpp record/summary.cpp
    record/tree.cpp
    play/bookmark.cpp play/clock.cpp play/edit.cpp play/ending.cpp play/line.cpp play/play.cpp
    gtp/diagram.cpp gtp/engine.cpp gtp/protocol.cpp)
target_include_directories(tlg_engine PUBLIC .)
target_compile_definitions(tlg_engine PUBLIC TLG_VERSION="${PROJECT_VERSION}")
target_link_libraries(tlg_engine PUBLIC tl::expected fmt::fmt PRIVATE Iconv::Iconv uchardet::uchardet)
