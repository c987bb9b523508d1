slipway_sources(paint controls devices keys editor catalog exchange organize panels grid fleet project shell launch)
add_library(widgets_shared STATIC ${sources})
slipway_moc(widgets_shared)
target_link_libraries(widgets_shared PUBLIC core_shared Qt6::Widgets Qt6::Svg)
# Only its headers: the library is loaded when the first trial with sound starts.
target_include_directories(widgets_shared SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
target_precompile_headers(widgets_shared PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <optional> <set> <span> <thread> <fmt/format.h>
    <QAction> <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QWidget>)

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*.svg)
qt_add_resources(widgets_shared drawings PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${drawings})
file(GLOB_RECURSE sample CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*)
qt_add_resources(widgets_shared samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${sample})
file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png
    ${PROJECT_SOURCE_DIR}/docs/*.gif)
qt_add_resources(widgets_shared manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${pages})

foreach(kind IN LISTS kinds)
    slipway_sources(${kind})
    add_library(widgets_${kind} STATIC ${sources})
    slipway_moc(widgets_${kind})
    target_link_libraries(widgets_${kind} PUBLIC core_${kind} widgets_shared)
    target_precompile_headers(widgets_${kind} REUSE_FROM widgets_shared)
endforeach()
