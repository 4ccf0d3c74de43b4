# Each command gets a launcher beside the built game, and another for the installed one.
set(installed_kit ${CMAKE_INSTALL_FULL_DATADIR}/gridchase/python)
foreach(command IN ITEMS run grade exercise verify lab)
    file(RELATIVE_PATH kit ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    configure_file(launcher.in ${PROJECT_BINARY_DIR}/gridchase-${command} @ONLY)
    if(WIN32)
        continue()
    endif()
    file(RELATIVE_PATH kit ${CMAKE_INSTALL_FULL_BINDIR} ${installed_kit})
    configure_file(launcher.in gridchase-${command} @ONLY)
    install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/gridchase-${command} TYPE BIN)
    file(CONFIGURE OUTPUT gridchase-${command}.6 CONTENT ".so man6/gridchase.6\n")
    execute_process(COMMAND gzip -9nkf gridchase-${command}.6
                    WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridchase-${command}.6.gz
            DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
if(WIN32) # where the kit is installed from its wheel
    return()
endif()
install(DIRECTORY gridchase examples DESTINATION ${CMAKE_INSTALL_DATADIR}/gridchase/python
        PATTERN __pycache__ EXCLUDE)

# Under /usr, this lets Debian's Python import the kit.
file(RELATIVE_PATH kit ${CMAKE_INSTALL_PREFIX}/lib/python3/dist-packages ${installed_kit})
file(CONFIGURE OUTPUT gridchase.pth CONTENT "${kit}\n")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridchase.pth DESTINATION lib/python3/dist-packages)
