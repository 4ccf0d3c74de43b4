gridchase_tests(program_tests PRECOMPILE <QJsonObject> <QProcess> <QTemporaryDir>)
target_compile_definitions(program_tests PRIVATE GRIDCHASE_PROGRAM="$<TARGET_FILE:gridchase>")
add_dependencies(program_tests gridchase)
