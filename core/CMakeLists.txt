# Catalogs, templates, samples and schemas are compiled in, so the program runs from any folder.
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/resources/*.json ${PROJECT_SOURCE_DIR}/resources/*.lua ${PROJECT_SOURCE_DIR}/schemas/*.json)
set(embedded_entries "")
foreach(name IN LISTS embedded)
    file(READ ${PROJECT_SOURCE_DIR}/${name} content)
    string(APPEND embedded_entries "{\"${name}\", R\"embedded(${content})embedded\"},\n")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name})
endforeach()
file(CONFIGURE OUTPUT embedded_files.inc CONTENT "@embedded_entries@" @ONLY)

slipway_compile_alone(git/git.cpp formats/svg_syntax.cpp project/picture_file.cpp navigation/axis_graph.cpp geometry/spatial_index.cpp submarine/strength/factor_pattern.cpp submarine/strength/buckling.cpp)
# A precompiled fmt leaves its optimize pragma on, which breaks Eigen's prefetch in an unoptimized build.
set_source_files_properties(submarine/strength/buckling.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# Apart from the rest, since the system's headers have macros that would break a batch.
slipway_sources(system/${system})
add_library(core_system STATIC ${sources} system/maths.cpp system/paths.cpp)
set_source_files_properties(system/maths.cpp PROPERTIES COMPILE_OPTIONS -fno-builtin)
slipway_compile_alone(system/maths.cpp system/paths.cpp)
target_link_libraries(core_system PRIVATE ${CMAKE_DL_LIBS} fmt::fmt ${SLEEF_LIBRARY})

slipway_sources(base sound json geometry navigation model script project document git grid check standards results compare merge exchange formats sharing)
add_library(core_shared STATIC ${sources})
target_include_directories(core_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(core_shared SYSTEM PRIVATE ${Boost_INCLUDE_DIRS} ${SVGPP_INCLUDE_DIR} ${LUA_INCLUDE_DIR}
    $<TARGET_PROPERTY:GEOS::geos_c,INTERFACE_INCLUDE_DIRECTORIES>)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS SLIPWAY_VERSION="${PROJECT_VERSION}"
    SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(core_shared
    PUBLIC core_system fmt::fmt Threads::Threads
    PRIVATE nlohmann_json::nlohmann_json PNG::PNG pugixml::pugixml ZLIB::ZLIB ${zstd}
        utf8::cpp $<LINK_ONLY:Boost::filesystem> ${LUA_LIBRARY} ${MD_LIBRARY} $<$<BOOL:${WIN32}>:ws2_32>)
target_precompile_headers(core_shared PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <span> <stop_token> <string>
    <unordered_map> <vector> <fmt/format.h>)

foreach(kind IN LISTS kinds)
    slipway_sources(${kind})
    add_library(core_${kind} STATIC ${sources})
    target_link_libraries(core_${kind} PUBLIC core_shared)
    target_precompile_headers(core_${kind} REUSE_FROM core_shared)
endforeach()
target_link_libraries(core_airship PRIVATE box2d::box2d)
target_link_libraries(core_submarine PRIVATE box2d::box2d Eigen3::Eigen Spectra::Spectra)
target_link_libraries(core_planet PRIVATE box2d::box2d ${LUA_LIBRARY})
target_include_directories(core_planet SYSTEM PRIVATE ${LUA_INCLUDE_DIR})
