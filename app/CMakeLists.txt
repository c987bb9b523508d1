list(TRANSFORM kinds PREPEND core_ OUTPUT_VARIABLE kind_cores)
add_library(all_kinds STATIC kinds.cpp)
target_link_libraries(all_kinds PUBLIC ${kind_cores})

# The commands have no Qt, and neither has the program `slipway`.
slipway_sources(commands)
add_library(commands STATIC ${sources} arguments.cpp command_line.cpp command_table.cpp)
target_link_libraries(commands PUBLIC all_kinds PRIVATE Boost::program_options)
target_precompile_headers(commands REUSE_FROM core_shared)

# A library, so that tests can open the same window.
list(TRANSFORM kinds PREPEND widgets_ OUTPUT_VARIABLE kind_widgets)
add_library(app STATIC graphical/kind_uis.cpp)
target_link_libraries(app PUBLIC all_kinds ${kind_widgets})
target_precompile_headers(app REUSE_FROM widgets_shared)

add_executable(slipway-editor graphical/main.cpp graphical/qt_graphics.cpp graphical/single_window.cpp)
target_link_libraries(slipway-editor PRIVATE app commands Qt6::Network)

add_executable(slipway main.cpp)
target_link_libraries(slipway PRIVATE commands)
add_dependencies(slipway slipway-editor)

if(WIN32)
    set_target_properties(slipway-editor PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
else()
    slipway_sources(reference)
    add_executable(slipway-reference ${sources})
    target_link_libraries(slipway-reference PRIVATE commands)
    add_custom_command(TARGET slipway-reference POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${PROJECT_BINARY_DIR}/share
        COMMAND slipway-reference ${PROJECT_BINARY_DIR}/share)
    add_dependencies(slipway slipway-reference)
endif()
