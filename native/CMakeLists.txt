cmake_minimum_required(VERSION 3.21)

file(STRINGS include/curvelane.h CURVELANE_VERSION_LINE REGEX "^#define CURVELANE_VERSION_STRING")
string(REGEX MATCH "[0-9]+[.][0-9]+[.][0-9]+" CURVELANE_RELEASE "${CURVELANE_VERSION_LINE}")
project(curvelane VERSION ${CURVELANE_RELEASE} DESCRIPTION "Constant-time X25519, P-521 and E-521" LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(CheckCCompilerFlag)
include(CheckCSourceCompiles)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The compiler is asked, not the system's name, so that cross builds and -m32 need no settings.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
check_c_source_compiles("unsigned __int128 wide;" CURVELANE_HAS_INT128)
check_c_source_compiles("
  #if !defined(__x86_64__) || !__has_builtin(__builtin_shufflevector)
  #error the x86 back ends need x86-64, and clang or gcc 12
  #endif
  int supported;" CURVELANE_HAS_X86)

# By default both compilers reorder the products of a column so that many are spilled. These flags took a tenth off
# clang's P-521, and scheduling takes a twentieth off gcc's AVX2 ladder. A compiler that lacks one goes without.
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  set(CURVELANE_WIDE_FLAGS -fno-tree-reassoc)
  set(CURVELANE_VECTOR_FLAGS -fschedule-insns -fsched-pressure)
else()
  check_c_compiler_flag("-mllvm=-pre-RA-sched=list-burr" CURVELANE_HAS_BOTTOM_UP_SCHEDULER)
  if(CURVELANE_HAS_BOTTOM_UP_SCHEDULER AND CURVELANE_HAS_X86)
    set(CURVELANE_WIDE_FLAGS -mllvm=-pre-RA-sched=list-burr)
  endif()
endif()

set(CURVELANE_AVX2_FLAGS -mavx2 -mbmi -mbmi2)
# Tuned for Intel's cores, gcc loads key words with gathers, whose data the Downfall attack can sample.
check_c_compiler_flag(-mno-gather CURVELANE_HAS_NO_GATHER)
check_c_compiler_flag(-mtune-ctrl=^use_gather,^use_gather_2parts,^use_gather_4parts CURVELANE_HAS_GATHER_TUNING)
# gcc also rebuilds a vector constant from an integer register at each use, where a load would do.
check_c_compiler_flag(-mtune-ctrl=^inter_unit_moves_to_vec CURVELANE_HAS_CONSTANT_TUNING)
set(CURVELANE_TUNING "")
if(CURVELANE_HAS_NO_GATHER)
  list(APPEND CURVELANE_AVX2_FLAGS -mno-gather)
elseif(CURVELANE_HAS_GATHER_TUNING)
  list(APPEND CURVELANE_TUNING ^use_gather ^use_gather_2parts ^use_gather_4parts)
endif()
if(CURVELANE_HAS_CONSTANT_TUNING)
  list(APPEND CURVELANE_TUNING ^inter_unit_moves_to_vec)
endif()
# Only the last -mtune-ctrl counts, so there is one.
if(CURVELANE_TUNING)
  list(JOIN CURVELANE_TUNING "," CURVELANE_TUNING)
  list(APPEND CURVELANE_AVX2_FLAGS -mtune-ctrl=${CURVELANE_TUNING})
endif()
list(APPEND CURVELANE_VECTOR_FLAGS ${CURVELANE_AVX2_FLAGS})
# The tests replace these two with an emulation.
set(CURVELANE_AVX512_FLAGS "-mavx512f;-mprefer-vector-width=512" CACHE STRING "What enables AVX-512F")
set(CURVELANE_IFMA_FLAGS "-mavx512ifma;-mavx512vl" CACHE STRING "What enables AVX-512 IFMA")
mark_as_advanced(CURVELANE_AVX512_FLAGS CURVELANE_IFMA_FLAGS)

# Static, unless BUILD_SHARED_LIBS is on. Each curve has a file of its own, so that a program links only those it calls.
add_library(curvelane lib/x25519.c lib/p521.c lib/e521.c lib/dispatch.c lib/errors.c lib/self_test.c)
add_library(curvelane::curvelane ALIAS curvelane)

# Only a back end's own files get its instruction set, so the library as a whole runs on any CPU of the architecture.
set(CURVELANE_HAS_C11 TRUE)
function(curvelane_backend unit condition)
  if(${${condition}})
    target_sources(curvelane PRIVATE ${unit})
    set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS "${ARGN}")
  endif()
endfunction()

option(CURVELANE_STUDIES "Also build the back ends that only show a paper's method" OFF)
function(curvelane_study)
  if(CURVELANE_STUDIES)
    curvelane_backend(${ARGV})
    target_compile_definitions(curvelane PRIVATE CURVELANE_STUDIES)
  endif()
endfunction()

include(generated/backends.gen.cmake)
if(CURVELANE_HAS_INT128)
  target_compile_definitions(curvelane PRIVATE CURVELANE_HAS_INT128)
endif()
if(CURVELANE_HAS_X86)
  target_sources(curvelane PRIVATE x86/cpu.c)
  target_compile_definitions(curvelane PRIVATE CURVELANE_HAS_X86)
endif()

set_target_properties(curvelane PROPERTIES C_STANDARD 11 C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
set_target_properties(curvelane PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
# Only the public header's names are exported. Static and shared libraries are made of the same objects.
set_target_properties(curvelane PROPERTIES C_VISIBILITY_PRESET hidden DEFINE_SYMBOL "")
target_include_directories(curvelane
  PRIVATE .
  PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# The library wipes a fixed depth of stack, which unoptimised frames far exceed. So this follows the flags of any build
# type, Debug included, and of any parent project.
set(CURVELANE_OPTIMISATION -O3 CACHE STRING "The library's own level of optimisation")
mark_as_advanced(CURVELANE_OPTIMISATION)
target_compile_options(curvelane PRIVATE ${CURVELANE_OPTIMISATION})
# Binding a symbol lazily would save the registers, and secrets with them, deep in the stack.
target_compile_options(curvelane PRIVATE -Wall -Wextra -Wshadow -Wvla -Wundef -fno-plt)

install(TARGETS curvelane EXPORT curvelane)
install(FILES include/curvelane.h TYPE INCLUDE)

set(CURVELANE_PACKAGE_DIR ${CMAKE_INSTALL_LIBDIR}/cmake/curvelane)
write_basic_package_version_file(curvelaneConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT curvelane NAMESPACE curvelane:: FILE curvelaneTargets.cmake DESTINATION ${CURVELANE_PACKAGE_DIR})
install(FILES lib/curvelaneConfig.cmake ${PROJECT_BINARY_DIR}/curvelaneConfigVersion.cmake
  DESTINATION ${CURVELANE_PACKAGE_DIR})

# The paths start from the .pc file itself, because `cmake --install --prefix` chooses the prefix after this has run.
file(RELATIVE_PATH CURVELANE_PC_TO_PREFIX ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" CURVELANE_PC_TO_PREFIX ${CURVELANE_PC_TO_PREFIX})
cmake_path(APPEND CURVELANE_PC_LIBDIR "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND CURVELANE_PC_INCLUDEDIR "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
configure_file(lib/curvelane.pc.in curvelane.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/curvelane.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
