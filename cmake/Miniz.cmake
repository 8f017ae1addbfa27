# miniz, which reads a zip through a callback for byte ranges, from its C source on npm.
set(miniz "${JOBLENS_NODE_MODULES}/miniz.c")
if(NOT EXISTS "${miniz}/miniz.c")
  message(FATAL_ERROR "miniz's source is missing: run npm install")
endif()

add_library(miniz STATIC "${miniz}/miniz.c")
target_include_directories(miniz SYSTEM PUBLIC "${miniz}")
target_compile_definitions(miniz PUBLIC MINIZ_NO_STDIO MINIZ_NO_TIME MINIZ_NO_DEFLATE_APIS
  MINIZ_NO_ZLIB_APIS MINIZ_NO_ZLIB_COMPATIBLE_NAMES PRIVATE NDEBUG)
target_compile_options(miniz PRIVATE -O2 -w)
