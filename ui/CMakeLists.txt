add_subdirectory(sound)
