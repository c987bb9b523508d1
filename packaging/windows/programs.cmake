# What every program for Windows needs, the tests included.
enable_language(RC)
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 SLEEF_STATIC_LIBS)
# A batch has more sections than the usual format of objects can count.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# As much stack as on Linux, for which the limits of nesting are chosen.
add_link_options(LINKER:--stack,8388608)

# GCC 12.2 reads the text of a path as Latin-1, and writes it as UTF-8 (its bug 95048). A mended header comes first.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(READ ${path_header} header)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" header "${header}")
file(CONFIGURE OUTPUT mended/bits/fs_path.h CONTENT "@header@" @ONLY)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)

set(emblem ${PROJECT_SOURCE_DIR}/resources/icons/slipway.svg)
foreach(size 16 24 32 48 64 256)
    execute_process(COMMAND rsvg-convert -w ${size} ${emblem} -o ${PROJECT_BINARY_DIR}/icon-${size}.png
        COMMAND_ERROR_IS_FATAL ANY)
endforeach()
execute_process(COMMAND icotool -c -o slipway.ico icon-16.png icon-24.png icon-32.png icon-48.png icon-64.png -r icon-256.png
    WORKING_DIRECTORY ${PROJECT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)

configure_file(${CMAKE_CURRENT_LIST_DIR}/slipway.rc.in slipway.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/slipway.rc PROPERTIES
    OBJECT_DEPENDS "${emblem};${CMAKE_CURRENT_LIST_DIR}/slipway.manifest")
add_library(windows_resources OBJECT ${PROJECT_BINARY_DIR}/slipway.rc)
link_libraries(windows_resources)

# These are loaded on demand, and only from the program's own folder.
file(GLOB on_demand ${WINDOWS_LIBRARIES}/installed/bin/libgeos*.dll ${WINDOWS_LIBRARIES}/installed/bin/SDL2.dll)
file(COPY ${on_demand} DESTINATION ${PROJECT_BINARY_DIR})
install(FILES ${on_demand} DESTINATION .)
