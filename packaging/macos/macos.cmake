# The app bundle, and a disk image that holds it.
if(TLG_WINDOW)
    set(icon ${CMAKE_CURRENT_SOURCE_DIR}/macos/icon.icns)
    target_sources(twolayergo PRIVATE ${icon})
    set_source_files_properties(${icon} TARGET_DIRECTORY twolayergo PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    configure_file(macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(twolayergo PROPERTIES OUTPUT_NAME "Two-Layer Go" MACOSX_BUNDLE ON
                                                MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
    # Without a signature over the whole bundle, macOS calls a download damaged rather than unknown.
    install(CODE [[execute_process(COMMAND codesign --force --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Two-Layer Go.app"
                                   COMMAND_ERROR_IS_FATAL ANY)]])
endif()

install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
set(CPACK_GENERATOR DragNDrop)
set(CPACK_PACKAGE_FILE_NAME twolayergo-${PROJECT_VERSION}-macos-universal)
