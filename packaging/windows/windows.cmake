# The icon, the version and the manifest, and a zip that runs where it is unpacked.
foreach(program IN LISTS programs)
    configure_file(windows/resources.rc.in ${program}.rc @ONLY)
    # A library of its own, since the resource compiler takes none of the options of the C++ one.
    add_library(${program}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_target_properties(${program}-resources PROPERTIES COMPILE_OPTIONS "")
    target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endforeach()
if(TLG_WINDOW)
    set_target_properties(twolayergo PROPERTIES WIN32_EXECUTABLE ON)
    target_link_options(twolayergo PRIVATE $<$<BOOL:${MSVC}>:/ENTRY:mainCRTStartup>)
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME twolayergo-${PROJECT_VERSION}-windows)
