find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(valijson REQUIRED)

# Tests are compiled as often as they are run. Their programs can share a library's precompiled header only with -fPIC.
add_compile_options("$<$<CXX_COMPILER_ID:GNU,Clang>:-O0;-fPIC>")

slipway_sources(support)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC core_shared Qt6::Test Qt6::Widgets rapidcheck valijson)
set_source_files_properties(support/project_folder.cpp PROPERTIES
    COMPILE_DEFINITIONS PROJECT_FOLDER="${PROJECT_SOURCE_DIR}" SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(test_support PRIVATE <QTest> <rapidcheck.h> <fmt/format.h> <filesystem>)

# One program from the given FOLDERS, and one CTest test for each of their `*_test.cpp` files.
function(slipway_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
    slipway_sources(${arg_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/system/${other_system}/")
    if(NOT sources)
        return()
    endif()
    add_executable(test_${name} ${sources})
    slipway_moc(test_${name})
    target_link_libraries(test_${name} PRIVATE test_support ${arg_LIBRARIES})
    target_precompile_headers(test_${name} REUSE_FROM test_support)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "^.*/tests/(.*)_test\\.cpp$" "\\1" suite ${source})
        add_test(NAME ${suite} COMMAND test_${name} ${suite})
    endforeach()
endfunction()

slipway_tests(shared FOLDERS base geometry grid json sound system)
file(GLOB windows_tests system/windows/*.cpp)
slipway_compile_alone(${windows_tests})
foreach(kind IN LISTS kinds)
    slipway_tests(${kind} FOLDERS ${kind} LIBRARIES core_${kind})
endforeach()

list(TRANSFORM kinds PREPEND core_ OUTPUT_VARIABLE cores)
slipway_tests(designs FOLDERS designs LIBRARIES ${cores})

slipway_sources(designer)
add_library(test_designer STATIC ${sources})
target_link_libraries(test_designer PUBLIC app test_support)
target_precompile_headers(test_designer REUSE_FROM test_support)

# A program of its own, which is quick to build under the sanitizers.
slipway_tests(monkey FOLDERS monkey LIBRARIES test_designer)
slipway_tests(app FOLDERS cli exchange project window LIBRARIES test_designer box2d::box2d nlohmann_json::nlohmann_json SDL2::SDL2 ZLIB::ZLIB ${zstd})
add_dependencies(test_app slipway restless_designer)

# Qt loads this into the real program, for the test that kills it.
slipway_sources(restless)
add_library(restless_designer MODULE ${sources})
slipway_moc(restless_designer)
target_link_libraries(restless_designer PRIVATE Qt6::Test Qt6::Widgets)
set_target_properties(restless_designer PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test_plugins/generic)

if(WIN32)
    add_test(NAME system/same_results COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/system/same_results
        ${PROJECT_SOURCE_DIR}/build/release/slipway ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:slipway>)
    return()
endif()

# Without libFuzzer the targets are only compiled, so that they stay in step with the code.
slipway_sources(fuzz)
foreach(source IN LISTS sources)
    if(source MATCHES "([a-z]+)_fuzz\\.cpp$")
        set(target fuzz_${CMAKE_MATCH_1})
        if(SLIPWAY_FUZZERS)
            add_executable(${target} ${source})
            target_link_options(${target} PRIVATE -fsanitize=fuzzer)
        else()
            add_library(${target} OBJECT ${source})
        endif()
        target_link_libraries(${target} PRIVATE ${cores})
        list(APPEND fuzzers ${target})
    endif()
endforeach()
add_custom_target(fuzzers DEPENDS ${fuzzers})
