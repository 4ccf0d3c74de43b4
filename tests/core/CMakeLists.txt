gridchase_tests(core_tests PRECOMPILE <QJsonObject> <QTemporaryDir> <algorithm> <functional> <span> <variant>)
