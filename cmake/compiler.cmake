# What every compiler is told, for our code and the libraries alike.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

if(MSVC)
    add_compile_options(/utf-8 /bigobj $<$<COMPILE_LANGUAGE:CXX>:/Zc:__cplusplus> /constexpr:steps100000000)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
    add_link_options(/MANIFEST:NO) # Ours is among the resources.
    set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
else()
    # Assertions name their files, and what we ship must not name the folders that it was built in.
    add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= -fmacro-prefix-map=${PROJECT_BINARY_DIR}/=)
endif()

if(WIN32)
    add_compile_definitions($<$<COMPILE_LANGUAGE:CXX>:NOMINMAX=1>)
    # The other systems give the main thread this much, and Windows an eighth of it.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,LINKER:--stack=8388608>)
endif()
if(MINGW)
    add_link_options(-static)
endif()

if(EMSCRIPTEN)
    add_compile_options(-msimd128 -fwasm-exceptions)
    add_compile_definitions(IMGUI_IMPL_OPENGL_ES3)
    add_link_options(-fwasm-exceptions -Wno-version-check)
endif()

# Before LLVM 20, libc++ keeps std::jthread behind a flag.
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("#include <thread>\nint main() { return sizeof(std::jthread); }" has_jthread)
if(NOT has_jthread)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
endif()

if(TLG_SANITIZE)
    add_compile_options(-fsanitize=${TLG_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TLG_SANITIZE})
endif()
if(TLG_FUZZ) # Only the coverage of edges, which is cheap enough for the tests to share this build.
    add_compile_options(-fsanitize-coverage=inline-8bit-counters,pc-table)
endif()
