# Sets `out` to the sources of `folder` and of its folders, less those of other systems than `platform`.
function(sources_in folder out)
    file(GLOB_RECURSE all CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    set(others posix windows)
    list(REMOVE_ITEM others ${platform})
    list(JOIN others "|" others)
    list(FILTER all EXCLUDE REGEX "/(${others})/|UnifiedSource")
    set(${out} ${all} PARENT_SCOPE)
endfunction()
