cmake_minimum_required(VERSION 3.22)
# These two count only on macOS, and must come before the project. Before 11, its library cannot wait on an atomic.
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "The oldest macOS that the app runs on")
set(CMAKE_OSX_ARCHITECTURES "arm64;x86_64" CACHE STRING "The processors that the macOS app is built for")
project(TwoLayerGo VERSION 0.3.0 LANGUAGES C CXX)

option(TLG_WINDOW "Build the window, and not only the engine, the model and twolayergo-cli" ON)
option(TLG_TESTS "Build the tests" ON)
option(TLG_FUZZ "Build the libFuzzer targets (clang only)" OFF)
option(TLG_WERROR "Treat warnings as errors" OFF)
set(TLG_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(TLG_TEST_FILTER "" CACHE STRING "Which Catch2 tests CTest runs, such as ~[long]")

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(cmake/compiler.cmake)
include(third_party/dependencies.cmake)
include(cmake/warnings.cmake)
include(cmake/embed.cmake)
include(cmake/folders.cmake)

# Most of a file's compile time goes on the standard headers, so each folder is compiled in a few large units.
if(NOT DEFINED CMAKE_UNITY_BUILD)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
endif()

# The few sources that differ between systems are in folders of these names.
if(WIN32)
    set(platform windows)
else()
    set(platform posix)
endif()

add_subdirectory(engine)
add_subdirectory(app)
if(NOT EMSCRIPTEN)
    add_subdirectory(tools)
endif()
add_subdirectory(packaging)
if(TLG_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
