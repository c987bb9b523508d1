# The commands have no Qt, and neither has the program `slipway`.
slipway_sources(.)
list(FILTER sources EXCLUDE REGEX "/(main\\.cpp|graphical/.*)$")
list(TRANSFORM kinds PREPEND core_ OUTPUT_VARIABLE kind_cores)
slipway_compile_alone(kinds.cpp)  # Tests link it without the rest.
add_library(commands STATIC ${sources})
target_link_libraries(commands PUBLIC ${kind_cores} PRIVATE Boost::program_options)
target_precompile_headers(commands REUSE_FROM core_shared)

# A library, so that tests can open the same window.
list(TRANSFORM kinds PREPEND widgets_ OUTPUT_VARIABLE kind_widgets)
add_library(app STATIC graphical/kind_uis.cpp)
target_link_libraries(app PUBLIC commands ${kind_widgets})
target_precompile_headers(app REUSE_FROM widgets_shared)

add_executable(slipway-editor graphical/main.cpp graphical/qt_graphics.cpp)
target_link_libraries(slipway-editor PRIVATE app)

add_executable(slipway main.cpp)
target_link_libraries(slipway PRIVATE commands)
add_dependencies(slipway slipway-editor)
