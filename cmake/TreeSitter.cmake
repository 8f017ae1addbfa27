# tree-sitter and its grammars for Java and TOML, from the C sources in their makers' npm packages.
set(runtime "${JOBLENS_NODE_MODULES}/tree-sitter/vendor/tree-sitter/lib")
set(grammar "${JOBLENS_NODE_MODULES}/tree-sitter-java/src")
set(toml "${JOBLENS_NODE_MODULES}/@tree-sitter-grammars/tree-sitter-toml/src")
if(NOT EXISTS "${runtime}/src/lib.c" OR NOT EXISTS "${grammar}/parser.c" OR NOT EXISTS "${toml}/parser.c")
  message(FATAL_ERROR "tree-sitter's sources are missing: run npm install")
endif()

add_library(tree_sitter_java STATIC "${runtime}/src/lib.c" "${grammar}/parser.c")
target_include_directories(tree_sitter_java SYSTEM PUBLIC "${runtime}/include" PRIVATE "${runtime}/src")
target_compile_definitions(tree_sitter_java PRIVATE _DEFAULT_SOURCE NDEBUG)
# The grammar's external tables are called through C function pointers of loose types.
target_compile_options(tree_sitter_java PRIVATE -O2 -w -fno-sanitize=undefined)

add_library(tree_sitter_toml STATIC "${toml}/parser.c" "${toml}/scanner.c")
target_include_directories(tree_sitter_toml PRIVATE "${toml}")
target_compile_options(tree_sitter_toml PRIVATE -w -fno-sanitize=undefined)
