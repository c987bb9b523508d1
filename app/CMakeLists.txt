# All but `main` is a library, so that tests can open the same window.
slipway_sources(.)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
list(TRANSFORM kinds PREPEND widgets_ OUTPUT_VARIABLE kind_libraries)
add_library(app STATIC ${sources})
target_link_libraries(app PUBLIC ${kind_libraries} PRIVATE Boost::program_options)
target_precompile_headers(app REUSE_FROM widgets_shared)
target_compile_definitions(app PRIVATE SLIPWAY_VERSION="${PROJECT_VERSION}")

add_executable(slipway main.cpp)
target_link_libraries(slipway PRIVATE app)
