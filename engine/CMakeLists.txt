add_library(tlg_engine STATIC)
target_include_directories(tlg_engine PUBLIC .)
target_compile_definitions(tlg_engine PUBLIC TLG_VERSION="${PROJECT_VERSION}")
target_link_libraries(tlg_engine PUBLIC tl::expected fmt::fmt Threads::Threads
                      PRIVATE hwy::hwy uchardet::uchardet $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
set_target_properties(tlg_engine PROPERTIES UNITY_BUILD_MODE GROUP)

# A folder may use only those above it.
foreach(folder IN ITEMS core rules scoring record solver playout network search status training play player tsumego gtp)
    if(EMSCRIPTEN AND folder MATCHES "training|gtp") # They are the command line's.
        continue()
    endif()
    sources_in(${folder} sources)
    target_sources(tlg_engine PRIVATE ${sources})
    # Highway includes the kernels' file once for each processor, and a system's own headers stay with their user.
    list(FILTER sources EXCLUDE REGEX "/vector_kernels|/${platform}/")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endforeach()
embed(tlg_engine networks built-in ${CMAKE_CURRENT_SOURCE_DIR}/network/built_in.net)

# Left to itself, g++ reorders the kernels' products until a tile no longer fits in the registers, and copies the sums
# from one register to another in the innermost loop.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_property(SOURCE network/vector_kernels.cpp
                 PROPERTY COMPILE_OPTIONS -fno-tree-ter -fno-tree-pre -fno-tree-coalesce-vars -frename-registers)
endif()

# Checking each of their loads makes every test that thinks five times as slow. Their plain twin is checked.
if(TLG_SANITIZE)
    set_property(SOURCE network/vector_kernels.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all -O2)
endif()

# The loops between the kernels are left to the compiler to vectorise.
if(NOT MSVC)
    target_compile_options(tlg_engine PRIVATE $<$<CONFIG:Release>:-O3 -fno-math-errno>)
endif()
