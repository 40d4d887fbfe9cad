# The folders are compiled apart, each as one unit, and then make one static library.
set(library_type OBJECT)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(NOT MSVC) # The loops between the kernels are left to the compiler to vectorise.
    add_compile_options("$<$<CONFIG:Release>:-O3;-fno-math-errno>")
endif()

library(core tl::expected fmt::fmt utfcpp::utfcpp Threads::Threads)
library(rules tlg_core)
library(sgf tlg_rules)
library(game tlg_sgf)
library(playout tlg_rules)
library(net tlg_playout)
library(search tlg_net)
library(solver tlg_rules)
library(status tlg_search tlg_solver)
library(opponent tlg_status tlg_game)
library(review tlg_opponent)
library(tsumego tlg_solver)
library(gtp tlg_review)

add_library(tlg_engine STATIC)
uses(tlg_engine tlg_core tlg_rules tlg_sgf tlg_game tlg_playout tlg_net tlg_search tlg_solver tlg_status tlg_opponent
     tlg_review tlg_tsumego tlg_gtp)
if(NOT EMSCRIPTEN) # The page fetches it after its first frame.
    embed(tlg_engine networks built-in ${CMAKE_CURRENT_SOURCE_DIR}/net/built_in.net)
endif()

target_compile_definitions(tlg_core PUBLIC TLG_VERSION="${PROJECT_VERSION}")
target_link_libraries(tlg_sgf PRIVATE ced $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
target_link_libraries(tlg_net PRIVATE hwy::hwy)

# Highway includes the kernels' file once for each processor, and a library's macros must not reach our other files.
set_source_files_properties(net/vector_kernels.cpp sgf/charset.cpp sgf/${platform}/convert.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Left to itself, g++ turns a copy of one vector into a call, and sums two rows at a time with no vectors.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_property(SOURCE net/vector_kernels.cpp PROPERTY COMPILE_OPTIONS -fno-tree-loop-distribute-patterns
                 -fno-loop-unroll-and-jam)
endif()

# Checking each of their loads makes every test that thinks five times as slow. Their plain twin is checked.
if(TLG_SANITIZE)
    set_property(SOURCE net/vector_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all -O2)
endif()
