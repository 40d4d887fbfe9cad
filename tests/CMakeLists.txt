add_library(tlg_test_support STATIC support/boards.cpp support/scratch.cpp)
target_include_directories(tlg_test_support PUBLIC .)
target_compile_definitions(tlg_test_support PUBLIC TLG_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(tlg_test_support PUBLIC tlg_storage catch2)

# The program NAME-tests, of the folder NAME.
function(suite name)
    sources_in(${name} sources)
    add_executable(${name}-tests ${sources})
    target_link_libraries(${name}-tests PRIVATE ${ARGN} tlg_test_support)
    set_target_properties(${name}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(NOT MSVC) # Optimising the tests' own code takes far longer than it saves.
        target_compile_options(${name}-tests PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()

# Has CTest run a suite in two halves, which can run at once.
function(add_halves name)
    foreach(half IN ITEMS 0 1)
        add_test(NAME ${name}-${half} COMMAND ${name}-tests ${TLG_TEST_FILTER} --shard-count 2 --shard-index ${half})
        set_tests_properties(${name}-${half} PROPERTIES COST 100 ENVIRONMENT TZ=KST-9) # Not Greenwich's day.
    endforeach()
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

suite(engine tlg_train tlg_mine tlg_measure nlohmann_json::nlohmann_json)
suite(model tlg_modes)
suite(measures tlg_engine nlohmann_json::nlohmann_json)
set_target_properties(measures-tests PROPERTIES EXCLUDE_FROM_ALL ON)
add_halves(engine)
add_halves(model)
script(cli)
script(match)
script(train)
if(WIN32 AND CMAKE_HOST_UNIX)
    set_tests_properties(match PROPERTIES ENVIRONMENT WINDOWS_CLI=Z:$<TARGET_FILE:twolayergo-cli>)
elseif(CMAKE_CROSSCOMPILING_EMULATOR MATCHES qemu)
    set_tests_properties(match PROPERTIES ENVIRONMENT UNDER_QEMU=1)
endif()

if(TLG_WINDOW)
    suite(window tlg_ui)
    add_halves(window)
endif()
if(TLG_WINDOW AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    script(flags)
    script(gnugo)
    script(installed)
    script(shaders)
    script(translations)
    script(whole_game)
    set_tests_properties(whole_game PROPERTIES RUN_SERIAL ON) # It drives a real window by the clock.
endif()

# Each gets a short, seeded run from the records and the files of earlier releases.
if(TLG_FUZZ)
    foreach(reader IN ITEMS sgf gtp settings progress)
        add_executable(fuzz-${reader} fuzz/${reader}.cpp)
        target_include_directories(fuzz-${reader} PRIVATE .)
        target_link_libraries(fuzz-${reader} PRIVATE tlg_games)
        target_link_options(fuzz-${reader} PRIVATE -fsanitize=fuzzer)
        file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${reader})
        add_test(NAME fuzz-${reader} COMMAND fuzz-${reader} -seed=1 -runs=3000 -max_len=2048 corpus/${reader}
                                             ${CMAKE_CURRENT_SOURCE_DIR}/data)
    endforeach()
endif()
