# What find_package(curvelane) reads. It defines the target curvelane::curvelane, which depends on nothing.
include("${CMAKE_CURRENT_LIST_DIR}/curvelaneTargets.cmake")
