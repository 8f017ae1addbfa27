# tree-sitter and its Java grammar, from the C sources in their makers' npm packages.
set(runtime "${JOBLENS_NODE_MODULES}/tree-sitter/vendor/tree-sitter/lib")
set(grammar "${JOBLENS_NODE_MODULES}/tree-sitter-java/src")
if(NOT EXISTS "${runtime}/src/lib.c" OR NOT EXISTS "${grammar}/parser.c")
  message(FATAL_ERROR "tree-sitter's sources are missing: run npm install")
endif()

add_library(tree_sitter_java STATIC "${runtime}/src/lib.c" "${grammar}/parser.c")
target_include_directories(tree_sitter_java SYSTEM PUBLIC "${runtime}/include" PRIVATE "${runtime}/src")
target_compile_definitions(tree_sitter_java PRIVATE _DEFAULT_SOURCE NDEBUG)
# The grammar's external tables are called through C function pointers of loose types.
target_compile_options(tree_sitter_java PRIVATE -O2 -w -fno-sanitize=undefined)
