# For our own code, so this comes after the libraries.
if(MSVC)
    add_compile_options(/W4 $<$<BOOL:${TLG_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat-security
                        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict> # g++ 12 sees overlaps in std::string that are not there.
                        $<$<BOOL:${TLG_WERROR}>:-Werror>)
endif()
