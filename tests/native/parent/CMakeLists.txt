# A project that takes the library in with add_subdirectory, and so chooses the build type.
cmake_minimum_required(VERSION 3.21)
project(parent LANGUAGES C)

add_subdirectory(../../../native curvelane)
add_executable(stack ../stack.c)
target_link_libraries(stack curvelane::curvelane)
# The test compares whole stacks, so its own code must not leave the dynamic linker's frames there.
target_link_options(stack PRIVATE -Wl,-z,now)
