# A folder of sources is one target, and may include only the folders of the targets that it uses.

# Sets `out` to the sources of `folder` and of its folders, less those of other systems than `platform`.
function(sources_in folder out)
    file(GLOB_RECURSE all CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    set(others posix windows)
    list(REMOVE_ITEM others ${platform})
    list(JOIN others "|" others)
    list(FILTER all EXCLUDE REGEX "/(${others})/")
    set(${out} ${all} PARENT_SCOPE)
endfunction()

# Links `target` to the other arguments, and lets it see the folders that they see.
function(uses target)
    target_link_libraries(${target} PUBLIC ${ARGN})
    foreach(used IN LISTS ARGN)
        if(used MATCHES "^tlg_")
            get_property(folders TARGET ${used} PROPERTY TLG_FOLDERS)
            set_property(TARGET ${target} APPEND PROPERTY TLG_FOLDERS ${folders})
        endif()
    endforeach()
endfunction()

# Builds `folder` into `target`, which uses the other arguments. Includes are named from the folder above.
function(add_folder target folder)
    sources_in(${folder} sources)
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    set_property(TARGET ${target} APPEND PROPERTY TLG_FOLDERS ${folder})
    uses(${target} ${ARGN})

    get_property(visible TARGET ${target} PROPERTY TLG_FOLDERS)
    list(REMOVE_DUPLICATES visible)
    set_property(TARGET ${target} PROPERTY TLG_FOLDERS ${visible})
    list(JOIN visible "|" visible)
    file(GLOB_RECURSE files ${folder}/*.cpp ${folder}/*.hpp)
    foreach(file IN LISTS files)
        file(STRINGS ${file} includes REGEX "^#include \"[a-z0-9_]+/")
        list(FILTER includes EXCLUDE REGEX "\"(${visible})/")
        if(includes)
            message(SEND_ERROR "${file} reaches a folder that ${target} does not use: ${includes}")
        endif()
    endforeach()
endfunction()

# The library tlg_FOLDER.
function(library folder)
    add_library(tlg_${folder} ${library_type})
    add_folder(tlg_${folder} ${folder} ${ARGN})
endfunction()

set(library_type STATIC)
