library(embedded tlg_engine)
set_target_properties(tlg_embedded PROPERTIES UNITY_BUILD OFF) # Or twolayergo-cli would carry the fonts.
include(embedded/assets.cmake)

library(platform tlg_engine $<$<BOOL:${WIN32}>:comdlg32>)
library(text tlg_embedded)
library(storage tlg_platform tlg_text)
library(profile tlg_storage nlohmann_json::nlohmann_json)
library(jobs tlg_engine cereal::cereal)
library(session tlg_profile tlg_jobs)
library(games tlg_session)
library(scene tlg_session glm::glm)
library(exercises tlg_scene)
library(modes tlg_games tlg_exercises)

if(NOT TLG_WINDOW)
    return()
endif()

library(gl tlg_embedded glad glm::glm)
library(render tlg_gl tlg_scene stb::stb)
library(view3d tlg_render)
library(widgets tlg_gl tlg_scene imgui stb::stb)
library(panels tlg_widgets tlg_modes)
library(ui tlg_panels tlg_view3d)

add_executable(twolayergo)
if(EMSCRIPTEN)
    # The page, and each of its workers, makes an instance of this one module.
    add_folder(twolayergo web tlg_ui embind)
    target_link_options(twolayergo PRIVATE --no-entry
        -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
        -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
        -sSTACK_SIZE=8MB -sINITIAL_HEAP=8MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB -sMAXIMUM_MEMORY=1GB)
else()
    add_folder(twolayergo desktop tlg_ui CLI11::CLI11)
    add_custom_target(programs DEPENDS twolayergo twolayergo-cli)
endif()
