# The site, as the folder `site` and as a zip of it.
set(site ${PROJECT_BINARY_DIR}/site)
set(page ${PROJECT_SOURCE_DIR}/app/web/page)
file(GLOB sources CONFIGURE_DEPENDS ${page}/* ${CMAKE_CURRENT_LIST_DIR}/*.png)
get_target_property(fonts font-files FILES)
set(network ${PROJECT_SOURCE_DIR}/engine/net/built_in.net)

add_custom_command(OUTPUT ${site}/index.html
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_LIST_DIR}/assemble.py ${site} ${page} $<TARGET_FILE:twolayergo>
            ${PROJECT_BINARY_DIR}/licences ${network} ${fonts}
    DEPENDS twolayergo font-files ${network} ${sources} ${CMAKE_CURRENT_LIST_DIR}/assemble.py
    COMMENT "Laying out the site" VERBATIM)
add_custom_target(site DEPENDS ${site}/index.html)

set(zip ${PROJECT_SOURCE_DIR}/build/packages/twolayergo-${PROJECT_VERSION}-web.zip)
add_custom_target(site-zip
    COMMAND ${CMAKE_COMMAND} -E make_directory ${PROJECT_SOURCE_DIR}/build/packages
    COMMAND ${CMAKE_COMMAND} -E chdir ${site} ${Python3_EXECUTABLE} -m zipfile --create ${zip} .
    DEPENDS site VERBATIM)
