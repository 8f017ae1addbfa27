cmake_minimum_required(VERSION 3.22)
project(joblens C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(JOBLENS_NODE_MODULES "${PROJECT_SOURCE_DIR}/node_modules" CACHE PATH "Holds tree-sitter's sources")
set(JOBLENS_JSON_INCLUDE "" CACHE PATH "Holds nlohmann/json.hpp, unless the compiler finds it")
option(JOBLENS_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(JOBLENS_FUZZ "Build the libFuzzer targets" OFF)

if(EMSCRIPTEN)
  # Without bulk memory, copies go through wasm/runtime/bytes.cpp.
  add_compile_options(-fwasm-exceptions -msimd128 -mno-bulk-memory -mno-bulk-memory-opt)
  add_link_options(-fwasm-exceptions)
endif()
if(JOBLENS_SANITIZE OR JOBLENS_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(JOBLENS_FUZZ)
  # Tracing comparisons of numbers is slow, and of no use where the input is text.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

include(cmake/Batches.cmake)
include(cmake/Embed.cmake)
include(cmake/TreeSitter.cmake)

joblens_sources(core_sources "${PROJECT_SOURCE_DIR}/core")
if(EMSCRIPTEN)
  include(cmake/HotAndCold.cmake)
  joblens_hot_and_cold_batches(core_sources ${core_sources})
else()
  joblens_batches(core_sources core ${core_sources})
endif()
joblens_embed(core_data "${PROJECT_SOURCE_DIR}/core")
add_library(joblens_core OBJECT ${core_sources} ${core_data})
target_include_directories(joblens_core PUBLIC core)
if(JOBLENS_JSON_INCLUDE)
  target_include_directories(joblens_core SYSTEM PUBLIC "${JOBLENS_JSON_INCLUDE}")
endif()
target_compile_options(joblens_core PUBLIC -Wall -Wextra -Wno-missing-field-initializers)
target_link_libraries(joblens_core PUBLIC tree_sitter_java)

if(EMSCRIPTEN)
  target_compile_options(joblens_core PUBLIC -Oz -flto
    -fno-vectorize -fno-slp-vectorize -fno-sized-deallocation
    -fno-threadsafe-statics -fno-c++-static-destructors)
  # Nothing catches the standard library's exceptions, so it may as well abort. It then does not
  # clean up after bad_alloc either, but an instance that runs out of memory is replaced.
  target_compile_definitions(joblens_core PUBLIC NDEBUG _LIBCPP_HAS_NO_EXCEPTIONS)
  target_compile_options(tree_sitter_java PRIVATE -flto)
  add_subdirectory(wasm)
else()
  include(cmake/Tests.cmake)
  if(JOBLENS_FUZZ)
    add_subdirectory(tests/fuzz)
  endif()
endif()
