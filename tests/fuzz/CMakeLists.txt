# The core is what gets fuzzed, so it needs the instrumentation, as does all that links it.
set(sanitizers -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
target_compile_options(gridchase_core PUBLIC ${sanitizers})
target_link_options(gridchase_core PUBLIC ${sanitizers})
# Bounds checks inside QList and the standard containers, where the sanitizer sees spare capacity.
target_compile_definitions(gridchase_core PUBLIC QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)

add_library(gridchase_fuzz_support STATIC exercise.cpp)
target_link_libraries(gridchase_fuzz_support PUBLIC gridchase_core)
gridchase_target(gridchase_fuzz_support)

add_custom_target(fuzzers)
foreach(reader IN ITEMS map recording saved_game scores progress game_code commands scenario)
    add_executable(fuzz_${reader} ${reader}.cpp)
    target_link_libraries(fuzz_${reader} PRIVATE gridchase_fuzz_support)
    target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
    gridchase_target(fuzz_${reader})
    add_dependencies(fuzzers fuzz_${reader})
endforeach()
