cmake_minimum_required(VERSION 3.22)
project(TwoLayerGo VERSION 0.1.0 LANGUAGES C CXX)

option(TLG_WINDOW "Build the window, and not only the engine, the model and twolayergo-cli" ON)
option(TLG_TESTS "Build the tests" ON)
option(TLG_FUZZ "Build the libFuzzer targets (clang only)" OFF)
option(TLG_WERROR "Treat warnings as errors" OFF)
set(TLG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(TLG_TEST_FILTER "" CACHE STRING "Which Catch2 tests CTest runs, such as ~[long]")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

if(TLG_SANITIZE)
    add_compile_options(-fsanitize=${TLG_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TLG_SANITIZE})
endif()

# Before the warnings, which are for our own code.
include(third_party/dependencies.cmake)

add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
                    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat-security
                    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 sees overlaps in std::string that are not there.
                    $<$<BOOL:${TLG_WERROR}>:-Werror>)

# Most of a file's compile time goes on the standard headers, so each folder is compiled in a few large units.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
endif()

add_subdirectory(engine)
add_subdirectory(app)
if(TLG_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
