# All but `main` is a library, so that tests can open the same window.
slipway_sources(.)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
list(TRANSFORM kinds PREPEND widgets_ OUTPUT_VARIABLE kind_libraries)
add_library(app STATIC ${sources})
target_link_libraries(app PUBLIC ${kind_libraries} PRIVATE CLI11::CLI11)
target_precompile_headers(app REUSE_FROM widgets_shared)
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS SLIPWAY_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

add_executable(slipway main.cpp)
target_link_libraries(slipway PRIVATE app)
