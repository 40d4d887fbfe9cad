add_library(tlg_test_support STATIC support/boards.cpp support/main.cpp support/scratch.cpp)
target_include_directories(tlg_test_support PUBLIC .)
target_compile_definitions(tlg_test_support PUBLIC TLG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tlg_test_support PUBLIC tlg_storage Catch2::Catch2)

function(suite name uses)
    list(TRANSFORM ARGN PREPEND ${name}/)
    add_executable(${name}-tests ${ARGN})
    target_link_libraries(${name}-tests PRIVATE ${uses} tlg_test_support)
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${name} COMMAND ${name}-tests ${TLG_TEST_FILTER})
endfunction()

function(script name)
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${name}.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endfunction()

suite(engine tlg_engine gtp_test.cpp judge_test.cpp play_test.cpp player_test.cpp playout_board_test.cpp record_test.cpp
      rules_test.cpp slow_board_test.cpp)
suite(model tlg_scene keeping_test.cpp language_test.cpp lessons_test.cpp scene_test.cpp session_test.cpp
      storage_test.cpp thinking_test.cpp)
script(cli)
script(match)

if(TLG_WINDOW)
    suite(window tlg_desktop layout_test.cpp rendering_test.cpp)
    script(flags)
    script(gnugo)
    script(translations)
    script(whole_game)
endif()

# Without libFuzzer they are still compiled, so that they keep up with the code.
foreach(reader IN ITEMS sgf gtp settings)
    if(TLG_FUZZ)
        add_executable(fuzz-${reader} fuzz/${reader}.cpp)
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz-${reader} OBJECT fuzz/${reader}.cpp)
    endif()
    target_include_directories(fuzz-${reader} PRIVATE .)
    target_link_libraries(fuzz-${reader} PRIVATE tlg_model)
endforeach()
