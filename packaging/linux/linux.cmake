# The desktop entry, the icon, the AppStream data and the manual pages, and a .deb of them.
set(id games.twolayergo.TwoLayerGo)
if(TLG_WINDOW)
    install(FILES linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES icon.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps RENAME ${id}.svg)
endif()

find_program(TLG_GZIP gzip REQUIRED)
function(install_compressed file destination)
    cmake_path(GET file FILENAME name)
    configure_file(${file} ${name} @ONLY)
    execute_process(COMMAND ${TLG_GZIP} -9nkf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
foreach(program IN LISTS programs)
    install_compressed(linux/${program}.6 ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${CPACK_PACKAGE_VENDOR})
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1") # SDL loads them by name.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "zenity | kdialog")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Go on two stacked boards")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
Go on two boards, wood below and glass above, where each point also touches
its twin on the other floor. Play a friend or the computer, in a 3D view or
on flat boards. Lessons teach the game from the first stone.]])
