if(UNIX AND NOT APPLE)
    install(FILES gridchase.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES gridchase.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps)
    install(FILES gridchase-48.png RENAME gridchase.png
            DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/48x48/apps)
    install(FILES gridchase.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES gridchase.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
endif()
add_subdirectory(python)
if(UNIX)
    string(TIMESTAMP build_date "%a, %d %b %Y 00:00:00 +0000" UTC)
    configure_file(debian/changelog.in changelog)
    configure_file(gridchase.6 gridchase.6 COPYONLY)
    execute_process(COMMAND gzip -9nkf changelog gridchase.6
                    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridchase.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz debian/copyright
            DESTINATION ${CMAKE_INSTALL_DOCDIR})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR}
            FILES_MATCHING PATTERN *.md PATTERN *.png)
    install(FILES debian/lintian-overrides RENAME gridchase
            DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides)
endif()

find_package(Qt6LinguistTools QUIET)
if(NOT Qt6LinguistTools_FOUND)
    message(STATUS "Qt6 LinguistTools was not found: the game will be in English only")
    return()
endif()

# The tools are called directly: Qt's CMake functions for them differ from one release to the next.
file(GLOB catalogues CONFIGURE_DEPENDS translations/gridchase_*.ts)
set(compiled_folder ${PROJECT_BINARY_DIR}/translations)
set(compiled_catalogues)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    set(compiled ${compiled_folder}/${name}.qm)
    add_custom_command(OUTPUT ${compiled}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${compiled_folder}
        COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled}
        DEPENDS ${catalogue}
        VERBATIM)
    list(APPEND compiled_catalogues ${compiled})
endforeach()
add_custom_target(translations DEPENDS ${compiled_catalogues})
add_dependencies(gridchase translations)
install(FILES ${compiled_catalogues} DESTINATION ${GRIDCHASE_INSTALL_DATADIR}/translations)

# lupdate reads only source code, so the words of our maps are handed to it as that.
file(GLOB maps CONFIGURE_DEPENDS maps/*.grid levels/*/*.grid)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${maps})
set(map_words ${CMAKE_CURRENT_BINARY_DIR}/map_words.cpp)
file(WRITE ${map_words} "")
foreach(map IN LISTS maps)
    file(STRINGS ${map} lines REGEX "^(title|about): " ENCODING UTF-8)
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^[a-z]+: (.*)" "\\1" words "${line}")
        string(REPLACE "\"" "\\\"" words "${words}")
        file(APPEND ${map_words} "QT_TRANSLATE_NOOP(\"Text\", \"${words}\")\n")
    endforeach()
endforeach()

add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I . app core ui ${map_words} -ts ${catalogues}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
