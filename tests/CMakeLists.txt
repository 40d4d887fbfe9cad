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

# Programs for another system are reached through scripts of the same names, which start the emulator.
set(programs ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
if(CMAKE_CROSSCOMPILING_EMULATOR)
    set(programs ${CMAKE_CURRENT_BINARY_DIR}/emulated)
    list(JOIN CMAKE_CROSSCOMPILING_EMULATOR "' '" emulator)
    foreach(program IN ITEMS twolayergo twolayergo-cli)
        file(GENERATE OUTPUT ${programs}/${program} CONTENT
             "#!/bin/sh\nexec '${emulator}' '${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${program}${CMAKE_EXECUTABLE_SUFFIX}' \"$@\"\n"
             FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endforeach()
endif()

function(script name)
    if(CMAKE_HOST_UNIX)
        add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${name}.sh ${programs})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    endif()
endfunction()

suite(engine tlg_engine coach_test.cpp gtp_test.cpp judge_test.cpp network_test.cpp play_test.cpp player_test.cpp playout_board_test.cpp record_test.cpp
      review_measures.cpp review_test.cpp rules_test.cpp search_test.cpp slow_board_test.cpp training_test.cpp untidy_records_test.cpp)
suite(model tlg_modes files_test.cpp keeping_test.cpp language_test.cpp lessons_test.cpp random_commands_test.cpp scene_test.cpp
      session_test.cpp storage_test.cpp thinking_test.cpp ${platform}/disk_test.cpp)
script(cli)
script(match)
script(train)
if(WIN32 AND CMAKE_HOST_UNIX)
    set_tests_properties(match PROPERTIES ENVIRONMENT WINDOWS_CLI=Z:$<TARGET_FILE:twolayergo-cli>)
elseif(CMAKE_CROSSCOMPILING_EMULATOR MATCHES qemu)
    set_tests_properties(match PROPERTIES ENVIRONMENT UNDER_QEMU=1)
endif()

if(TLG_WINDOW)
    suite(window tlg_desktop actions_test.cpp dialogs_test.cpp driver.cpp layout_test.cpp pictures.cpp
          rendering_test.cpp room_test.cpp screens.cpp screens_test.cpp sounds_test.cpp)
endif()
if(TLG_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    script(flags)
    script(gnugo)
    script(installed)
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
