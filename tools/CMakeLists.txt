library(train tlg_engine)
library(mine tlg_engine)
library(measure tlg_engine tlg_platform)
if(NOT MSVC) # Learning is left to the compiler to vectorise.
    target_compile_options(tlg_train PRIVATE "$<$<CONFIG:Release>:-O3;-fno-math-errno>")
endif()

add_executable(twolayergo-cli)
add_folder(twolayergo-cli cli tlg_train tlg_mine tlg_measure tlg_storage CLI11::CLI11 nlohmann_json::nlohmann_json)
