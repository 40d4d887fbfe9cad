# The page, and each of its workers, makes an instance of this one module.
sources_in(. sources)
add_executable(twolayergo ${sources})
target_link_libraries(twolayergo PRIVATE tlg_desktop embind)
target_link_options(twolayergo PRIVATE --no-entry
    -sMODULARIZE -sEXPORT_NAME=createModule -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,FS -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -sSTACK_SIZE=8MB -sINITIAL_HEAP=8MB -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_CAP=8MB -sMAXIMUM_MEMORY=1GB)
