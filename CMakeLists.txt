cmake_minimum_required(VERSION 3.25)
project(Slipway VERSION 0.1.0 LANGUAGES CXX)

option(SLIPWAY_TESTS "Build the tests" ON)
option(SLIPWAY_BENCHMARKS "Build the benchmarks" OFF)
option(SLIPWAY_FUZZERS "Link the fuzz targets with libFuzzer" OFF)
option(SLIPWAY_WERROR "Treat compiler warnings as errors" OFF)
# Most of the cost of a small file is its headers and their templates, which a batch pays for once.
option(CMAKE_UNITY_BUILD "Compile the sources in batches" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Definition structs are filled by designated initializers, which leave members out on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual
        -Wno-missing-field-initializers $<$<BOOL:${SLIPWAY_WERROR}>:-Werror>)
    # The same object code in every checkout, so that ccache serves them all.
    add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
    # Neither changes a result. Without them, position-independent code is never inlined, and the halves of a Vec2 or
    # a Tile are packed through memory, which stalls.
    add_compile_options(-fno-semantic-interposition -fno-tree-slp-vectorize)
    # The same bits on every machine: no fused steps, and nothing worked out in place of core/system/maths.cpp.
    add_compile_options(-ffp-contract=off -fno-builtin-sin -fno-builtin-cos -fno-builtin-atan2 -fno-builtin-exp2)
endif()
include_directories(${PROJECT_SOURCE_DIR})
# In every build: an empty optional or an index out of range stops the program, and gives no wrong verdict.
add_compile_definitions(_GLIBCXX_ASSERTIONS)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Network)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS filesystem program_options)
find_package(box2d 2.4 REQUIRED)
find_package(Eigen3 3.4 REQUIRED)
find_package(fmt REQUIRED)
find_package(GEOS 3.11 REQUIRED)
# The build as C++, whose errors are exceptions and so run our destructors.
find_library(LUA_LIBRARY lua5.4-c++ REQUIRED)
find_path(LUA_INCLUDE_DIR lauxlib.h PATH_SUFFIXES lua5.4 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG 1.6 REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 2.0.16 REQUIRED)
find_library(SLEEF_LIBRARY sleef REQUIRED)
find_package(spectra REQUIRED)
find_path(SVGPP_INCLUDE_DIR svgpp/svgpp.hpp REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_library(MD_LIBRARY md REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(zstd REQUIRED)

# Sets `sources` to every source and header in the given folders.
function(slipway_sources)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE code)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${code} ${headers})
    set(sources ${found} PARENT_SCOPE)
endfunction()

# For a source whose library is slow to compile, or has macros that would break the rest of a batch.
function(slipway_compile_alone)
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(slipway_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
    # Otherwise moc misses a file that is new since the last build.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

if(WIN32)
    set(system windows)
    set(other_system posix)
    include(packaging/windows/programs.cmake)
else()
    set(system posix)
    set(other_system windows)
endif()
set(zstd $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
set(kinds airship planet submarine)
add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(app)
include(packaging/install.cmake)
if(SLIPWAY_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(SLIPWAY_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
